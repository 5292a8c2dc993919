#include <sys/prctl.h>

#include <set>

#include "judge/execute/batching.hpp"
#include "judge/execute/worker_executor.hpp"
#include "judge/process/isolation.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::native_runs {

// Counts the runs that a batch has not spared.
class CountingAlone final : public Forwarding {
 public:
  CountingAlone(std::unique_ptr<Executor> inner, std::size_t& count)
      : Forwarding(std::move(inner)), count_(count) {}

  std::optional<Finding> run(const Job& job, Listener& listener) override {
    count_ += job.invocation.packing == Invocation::Packing::none;
    return inner_->run(job, listener);
  }

 private:
  std::size_t& count_;
};

struct Outcomes {
  Words outputs;  // each with its status and its stderr
  std::size_t alone_count = 0;
};

Outcomes outcomes_of(const Program& built, Start start, const Words& inputs, bool is_expected) {
  Outcomes outcomes;
  Batching executor(std::make_unique<CountingAlone>(std::make_unique<WorkerExecutor>(built, start),
                                                    outcomes.alone_count));
  if (is_expected) executor.expect({false, inputs}, {});
  for (const std::string& input : inputs) {
    Recorder recorder;
    EXPECT_TRUE(executor.run({{.input = input}}, recorder));
    const RunFacts& facts = recorder.facts;
    const int status = facts.code + (facts.ending == Ending::signalled ? 128 : 0);
    outcomes.outputs.push_back(recorder.output + "|" + std::to_string(status) + "|" +
                               built.tidy(facts.stderr_tail));
  }
  return outcomes;
}

Entry entry_in(const std::string& language, const std::string& code) {
  return {.language = &language_by_id(language), .code = code};
}

// A build that is neither kept nor taken from the user's cache.
Program built_from(Entry entry) {
  entry.options.allow_read = {"/usr"};
  return {std::move(entry), strongest_isolation(), {}};
}

const Words numbers{"5\n", "412\n", "5\n", "137\n", "999\n", "6\n", "7", "640\n", "1\n", "10\n"};

bool machine_runs_in_place() {
  static const bool does = [] {
    const Program built = built_from(entry_in("c", "main(){}"));
    return outcomes_of(built, Start::warm, numbers, true).alone_count == 0;
  }();
  return does;
}

void expect_warm_as_cold(const fs::path& folder, std::size_t most_alone) {
  const auto files = files_in(testdata() / "language-tests" / folder);
  ASSERT_FALSE(files.empty());
  for (const fs::path& file : files) {
    SCOPED_TRACE(file.filename());
    const Program built = built_from(load_entry(file, {}));
    if (built.failure() && !built.failure()->is_entrys_fault) continue;
    ASSERT_FALSE(built.failure()) << built.failure()->compiler_output;
    const Words cold = outcomes_of(built, Start::cold, numbers, false).outputs;
    EXPECT_TRUE(cold[1].starts_with("824\n|0|")) << cold[1];
    EXPECT_EQ(cold[3].starts_with("274\n|0|"), folder.filename() != "failing") << cold[3];
    EXPECT_EQ(outcomes_of(built, Start::warm, numbers, false).outputs, cold);
    const Outcomes together = outcomes_of(built, Start::warm, numbers, true);
    EXPECT_EQ(together.outputs, cold);
    if (machine_runs_in_place()) {
      EXPECT_LE(together.alone_count, most_alone);
    }
  }
}

TEST(NativeRuns, PlainProgramsShareAProcessAndLeaveNothingInIt) {
  expect_warm_as_cold("native-traps/in-place", 0);
}

TEST(NativeRuns, OthersAreForked) { expect_warm_as_cold("native-traps/forked", numbers.size()); }

TEST(NativeRuns, NoFailureIsHiddenOrSpreadsToOtherCases) {
  expect_warm_as_cold("native-traps/failing", 1);
}

