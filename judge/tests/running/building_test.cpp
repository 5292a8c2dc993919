// How entries are compiled: for golf, for a contest, and again when a library has changed.

#include "judge/execute/executor.hpp"
#include "judge/process/isolation.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::building {

class Building : public Cli {
 protected:
  Building() { write("tests.txt", "1 -> 2\n4 -> 8\n"); }

  std::string verdict_of(const std::string& name, const std::string& code,
                         const Words& options = {}) const {
    return report(joined({"judge", "tests.txt", write(name, code), "--no-guess"}, options))
        .at("verdict");
  }

  // What it prints, if it ends well.
  std::string in_a_contest(const std::string& name, const std::string& code, int memory_mib,
                           const EntryOptions& options = {}) const {
    Entry entry = load_entry(write(name, code), options);
    entry.is_for_contest = true;
    const Program built(entry, strongest_isolation(), {});
    if (built.failure()) return built.failure()->compiler_output;
    Recorder run;
    make_executor(built, false)->run({.limits = {60, memory_mib * mebibyte}}, run);
    return run.facts.ended_well() ? run.output : "it failed: " + run.facts.stderr_tail;
  }
};

// It sleeps in place of slow work, so no result depends on the machine's speed.
std::string c_that(const std::string& unoptimised, const std::string& optimised) {
  return "main(n){scanf(\"%d\",&n);\n#ifdef __OPTIMIZE__\n" + optimised + "\n#else\n" +
         unoptimised + "\n#endif\nprintf(\"%d\",n*2);}";
}

TEST_F(Building, OurChoiceOfBuildIsNeverWhyAnEntryIsLate) {
  const Words limit{"--time-limit", "0.2"};
  const std::string slow = "usleep(400000);";
  EXPECT_EQ(verdict_of("a.c", c_that(slow, ""), limit), "accepted");
  EXPECT_EQ(verdict_of("a.c", c_that("sleep(9);", ""), limit), "accepted");
  EXPECT_EQ(verdict_of("a.c", c_that(slow + "n++;", "n++;"), limit), "wrong_answer");
  EXPECT_EQ(verdict_of("a.c", c_that(slow, slow), limit), "time_limit");
  EXPECT_EQ(verdict_of("a.c", c_that(slow, ""), joined(limit, {"--flags=-O0"})), "time_limit");
}

TEST_F(Building, AnOptimiserNeitherBreaksNorMendsAnEntry) {
  const Words limit{"--time-limit", "0.2"};
  EXPECT_EQ(verdict_of("a.c", c_that("", "n++;")), "accepted");
  EXPECT_EQ(verdict_of("a.c", c_that("usleep(400000);", "n++;"), limit), "time_limit");
  EXPECT_EQ(verdict_of("a.c", c_that("usleep(400000);n++;", ""), limit), "time_limit");
}

TEST_F(Building, AContestHasTheNewestStandardAndAStackAsLargeAsItsMemory) {
  const std::string code = R"(#include <cstdio>
#include <string>
int depth(int n) {
  volatile char frame[160] = {1};
  return n == 0 ? 0 : depth(n - 1) + frame[0];
}
int main() { std::printf("%d %d", depth(1000000), std::string("ab").contains('b')); })";
  EXPECT_EQ(in_a_contest("a.cpp", code, 1024), "1000000 1");
}

TEST_F(Building, AContestHasANewEditionOfRustUnlessTheEntryNamesOne) {
  if (!has_language("rust")) GTEST_SKIP() << "Rust is not installed";
  EXPECT_EQ(
      in_a_contest("a.rs", R"(fn main(){let n:u8=7i64.try_into().unwrap();print!("{n}")})", 256),
      "7");
  EXPECT_EQ(in_a_contest("a.rs", R"(fn main(){let async=7;print!("{}",async)})", 256,
                         {.flags = "--edition 2015"}),
            "7");
}

TEST_F(Building, InAContestJavasMemoryLimitIsItsHeap) {
  if (!has_language("java")) GTEST_SKIP() << "Java is not installed";
  const auto keeping = [](int mib) {
    return "class A{public static void main(String[]a){byte[][]live=new byte[" +
           std::to_string(mib) +
           "*16][];for(int i=0;i<20000;i++)live[i%live.length]=new byte[1<<16];"
           "System.out.print(7);}}";
  };
  EXPECT_EQ(in_a_contest("a.java", keeping(160), 256), "7");
  EXPECT_THAT(in_a_contest("a.java", keeping(300), 256), HasSubstr("OutOfMemoryError"));
}

TEST_F(Building, AKeptBuildIsNotUsedOnceAHeaderHasChanged) {
  // A compiler with a prefix of its own, like /usr/local.
  fs::create_directories(path("own/lib"));
  write("own/bin/cc", "#!/bin/sh\nexec gcc -I" + path("own/include").native() + " \"$@\"\n");
  fs::permissions(path("own/bin/cc"), fs::perms::all);
  const fs::path header = write("own/include/inner/factor.h", "#define FACTOR 2");
  const auto verdict = [&] {
    return verdict_of(
        "a.c", "#include <inner/factor.h>\nmain(n){scanf(\"%d\",&n);printf(\"%d\",n*FACTOR);}",
        {"--interpreter", "own/bin/cc"});
  };
  const auto kept_count = [&] { return files_in(path(".cache/golfjudge/builds")).size(); };
  EXPECT_EQ(verdict(), "accepted");
  EXPECT_EQ(verdict(), "accepted");
  EXPECT_EQ(kept_count(), 2);  // the other is the self-test, by which that compiler may run warm

  const auto date = fs::last_write_time(header);
  write_file(header, "#define FACTOR 3");
  fs::last_write_time(header, date);
  EXPECT_EQ(verdict(), "wrong_answer");
}

}  // namespace golfjudge::test::building
