// A wrapper must not change a verdict: warm as cold, and no error of ours taken for the entry's.

#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::wrappers {

class Wrappers : public Cli {
 protected:
  std::string verdict(const std::string& name, const std::string& code,
                      const Words& options = {}) const {
    return report(joined({"judge", "tests.txt", write(name, code)}, options)).at("verdict");
  }

  // Only the first and the last case are always confirmed cold, so the odd one stands between.
  void expect_the_cold_verdict(const std::string& name, const std::string& code,
                               const std::string& input, const std::string& answer) const {
    for (const std::string test : {"1", "2", "3", "4"}) {
      write("cases/" + test + ".in", test == "3" ? input : "a\n");
      write("cases/" + test + ".out", test == "3" ? answer : "a\n");
    }
    const Words command{"judge", "cases", write(name, code), "--no-guess"};
    const Json cold = report(joined(command, {"--cold"}));
    EXPECT_EQ(cold.at("cases").at(0).at("verdict"), "accepted") << code;
    EXPECT_EQ(report(command).at("verdict"), cold.at("verdict")) << code;
  }
};

TEST_F(Wrappers, LetAWriteToPythonsBufferOvertakeItsTextInABatch) {
  write("right.py", "lambda n:n*10");
  write("a.py",
        "import sys\ndef f(n):\n if n!=617:print(n*10)\n"
        " else:print(n,end='');sys.stdout.buffer.write(b'0')");
  const Json result =
      report({"fuzz", "a.py", "--against", "right.py", "--input", "n: int(500..700)", "--cases",
              "3000", "--seed", "1", "--call", "f({n})"});
  EXPECT_EQ(result.at("verdict"), "wrong_answer") << result;
}

TEST_F(Wrappers, GiveJavaScriptTheSameTextWarmAsCold) {
  if (!has_language("javascript")) GTEST_SKIP() << "Node is not installed";
  const std::string each_line = "require('readline').createInterface(process.stdin).on('line',s=>";
  expect_the_cold_verdict("halves.js", each_line + "s.split('').map(c=>process.stdout.write(c)))",
                          "😀\n", "😀");
  expect_the_cold_verdict("lines.js", each_line + "console.log(s))", "b\u2028c\n", "b\nc\n");
  expect_the_cold_verdict(
      "latin.js", "process.stdin.setEncoding('latin1').on('data',s=>console.log(s))", "é\n", "é\n");
  expect_the_cold_verdict(
      "range.js", "require('fs').writeSync(1,require('fs').readFileSync(0),0,2)", "bcd\n", "bcd\n");
}

TEST_F(Wrappers, KeepTheirServersStateFromRubyAndPerl) {
  expect_the_cold_verdict("a.pl", "$_=<>;print /a/ ? $_ : $^S+0", "b\n", "1\n");
  write("tests.txt", "1 -> true\n2 -> true\n3 -> true\n4 -> true\n");
  EXPECT_NE(verdict("a.pl", "return if <> == 3", {"--answer", "success"}), "accepted");
  if (!has_language("ruby")) GTEST_SKIP() << "Ruby is not installed";
  expect_the_cold_verdict("a.rb", "s=gets;puts s[?a] ? s : $? ? 1 : 0", "b\n", "1\n");
}

TEST_F(Wrappers, LeavePythonsLimitOnDigitsToTheEntry) {
  const std::string nines(4301, '9');
  write("tests.txt", "1 -> 2\n" + nines + " -> 1" + std::string(4301, '0') + "\n5 -> 6\n");
  EXPECT_EQ(verdict("a.py", "lambda n:n+1"), "accepted");
  if (execute({"python3", "-c", "str(10**4301)"}).code != 0) {
    EXPECT_EQ(verdict("a.py", "lambda n:str(n+1)", {"--call", "f({input:value})"}),
              "runtime_error");
  }
}

TEST_F(Wrappers, NeverTakeAnOrdinaryBugForAMissingLibrary) {
  write("tests.txt", "1 -> 2\n2 -> 4\n3 -> 6\n");
  const std::vector<std::tuple<std::string, std::string, Words>> bugs{
      {"php", "fn($n)=>intdiv($n,0)", {"--call", "$f({input:value})"}},
      {"php", "fn($n)=>$n/0", {"--call", "$f({input:value})"}},
      {"php", "<?=count(fgets(STDIN));", {}},
      {"lua", "print(io.read()/7|0)", {}},
      {"bash", "number = 5", {}},
      {"r", "if(c(scan(),1))quote(1)", {}},
      {"julia", "print(mean)", {}}};
  for (const auto& [language, code, call] : bugs) {
    if (!has_language(language)) continue;
    EXPECT_EQ(verdict("a.txt", code, joined({"--lang", language, "--no-guess"}, call)),
              "runtime_error")
        << code;
  }
}

TEST_F(Wrappers, DoubtAPostWhoseErrorAnotherVersionDoesNotRaise) {
  write("tests.txt", "2 -> 10\n5 -> 101\n6 -> 110\n");
  EXPECT_EQ(verdict("a.md", "# Julia 0.4, 9 bytes\n\n    n->bin(n)\n"), "unavailable");
  if (has_language("julia")) {
    EXPECT_EQ(verdict("a.md", "# Julia, 9 bytes\n\n    n->bin(n)\n"), "undecided");
    EXPECT_EQ(verdict("a.md", "# Julia, 24 bytes\n\n    f(n)=n>0?10f(n÷2)+n%2:0\n"), "unavailable");
  }
  if (!has_language("php")) GTEST_SKIP() << "PHP is not installed";
  EXPECT_EQ(verdict("a.md", "# PHP, 23 bytes\n\n    fn($n)=>decbin($n/0?$n:0)\n"), "undecided");
  EXPECT_EQ(verdict("a.md", "# PHP, 20 bytes\n\n    fn($n)=>intdiv($n,0)\n"), "runtime_error");
}

TEST_F(Wrappers, GiveAPartialFunctionItsOwnInputs) {
  const std::vector<std::array<std::string, 4>> pairs{
      {"python3", ".py", "lambda n:n*7", "lambda n:[n//5][n%5]"},
      {"haskell", ".hs", "f n=n*7", "f n|mod n 5==0=div n 5"}};
  for (const auto& [language, extension, total, partial] : pairs) {
    if (!has_language(language)) continue;
    const Json result =
        report({"fuzz", write("a" + extension, total), "--against", write("b" + extension, partial),
                "--input", "n: int(0..99)", "--cases", "60", "--seed", "1"});
    EXPECT_EQ(result.at("verdict"), "wrong_answer") << result;
  }
}

}  // namespace golfjudge::test::wrappers
