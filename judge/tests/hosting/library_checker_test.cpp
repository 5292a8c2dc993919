// Problems of Library Checker, whose cases are made by their own programs and held to hash.json.

#include <fmt/format.h>

#include "judge/base/digest.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::library_checker {

using ::testing::HasSubstr;
using ::testing::Not;

// The problem is to double a number from 1 to 40. The checker also takes "+6" for 6.
class LibraryChecker : public Cli {
 protected:
  void SetUp() override {
    write("common/testlib.h", "#include <stdio.h>\nenum { right, wrong, fails = 3 };\n");
    write("math/double/info.toml", info);
    write("math/double/gen/example_00.in", "1\n");
    write("math/double/gen/steps.cpp", R"(#include <stdio.h>
#include <stdlib.h>
#include "../params.h"
int main(int, char** argv) { printf("%lld\n", 1 + (atoll(argv[1]) * 7 + 2) % N_MAX); })");
    write("math/double/verifier.cpp", R"(#include "testlib.h"
#include "params.h"
int main() {
  long long n = 0;
  return scanf("%lld", &n) == 1 && n >= 1 && n <= N_MAX && getchar() == '\n' && getchar() == EOF
             ? right : fails;
})");
    write("math/double/checker.cpp", R"(#include "testlib.h"
int main(int, char** argv) {
  int given = 0, expected = 0;
  fscanf(fopen(argv[2], "r"), "%d", &given);
  fscanf(fopen(argv[3], "r"), "%d", &expected);
  if (given != expected) fputs("not the double", stderr);
  return given == expected ? right : wrong;
})");
    write("math/double/twice.hpp", "inline int twice(int n) { return 2 * n; }\n");
    write("math/double/sol/correct.cpp", "#include \"../twice.hpp\"\n" + printing("twice(n)"));
    write("math/double/sol/wa.cpp", printing("n == 10 ? 0 : 2 * n"));
    write("math/double/hash.json", hashes().dump(2));
  }

  static std::string printing(const std::string& answer) {
    return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " +
           answer + "); }\n";
  }

  static Json hashes() {
    Json all;
    for (const auto& [name, n] : {std::pair("example_00", 1), {"steps_00", 3}, {"steps_01", 10}}) {
      all[fmt::format("{}.in", name)] = sha256(fmt::format("{}\n", n));
      all[fmt::format("{}.out", name)] = sha256(fmt::format("{}\n", 2 * n));
    }
    return all;
  }

  Json judged(const std::string& name, const std::string& code) const {
    return report({"judge", problem, write(name, code)});
  }

  void expect_refusal(const std::string& file, const std::string& text, const std::string& words) {
    const std::string old = slurp(path(problem) / file);
    write(problem + "/" + file, text);
    const Finished refused = golfjudge({"judge", problem, write("a.pl", "print 2 * <>")});
    EXPECT_EQ(refused.code, 2) << words;
    EXPECT_THAT(refused.err, HasSubstr(words));
    write(problem + "/" + file, old);
  }

  const std::string problem = "math/double";
  const std::string info = R"(title = 'Double'
timelimit = 1.0

[[tests]]
    name = "example.in"
    number = 1
[[tests]]
    name = "steps.cpp"
    number = 2

[[solutions]]
    name = "wa.cpp"
    expect = "WA"

[params]
    N_MAX = 40
)";
};

TEST_F(LibraryChecker, AFreshCheckoutIsJudgedUnderContestRules) {
  const Json right = judged("a.pl", "print '+', 2 * <>");
  EXPECT_EQ(right.at("verdict"), "accepted");
  EXPECT_EQ(right.at("cases").size(), 3U);
  EXPECT_EQ(slurp(path("math/double/in/steps_01.in")), "10\n");
  EXPECT_EQ(slurp(path("math/double/out/steps_01.out")), "20\n");
  EXPECT_EQ(judged("a.pl", "print 2").at("message"), "not the double");
  EXPECT_EQ(judged("a.pl", "print 2 * <>; exit 1").at("verdict"), "runtime_error");
  EXPECT_EQ(report({"judge", problem + "/info.toml", problem + "/sol/correct.cpp"}).at("verdict"),
            "accepted");
}

TEST_F(LibraryChecker, OnlyItsOwnSolutionsCanIncludeItsFiles) {
  EXPECT_NE(judged("a.cpp", "#include \"correct.cpp\"\n").at("verdict"), "accepted");
  write("math/double/grader/solve.hpp", "int solve(int n);\n");
  write("math/double/grader/grader.cpp", "#include \"solve.hpp\"\n" + printing("solve(n)"));
  EXPECT_EQ(
      judged("a.cpp", "#include \"solve.hpp\"\nint solve(int n) { return n + n; }").at("verdict"),
      "accepted");
}

TEST_F(LibraryChecker, VerifyHoldsEachSolutionToWhatInfoExpects) {
  const Finished clean = golfjudge({"verify", problem});
  EXPECT_EQ(clean.code, 0) << clean.out << clean.err;
  write("math/double/sol/crash.py", "print(2 * int(input()) // 0)");
  EXPECT_THAT(golfjudge({"verify", problem}).out, HasSubstr("sol/crash.py was left out"));
  const auto verified_with = [&](const std::string& keys) {
    write("math/double/info.toml", info + "[[solutions]]\nname = 'crash.py'\n" + keys);
    return report({"verify", problem}).at("result");
  };
  EXPECT_EQ(verified_with(""), "failed");
  EXPECT_EQ(verified_with("allow_re = true"), "verified");
  EXPECT_EQ(verified_with("expect = 'RE'"), "verified");
  EXPECT_EQ(verified_with("expect = 'WA'\nallow_re = true"), "failed");
}

