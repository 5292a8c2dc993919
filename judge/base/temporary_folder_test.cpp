#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::temporary_folder {

using Killed = OneRoom;

TEST_F(Killed, AJudgeLeavesNoTemporaryFolder) {
  const fs::path temporary = path("it's a\n$folder");
  fs::create_directory(temporary);
  fs::permissions(path(""), fs::perms::others_exec, fs::perm_options::add);
  fs::permissions(temporary, fs::perms::all);
  for (const bool whole_group : {false, true}) {
    const pid_t judge = start(joined({"setsid", "env", "TMPDIR=" + temporary.native(), program},
                                     judging(take_title() + "sleep 20", {"--time-limit", "30"})));
    EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 1; }));
    EXPECT_FALSE(fs::is_empty(temporary));
    kill(whole_group ? -judge : judge, SIGKILL);
    EXPECT_EQ(finish(judge).code, 128 + SIGKILL);
    EXPECT_TRUE(eventually([&] { return fs::is_empty(temporary); }));
    EXPECT_TRUE(eventually([&] { return processes_titled(title()) == 0; }));
  }
}

}  // namespace golfjudge::test::temporary_folder
