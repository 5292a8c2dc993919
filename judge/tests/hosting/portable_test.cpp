// The awk checkers and validators that exports carry must agree with the judge's own.

#include "generators/core/random.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::portable {

// A longer search: PORTABLE_TRIALS=3000
int trial_count() {
  const char* given = std::getenv("PORTABLE_TRIALS");
  return given == nullptr ? 90 : static_cast<int>(to_integer(given).value());
}

// A small change, which may leave the text right.
std::string edited(std::string text, Random& random) {
  const Words pieces{" ",
                     "\n",
                     "\r\n",
                     "\t",
                     "\f",
                     ",",
                     "0",
                     "1",
                     "7",
                     "-",
                     "[",
                     ")",
                     "'",
                     "N",
                     "e",
                     "#",
                     "/",
                     "\\",
                     "|",
                     "x",
                     "\xFF",
                     "00",
                     "99999999999999999999",
                     {'\0'}};
  const std::size_t at = random.below(text.size() + 1);
  const std::string piece = random.pick(pieces);
  switch (random.below(9)) {
    case 0:
      return text.substr(0, at);
    case 1:
      return text.erase(at, 1);
    case 2:
      return text.insert(at, piece);
    case 3:
      return text.replace(at, 1, piece);
    case 4:
      return text + piece;
    case 5:
      return replace_all(text, random.pick(Words{" ", ",", "\n"}), piece);
    case 6:
      return replace_all(text, random.pick(Words{"N", "S", "E", "W", " "}), "");
    case 7:
      return random.percent(50) ? lowercase(text) : replace_all(text, "\n", " \r\n");
    default:
      return random.pick(Words{"True\n", "FALSE", " true", "1\n\n", "0", "0 0", "-0 00"});
  }
}

class Portable : public Cli, public ::testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    ASSERT_EQ(golfjudge({"export", GetParam(), "--format", "oj", "--out", "out"}).code, 0);
    for (const char* awk : awks) {
      fs::create_directory(path(awk));
      fs::create_symlink(trim(execute({"sh", "-c", "command -v $0", awk}).out), path(awk) / "awk");
    }
  }

  // Each trial gets the next awk.
  Finished run_with_awk(int trial, const Words& command, std::string_view input = "") const {
    const std::string folder = path(awks.at(trial % awks.size()));
    return execute(joined({"env", "PATH=" + folder + ":/usr/bin:/bin"}, command), input);
  }

  // In the stored format, which is all that an entry is ever given.
  bool is_stored_form(const std::string& text) const {
    return refusal(*challenge.rules, text).empty() && challenge.rules->parse(text)->text() == text;
  }

  static constexpr std::array awks{"mawk", "gawk", "busybox"};
  Challenge challenge = open_challenge(GetParam(), {});
  Cases cases = read_test_set(challenge, {});
  Random random{1};
};

TEST_P(Portable, CheckerAgreesWithTheJudge) {
  std::map<bool, int> seen;
  for (int trial = 0; trial < trial_count(); ++trial) {
    const Case one = random.pick(cases);
    const std::string answer = challenge.rules->solve(*one.input).text;
    std::string output = answer;
    for (int edits = random.pick(std::array{0, 1, 1, 1, 1, 2}); edits > 0; --edits) {
      output = edited(output, random);
    }
    const bool is_right = challenge.rules->check(*one.input, output).outcome == Outcome::right;
    const Finished run = run_with_awk(trial, {"out/checker", write("input", one.input->text()),
                                              write("output", output), write("answer", answer)});
    ASSERT_EQ(run.code, is_right ? 0 : 1) << "trial " << trial << ", " << one.name << ": "
                                          << ::testing::PrintToString(output) << run.out << run.err;
    ++seen[is_right];
  }
  EXPECT_GE(std::min(seen[true], seen[false]), 10);
}

TEST_P(Portable, ValidatorAgreesWithTheReader) {
  std::map<bool, int> seen;
  for (int trial = 0; trial < trial_count(); ++trial) {
    std::string input = random.pick(cases).input->text();
    if (random.percent(75)) input = edited(input, random);
    const bool is_valid = is_stored_form(input);
    const Finished run = run_with_awk(trial, {"out/validator"}, input);
    ASSERT_EQ(run.code, is_valid ? 42 : 43)
        << "trial " << trial << ": " << ::testing::PrintToString(input) << run.out << run.err;
    ++seen[is_valid];
  }
  EXPECT_GE(std::min(seen[true], seen[false]), 10);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Portable, ::testing::ValuesIn(built_in_challenge_ids()),
                         [](const auto& one) { return one.param; });

}  // namespace golfjudge::test::portable