TEST(NativeRuns, AnAbortEndsOnlyItsOwnRun) {
  const std::vector<std::pair<std::string, std::size_t>> programs{
      {"assert(n%2==0);", 0},
      {"if(n%2)throw std::runtime_error(\"odd\");", 0},
      {"signal(SIGABRT,[](int){_Exit(7);});if(n==999)abort();", 1},
      {"if(n==999)n+=getpid()>0;", 1}};
  for (const auto& [statement, alone_count] : programs) {
    const Program built = built_from(entry_in(
        "cpp", "#include <bits/stdc++.h>\n#include <unistd.h>\nint main(){int n;std::cin>>n;" +
                   statement + "std::cout<<n;}"));
    const Outcomes together = outcomes_of(built, Start::warm, numbers, true);
    EXPECT_EQ(together.outputs, outcomes_of(built, Start::cold, numbers, false).outputs);
    if (machine_runs_in_place()) {
      EXPECT_EQ(together.alone_count, alone_count) << statement;
    }
  }
}

TEST(RuntimeRuns, PlainProgramsShareAProcessAndLeaveNothingInIt) {
  expect_warm_as_cold("runtime-traps/in-place", 0);
}

TEST(RuntimeRuns, OthersAreForked) { expect_warm_as_cold("runtime-traps/forked", numbers.size()); }

TEST(RuntimeRuns, NoFailureIsHiddenOrSpreadsToOtherCases) {
  expect_warm_as_cold("runtime-traps/failing", 0);
}

TEST(RuntimeRuns, CodeThatNeedsANewStartRunsCold) {
  const auto files = files_in(testdata() / "language-tests/runtime-traps/cold");
  ASSERT_FALSE(files.empty());
  for (const fs::path& file : files) {
    const Program built = built_from(load_entry(file, {}));
    EXPECT_TRUE(built.failure() || !built.has_warm_mode(false)) << file;
  }
}

TEST(RuntimeRuns, PhpDrawsItsSeedForEachCase) {
  const Program built =
      built_from(entry_in("php", "<?php $seed=rand().'/'.rand();fgets(STDIN);echo $seed;"));
  if (built.failure()) GTEST_SKIP() << "PHP is not installed";
  const Words outputs = outcomes_of(built, Start::warm, numbers, true).outputs;
  EXPECT_EQ(std::set(outputs.begin(), outputs.end()).size(), numbers.size());
}

TEST(NativeRuns, ThisMachineRunsInPlace) {
#ifdef __x86_64__
  constexpr int set_syscall_user_dispatch = 59;
  if (prctl(set_syscall_user_dispatch, 0, 0, 0, 0) < 0) GTEST_SKIP() << "the kernel is too old";
  EXPECT_TRUE(machine_runs_in_place());
#else
  GTEST_SKIP() << "only x86-64 does";
#endif
}

TEST(NativeRuns, ASeedThatIsDrawnBeforeTheInputIsDrawnForEachCase) {
  for (const char* seed :
       {"std::chrono::steady_clock::now().time_since_epoch().count()", "std::random_device()()"}) {
    const Program built = built_from(
        entry_in("cpp", "#include <chrono>\n#include <cstdio>\n#include <random>\nlong seed=" +
                            std::string(seed) + ";int main(){getchar();printf(\"%ld\",seed);}"));
    const Words outputs = outcomes_of(built, Start::warm, numbers, true).outputs;
    EXPECT_EQ(std::set(outputs.begin(), outputs.end()).size(), numbers.size()) << seed;
  }
}

TEST(NativeRuns, AProgramThatCannotLoadTheServerHasNoWarmMode) {
  Entry entry = entry_in("c", "main(){}");
  entry.flags = {"-DSOMETHING"};
  EXPECT_TRUE(built_from(entry).has_warm_mode(false));
  entry.flags = {"-static"};
  EXPECT_FALSE(built_from(entry).has_warm_mode(false));
}

TEST(NativeRuns, PlainPythonProgramsGoInSeriesToo) {
  const std::vector<std::pair<std::string, std::size_t>> programs{
      {"import sys\nn=int(input())\nprint(n,'n'in dir(),'m'in dir(),sys.argv[1:],file=sys.stderr)\n"
       "m=sys.argv.append(1)\nsys.stdout.buffer.write(b'x')\nprint(n)\nexit(n%3)",
       0},
      {"print(open(0).read())", 0},
      {"n=int(input())\nif n==999:open(1,'w').write('late')\nelse:print(n)", 6}};
  for (const auto& [code, alone_count] : programs) {
    const Program built = built_from(entry_in("python3", code));
    const Outcomes together = outcomes_of(built, Start::warm, numbers, true);
    EXPECT_EQ(together.outputs, outcomes_of(built, Start::cold, numbers, false).outputs) << code;
    EXPECT_EQ(together.alone_count, alone_count) << code;
  }
}

