#include "judge/audit/mutants/mutant.hpp"

#include <gmock/gmock.h>

#include <set>

#include "reference/core/errors.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge::test::mutating {

using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

std::vector<Mutant> mutants_in(const std::string& language, const std::string& code,
                               std::size_t most = 1000) {
  return mutants_of({.language = &language_by_id(language), .code = code}, most);
}

Words edited_lines(const std::string& language, const std::string& code) {
  Words lines;
  for (const Mutant& mutant : mutants_in(language, code)) lines.push_back(mutant.after);
  return lines;
}

const std::string clamped_sum = R"(def f(items, low):
    """Adds up to 10 of them, if a < b."""
    assert low >= 0 and len(items) < 99
    if low > 50:
        raise ValueError("over 50")
    total = 0  # from 0 + 1
    for i in range(len(items)):
        if items[i] > low and items[i] != 7:
            total += min(abs(items[i]), 10)
    return "1 < 2" if total == 3 else total // 2
)";

TEST(Mutants, AreTheMistakesThatPeopleMake) {
  EXPECT_THAT(
      edited_lines("python3", clamped_sum),
      IsSupersetOf({"    total = 1  # from 0 + 1", "    for i in range(1, len(items)):",
                    "        if items[i] >= low and items[i] != 7:", "        if items[i] > low:",
                    "        if items[i] != 7:", "        if items[i] > low and items[i] < 7:",
                    "            pass", "            total += max(abs(items[i]), 10)",
                    "            total += min((items[i]), 10)", "    return total // 2",
                    "    return \"1 < 2\" if total == 3 else total / 2"}));
}

TEST(Mutants, LeaveCommentsStringsAndChecksOfTheInputAlone) {
  for (const Mutant& mutant : mutants_in("python3", clamped_sum)) {
    EXPECT_GE(mutant.line, 6) << mutant.after;
    EXPECT_THAT(mutant.code, HasSubstr("# from 0 + 1"));
    EXPECT_EQ(mutant.code.find("\"1 "), mutant.code.find("\"1 < 2\"")) << mutant.after;
  }
}

TEST(Mutants, SayWhatChanged) {
  const auto mutants = mutants_in("python3", "x = 5\nprint(x <= 9)\n");
  const auto found = std::ranges::find(mutants, "x = 5\nprint(x < 9)\n", &Mutant::code);
  ASSERT_NE(found, mutants.end());
  EXPECT_EQ(found->line, 2);
  EXPECT_EQ(found->before, "print(x <= 9)");
  EXPECT_EQ(found->after, "print(x < 9)");
  EXPECT_EQ(found->what, "a boundary off by one");
  EXPECT_TRUE(found->is_shorter);
  EXPECT_FALSE(std::ranges::find(mutants, "x = 6", &Mutant::after)->is_shorter);
}

TEST(Mutants, AreSpreadOverLinesAndKindsWhenCapped) {
  const auto few = mutants_in("python3", clamped_sum, 14);
  std::set<int> lines;
  std::set<std::string> kinds;
  std::set<std::string> codes{clamped_sum};
  for (const Mutant& mutant : few) {
    lines.insert(mutant.line);
    kinds.insert(mutant.what);
    codes.insert(mutant.code);
  }
  EXPECT_EQ(codes.size(), 15U);
  EXPECT_GE(lines.size(), 4U);
  EXPECT_GE(kinds.size(), 10U);
  EXPECT_TRUE(std::ranges::equal(few, mutants_in("python3", clamped_sum, 14), {}, &Mutant::code,
                                 &Mutant::code));
}

TEST(Mutants, OfGolfedLinesAreManyAndKeepTheirWordsApart) {
  const Words python = edited_lines("python3", "f=lambda n,k=1:n>1and-~f(n//2,k+n%3)or k*2");
  EXPECT_GE(python.size(), 25U);
  EXPECT_THAT(python, IsSupersetOf({"f=lambda n,k=1:n>2and-~f(n//2,k+n%3)or k*2",
                                    "f=lambda n,k=1:n>1and f(n//2,k+n%3)or k*2"}));
  EXPECT_THAT(edited_lines("javascript", "f=(a,b)=>b?f(b,a%b):a<0&&-a||a"),
              IsSupersetOf({"f=(a,b)=>b?f(b,a%b):a<=0&&-a||a", "f=(a,b)=>f(b,a%b)"}));
}

TEST(Mutants, OfAGolfingLanguageEditWholeCharacters) {
  const Words lines = edited_lines("jelly", "“ab”ḟÆP€S");
  EXPECT_THAT(lines, IsSupersetOf({"“ab”ḟÆPS", "“ab”ḟÆPS€"}));
  EXPECT_THAT(lines, Each(HasSubstr("“ab”")));
  EXPECT_THAT(lines, Each(::testing::Truly(is_utf8)));
}

TEST(Mutants, OfCppNarrowItsTypesAndLeaveItsTemplates) {
  const Words lines = edited_lines("cpp",
                                   "#include <vector>\ntypedef long long ll;\n"
                                   "ll f(std::vector<std::vector<ll>> v) {\n"
                                   "  std::vector<ll> w;\n  return 1LL << v.size();\n}");
  EXPECT_THAT(lines, IsSupersetOf({"typedef int ll;", "  return 1 << v.size();"}));
  EXPECT_THAT(lines, Not(Contains(HasSubstr("vector"))));
}

TEST(Mutants, ComeInEveryLanguageEvenOfBrokenCode) {
  for (const Language& language : languages()) {
    EXPECT_FALSE(mutants_of({.language = &language, .code = "x<3+y"}, 5).empty()) << language.id;
  }
  const std::string code = "#define A(x\n)if(a<b{do x++;else'\"/*]}\\\n(raise 1e 0x{case:if(";
  for (const char* id : {"python3", "cpp", "ruby", "jelly"}) {
    for (std::size_t cut = 0; cut <= code.size(); cut += 3) {
      for (const std::string& part : {code.substr(0, cut), code.substr(cut)}) {
        for (const Mutant& mutant : mutants_in(id, part)) EXPECT_NE(mutant.code, part);
      }
    }
  }
}

TEST(Mutants, FollowAUsersOwnFile) {
  const TemporaryFolder folder;
  const Language language{.mutations = {folder.path() / "own.toml"}};
  const Entry entry{.language = &language, .code = "incr i"};
  write_file(language.mutations[0], "[mistakes.backwards]\n'incr $name' = 'decr $name'\n");
  ASSERT_EQ(mutants_of(entry, 9).size(), 1U);
  EXPECT_EQ(mutants_of(entry, 9)[0].code, "decr i");
  write_file(language.mutations[0], "[mistakes.backwards]\n'incr $nmae' = ''\n");
  EXPECT_THAT([&] { mutants_of(entry, 9); },
              ::testing::ThrowsMessage<UserError>(HasSubstr("'$nmae' is not a wildcard")));
}

}  // namespace golfjudge::test::mutating
