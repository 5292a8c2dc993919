#include <sys/file.h>

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::precompiling {

// A dialect whose precompiled header is a small one.
class Precompiling : public Cli {
 protected:
  void SetUp() override {
    write("golfjudge/languages/small.toml",
          "format = 1\nlike = 'cpp'\nextensions = ['.small']\nprecompiled_headers = ['cassert']\n");
    write("tests.txt", "1 -> 2\n2 -> 4\n");
  }

  std::string verdict_on(const std::string& start, const std::string& body,
                         const Words& options = {}) const {
    write("a.small", start + "\n#include <cstdio>\nint main(){int n;scanf(\"%d\",&n);" + body +
                         ";printf(\"%d\",2*n);}");
    return report(joined({"judge", "tests.txt", "a.small", "--no-guess"}, options)).at("verdict");
  }

  // Once their makers have ended.
  std::vector<fs::path> precompiled() const {
    std::vector<fs::path> found;
    std::error_code missing;
    for (const auto& kept : fs::directory_iterator(path(".cache/golfjudge/headers"), missing)) {
      const Descriptor folder(open(kept.path().c_str(), O_RDONLY));
      flock(folder.get(), LOCK_EX);
      found.push_back(kept.path() / "include/cassert.gch");
    }
    return found;
  }

  const std::string include = "#include <cassert>";
};

TEST_F(Precompiling, LaterBuildsUseItUnlessTheirMacrosWouldChangeIt) {
  ASSERT_EQ(verdict_on("#define NDEBUG\n" + include, "assert(n=0)"), "accepted");
  ASSERT_EQ(precompiled().size(), 1);
  // Only a build that passes the precompiled one over reads this.
  const fs::path plain = precompiled()[0].replace_extension();
  write_file(plain, slurp(plain) + "#define PASSED_OVER\n");
  const std::string is_used = "\n#ifdef PASSED_OVER\nn=0;\n#endif\n";
  const std::string is_not_used = "\n#ifndef PASSED_OVER\nn=0;\n#endif\n";

  EXPECT_EQ(verdict_on(include, is_used), "accepted");
  EXPECT_EQ(verdict_on("#define ll long long\n" + include, is_used), "accepted");
  EXPECT_EQ(verdict_on(include, "assert(n=0)"), "runtime_error");
  EXPECT_EQ(verdict_on("#define NDEBUG\n" + include, "assert(n=0);" + is_not_used), "accepted");
  EXPECT_EQ(verdict_on(include, "assert(n=0);" + is_not_used, {"--flags=-DNDEBUG"}), "accepted");
  EXPECT_EQ(verdict_on(include, "no such thing"), "compile_error");
  EXPECT_EQ(precompiled().size(), 1);
}

TEST_F(Precompiling, ADamagedOneIsNoFaultOfTheEntrys) {
  ASSERT_EQ(verdict_on(include, ""), "accepted");
  const fs::path file = precompiled().at(0);
  fs::resize_file(file, fs::file_size(file) / 2);
  EXPECT_EQ(verdict_on(include, "assert(n)"), "accepted");
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(Precompiling, NoneIsMadeWithUnknownFlagsOrWithoutIsolation) {
  EXPECT_EQ(verdict_on(include, "", {"--flags=-fpack-struct"}), "accepted");
  EXPECT_EQ(verdict_on(include, "", {"--isolation", "limits-only"}), "accepted");
  EXPECT_TRUE(precompiled().empty());
}

}  // namespace golfjudge::test::precompiling