class NativeFuzzing : public Cli {
 protected:
  Json fuzzed(const std::string& code, const Words& options = {}) const {
    write("a.c", code);
    write("b.c", R"(main(n){scanf("%d",&n);printf("%d",2*n);})");
    return report(joined({"fuzz", "a.c", "--against", "b.c", "--input", "n: int(1..999)", "--seed",
                          "1", "--cases", "999", "--jobs", "1"},
                         options));
  }
};

TEST_F(NativeFuzzing, ProgramsAndFunctionsRunWarm) {
  for (const char* code :
       {R"(x;main(n){scanf("%d",&n);printf("%d",x+=n+n);})", "f(n){static x;return x+=n+n;}"}) {
    const Json result = fuzzed(code);
    EXPECT_EQ(result.at("warm"), true) << code;
    EXPECT_EQ(result.at("cases_run"), 999) << code;
  }
}

TEST_F(NativeFuzzing, SoDoTheFunctionsOfRuntimes) {
  for (const auto& [language, code] :
       {std::pair{"php", "function f($n){static $total;return $total+=2*$n;}"},
        {"haskell", "f n=2*n"},
        {"lua", "function f(n)total=(total or 0)+2*n return total end"}}) {
    if (!has_language(language)) continue;
    const Json result = fuzzed(code, {"--lang", language});
    EXPECT_EQ(result.at("warm"), true) << code;
    EXPECT_EQ(result.at("cases_run"), 999) << code;
  }
}

TEST_F(NativeFuzzing, ARuntimeGetsTheArgumentsOfEachCaseInPlaceOrNot) {
  for (const auto& [language, code] :
       {std::pair{"php", "<?=$argv[2]*$argc*2/3+strlen($_SERVER['argv'][1]);"},
        {"php", "<?php touch('made');echo$argv[2]*$argc*2/3;"},
        {"lua", "print(#arg*select(2,...)+#arg[1])"},
        {"lua", "io.open('made','w')print(#arg*arg[2])"}}) {
    if (!has_language(language)) continue;
    write("a.txt", code);
    write("b.c", R"(main(n){scanf("%d",&n);printf("%d",2*n);})");
    const Json result =
        report({"fuzz", "a.txt", "--lang", language, "--argv", "'' {n}", "--against", "b.c",
                "--input", "n: int(1..999)", "--cases", "25", "--seed", "1"});
    EXPECT_EQ(result.at("verdict"), "accepted") << code;
    EXPECT_EQ(result.at("warm"), true) << code;
  }
}

TEST_F(NativeFuzzing, AnEndlessCaseOfARuntimeIsPinnedToo) {
  const Json slow = fuzzed("read n;((n==637))&&for((i=0;i<2000000;i++)){ :;};echo $((2*n))",
                           {"--lang", "bash", "--time-limit", "0.3"});
  EXPECT_EQ(slow.at("verdict"), "time_limit");
  EXPECT_EQ(slow.at("counterexample").at("input"), "637\n");
}

TEST_F(NativeFuzzing, ALimitThatIsPassedInASeriesIsPinnedOnItsCase) {
  const std::string start = R"(main(n){scanf("%d",&n);if(n==637))";
  const std::string end = R"(;printf("%d",2*n);})";
  const Json slow = fuzzed("#include <time.h>\n" + start + "for(long t=time(0);time(0)<t+3;)" + end,
                           {"--time-limit", "0.3"});
  EXPECT_EQ(slow.at("verdict"), "time_limit");
  EXPECT_EQ(slow.at("counterexample").at("input"), "637\n");
  const Json large =
      fuzzed("#include <stdlib.h>\n" + start +
                 "{volatile char*p=malloc(1e8);for(int i=0;i<1e8;i+=4096)p[i]=1;}" + end,
             {"--memory-limit", "50"});
  EXPECT_EQ(large.at("verdict"), "memory_limit");
  EXPECT_EQ(large.at("counterexample").at("input"), "637\n");
}

}  // namespace golfjudge::test::native_runs
