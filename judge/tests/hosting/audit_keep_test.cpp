#include "judge/tests/fixtures.hpp"

namespace golfjudge::test::audit_keeping {

const std::string list_spec = "n: int(1..5000); a: list(int(0..99), n)";
const std::string largest_item = "input()\nprint(max(map(int, input().split())))\n";
const std::string last_item = "input()\nprint(input().split()[-1])\n";

class AuditKeep : public Cli {
 protected:
  void write_package() const {
    write("p/problem.yaml", "name: Largest\nlimits:\n  time_limit: 2\n");
    write("p/data/sample/1.in", "2\n1 5\n");
    write("p/data/sample/1.ans", "5\n");
    write("p/submissions/accepted/max.py", largest_item);
    write("p/submissions/wrong_answer/last.py", last_item);
  }

  void write_samples() const {
    write("s/one.in", "2\n1 5\n");
    write("s/one.ans", "5\n");
    write("max.py", largest_item);
  }

  Json keep(const Words& words) const {
    const Finished finished =
        golfjudge(joined(joined({"audit"}, words), {"--keep", "--seed", "1", "--json"}));
    EXPECT_EQ(finished.code, 1) << finished.err;
    return finished.json();
  }

  void expect_regen_to_restore(const std::string& challenge, const std::string& subfolder) const {
    const auto whole = contents_of(path(challenge));
    EXPECT_EQ(golfjudge({"regen", challenge, "--check"}).code, 0);
    for (const fs::path& file : files_in(path(challenge) / subfolder)) {
      if (file.filename().native().starts_with("audit-")) fs::remove(file);
    }
    const Finished checked = golfjudge({"regen", challenge, "--check"});
    EXPECT_EQ(checked.code, 1);
    EXPECT_THAT(checked.out, HasSubstr("audit-001.in is missing"));
    EXPECT_EQ(golfjudge({"regen", challenge}).code, 0);
    EXPECT_TRUE(contents_of(path(challenge)) == whole);
  }
};

TEST_F(AuditKeep, APackageGetsSecretDataThatVerifiesAndIsMadeAgain) {
  write_package();
  keep({"p", "--input", list_spec});
  const Finished verified = golfjudge({"verify", "p"});
  EXPECT_EQ(verified.code, 0) << verified.out;
  std::uintmax_t largest = 0;
  for (const fs::path& file : files_in(path("p/data/secret")))
    largest = std::max(largest, fs::file_size(file));
  EXPECT_GT(largest, 5000U);
  EXPECT_LT(fs::file_size(path("p/audit.toml")), largest);
  expect_regen_to_restore("p", "data/secret");
}

TEST_F(AuditKeep, ASecondKeepAddsToTheFirst) {
  write_samples();
  keep({"s", "max.py", "--input", list_spec, "--max-cases", "1"});
  auto first = contents_of(path("s"));
  keep({"s", "max.py", "--input", list_spec, "--max-cases", "2"});
  EXPECT_THAT(slurp(path("s/audit.toml")), ::testing::StartsWith(first.at("audit.toml")));
  first.erase("audit.toml");
  EXPECT_THAT(contents_of(path("s")), ::testing::IsSupersetOf(first));
  EXPECT_TRUE(fs::exists(path("s/audit-003.ans")));
  expect_regen_to_restore("s", "");
}

TEST_F(AuditKeep, AHostedFolderUsesItsOwnEntriesAndKeepsItsRecipe) {
  write("h/challenge.toml", "reference = 'max.py'\ninput = 'n: int(1..9); a: list(int(0..99), n)'");
  write("h/max.py", largest_item);
  write("h/recipe.toml", "format = 1\n");
  write("h/examples/one.in", "2\n1 5\n");
  write("h/entries/wrong_answer/last.py", last_item);
  golfjudge({"regen", "h"});
  EXPECT_EQ(keep({"h"})["gaps"][0]["kind"], "wrong_entry");
  EXPECT_EQ(golfjudge({"verify", "h"}).code, 0);
  EXPECT_EQ(slurp(path("h/recipe.toml")), "format = 1\n");
  expect_regen_to_restore("h", "regressions");
}

TEST_F(AuditKeep, AFailedWriteChangesNothingAndKeepsTheReview) {
  write_samples();
  write("s/audit.toml", "# " + std::string(300'000, '-') + "\n");
  const auto before = contents_of(path("s"));
  const Finished finished = execute({"prlimit", "--fsize=200000", program, "audit", "s", "max.py",
                                     "--input", "n: int(1..9); a: list(int(0..99), n)", "--keep"});
  EXPECT_EQ(finished.code, 2);
  EXPECT_THAT(finished.err, HasSubstr("File too large"));
  EXPECT_THAT(finished.out, HasSubstr("Cases to add"));
  EXPECT_TRUE(contents_of(path("s")) == before);
}

TEST_F(AuditKeep, RegenWritesAnyBytesAndRefusesAFaultyRecord) {
  write_samples();
  write(
      "s/audit.toml",
      "format = 1\n[[cases]]\nname = 'odd'\ninput-hex = '00000000: ff0d 0a  ...'\noutput = '1'\n");
  EXPECT_EQ(golfjudge({"regen", "s"}).code, 0);
  EXPECT_EQ(slurp(path("s/odd.in")), "\xff\r\n");
  const std::vector<std::pair<std::string, std::string>> faults{
      {"format = 2", "needs a newer golfjudge"},
      {"[[cases]]\nname = '../outside'\ninput = '1'\noutput = '1'",
       "line 2: 'name' must name a file within"},
      {"[[cases]]\nname = 'a'\noutput = '1'", "either 'input' or 'family'"},
      {"[[cases]]\nname = 'a'\nspec = 'n: int(1..9)'\nfamily = 'varied'\nseed = '1'\nsha256 = '0'",
       "no longer makes this input"}};
  for (const auto& [record, cause] : faults) {
    write("s/audit.toml", record);
    const auto before = contents_of(path("s"));
    const Finished finished = golfjudge({"regen", "s"});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_TRUE(contents_of(path("s")) == before);
  }
}

}  // namespace golfjudge::test::audit_keeping