TEST_F(LibraryChecker, VerifyAsksTheVerifierAndTheChecker) {
  write("math/double/verifier.cpp", "int main() { return 3; }");
  write("math/double/checker.cpp", "int main() { return 1; }");
  const std::string faults = report({"verify", problem}).at("faults").dump();
  EXPECT_THAT(faults, HasSubstr("steps_01.in: verifier.cpp refuses it"));
  EXPECT_THAT(faults, HasSubstr("steps_01.out is rejected as an output"));
}

TEST_F(LibraryChecker, EveryFileMustMatchItsHash) {
  EXPECT_EQ(golfjudge({"regen", problem, "--check"}).code, 0);
  EXPECT_FALSE(fs::exists(path("math/double/in")));
  write("math/double/out/steps_00.out", "7\n");
  expect_refusal("out/steps_00.out", "7\n", "out/steps_00.out does not match hash.json");
  EXPECT_EQ(golfjudge({"regen", problem, "--check"}).code, 1);
  EXPECT_EQ(golfjudge({"verify", problem}).code, 1);
  EXPECT_EQ(golfjudge({"regen", problem}).code, 0);
  EXPECT_EQ(slurp(path("math/double/out/steps_00.out")), "6\n");

  write("math/double/info.toml", replace_all(info, "40", "5"));
  const Finished changed = golfjudge({"regen", problem});
  EXPECT_EQ(changed.code, 1);
  EXPECT_THAT(changed.out, HasSubstr("steps_01.in, as gen/steps.cpp gives it, does not match"));
  EXPECT_THAT(changed.out, Not(HasSubstr("steps_00")));
  EXPECT_EQ(slurp(path("math/double/in/steps_01.in")), "10\n");
}

TEST_F(LibraryChecker, AFileThatIsCutShortOrWrongIsRefusedWithItsPlace) {
  const std::string whole = hashes().dump(2);
  expect_refusal("hash.json", whole.substr(0, 100),
                 "hash.json: it is cut short: parse error at line 3");
  expect_refusal("hash.json", "[]", "hash.json: it must be one object");
  expect_refusal("hash.json", "{}", "there is no hash of example_00.in");
  expect_refusal("hash.json", replace_all(whole, sha256("3\n"), "abc"),
                 "hash.json: line 4: the hash of steps_00.in must be 64 hex digits");
  expect_refusal("hash.json", replace_all(whole, sha256("1\n"), sha256("")),
                 "example_00.in, as gen/example_00.in gives it, does not match hash.json");
  const auto cut_at = [&](const std::string& text) { return info.substr(0, info.rfind(text)); };
  expect_refusal("info.toml", cut_at("ps.cpp"), "info.toml: line 8, column 16");
  expect_refusal("info.toml", cut_at("number"), "info.toml: line 7: 'number' is missing");
  expect_refusal("info.toml", cut_at("[[tests]]"),
                 "hash.json: line 4: 'steps_00.in' is not of any case");
  expect_refusal("info.toml", cut_at("timelimit"), "info.toml: line 1: 'timelimit' is missing");
  expect_refusal("info.toml", replace_all(info, "\"WA\"", "\"MLE\""),
                 "info.toml: line 13: unknown verdict");
  expect_refusal("info.toml", replace_all(info, "steps", "step"),
                 "info.toml: line 8: there is no file");
  expect_refusal("info.toml", replace_all(info, "wa.cpp", "../../a.cpp"), "leads outside");
  fs::remove_all(path("common"));
  EXPECT_THAT(golfjudge({"verify", problem}).err, HasSubstr("there is no common/testlib.h"));
}

TEST_F(LibraryChecker, WhatFuzzAndAuditKeepBecomesPartOfTheProblem) {
  const std::string entry = write("a.pl", "$n = <>; print $n > 30 ? 0 : 2 * $n");
  EXPECT_EQ(report({"judge", problem, entry}).at("verdict"), "accepted");
  EXPECT_EQ(report({"fuzz", problem, entry, "--seed", "1", "--keep"}).at("verdict"),
            "wrong_answer");
  EXPECT_EQ(slurp(path("math/double/gen/kept_00.in")), "31\n");
  EXPECT_EQ(report({"judge", problem, entry}).at("verdict"), "wrong_answer");

  const std::string missed = write("b.pl", "$n = <>; print $n == 40 ? 0 : 2 * $n");
  const Finished audited =
      golfjudge({"audit", problem, write("right.pl", "print 2 * <>"), "--wrong", missed, "--seed",
                 "1", "--max-cases", "3", "--keep"});
  EXPECT_EQ(audited.code, 1) << audited.out << audited.err;
  EXPECT_EQ(report({"judge", problem, missed}).at("verdict"), "wrong_answer");
  EXPECT_THAT(slurp(path("math/double/info.toml")), ::testing::StartsWith(info));
  EXPECT_EQ(golfjudge({"regen", problem, "--check"}).code, 0);
}

TEST_F(LibraryChecker, ItsOwnGeneratorFuzzesWithOtherSeeds) {
  const Json found = report({"fuzz", problem, write("a.pl", "$n = <>; print $n > 20 ? 0 : 2 * $n"),
                             "--generator", problem + "/gen/steps.cpp", "--seed", "1"});
  EXPECT_EQ(found.at("verdict"), "wrong_answer");
}

}  // namespace golfjudge::test::library_checker
