#include "judge/entry/building/build_cache.hpp"

#include "reference/core/testing.hpp"

namespace golfjudge::test::build_cache {

TEST(BuildCache, ItKeepsFoldersLinksAndModes) {
  const TemporaryFolder store, built, fresh;
  write_file(built.path() / "inner/tool", "made");
  fs::permissions(built.path() / "inner/tool", fs::perms::owner_all);
  fs::create_symlink("/nowhere", built.path() / "link");
  const BuildCache cache(store.path());
  cache.keep("key", built.path());
  EXPECT_FALSE(cache.restore("other", fresh.path()));
  ASSERT_TRUE(cache.restore("key", fresh.path()));
  EXPECT_EQ(BuildCache::key_of("", fresh.path()), BuildCache::key_of("", built.path()));
  EXPECT_EQ(fs::read_symlink(fresh.path() / "link"), "/nowhere");
}

TEST(BuildCache, PastItsCapItDropsWhatWentUnusedLongest) {
  const TemporaryFolder store, built;
  write_file(built.path() / "tool", std::string(1000, 'x'));
  const BuildCache cache(store.path(), 2500);
  for (const auto& [key, age] : {std::pair{"old", 2}, {"newer", 1}}) {
    cache.keep(key, built.path());
    fs::last_write_time(store.path() / key,
                        fs::file_time_type::clock::now() - std::chrono::hours(age));
  }
  ASSERT_TRUE(cache.restore("old", built.path()));
  cache.keep("newest", built.path());
  EXPECT_THAT(files_in(store.path()),
              ::testing::ElementsAre(store.path() / "newest", store.path() / "old"));
}

TEST(BuildCache, ABuildThatNamesItsOwnFolderIsNotKept) {
  const TemporaryFolder store, built;
  write_file(built.path() / "start", "exec " + built.path().native() + "/tool");
  BuildCache(store.path()).keep("key", built.path());
  EXPECT_THAT(files_in(store.path()), ::testing::IsEmpty());
}

}  // namespace golfjudge::test::build_cache
