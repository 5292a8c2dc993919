#include "generators/text/text_shrinking.hpp"

#include <numeric>
#include <random>
#include <sstream>

#include "reference/core/strings.hpp"
#include "reference/core/testing.hpp"

namespace golfjudge::test::text_shrinking {

using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::Each;
using ::testing::Not;

std::vector<std::string> results_for(const std::string& text) {
  std::vector<std::string> results;
  for (const TextEdit& edit : text_edits(text)) results.push_back(edit());
  return results;
}

std::string shrunk(std::string text, const std::function<bool(const std::string&)>& still_fails) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const TextEdit& edit : text_edits(text)) {
      const std::string result = edit();
      changed = is_simpler(result, text) && still_fails(result);
      if (!changed) continue;
      text = result;
      break;
    }
  }
  return text;
}

// "n", then n - 1 edges. Gives the highest degree, or -1 unless it is exactly such a tree.
int highest_degree(const std::string& text, int first_label) {
  std::istringstream in(text);
  int count = 0;
  if (!(in >> count) || count < 1 || count > 1000) return -1;
  std::vector<int> part(count);
  std::iota(part.begin(), part.end(), 0);
  std::vector<int> degree(count);
  std::string rewritten = std::to_string(count) + "\n";
  for (int i = 1, from = 0, to = 0; i < count; ++i) {
    if (!(in >> from >> to)) return -1;
    rewritten += std::to_string(from) + " " + std::to_string(to) + "\n";
    from -= first_label;
    to -= first_label;
    if (std::min(from, to) < 0 || std::max(from, to) >= count || part[from] == part[to]) return -1;
    std::ranges::replace(part, int{part[from]}, int{part[to]});
    ++degree[from];
    ++degree[to];
  }
  return rewritten == text ? std::ranges::max(degree) : -1;
}

TEST(TextShrinking, InventsNoNegativeZeroOrLeadingZero) {
  for (const char* text : {"3\n-10 -5 105\n", "[-7,-0.5,2000]\n", "-1\n"}) {
    EXPECT_THAT(results_for(text), Each(Not(ContainsRegex("-0(\\.0*)?([^.0-9]|$)"))));
    EXPECT_THAT(results_for(text), Each(Not(ContainsRegex("(^|[^.0-9])0[0-9]"))));
  }
  for (const char* lower : {"0\n", "1\n", "-1\n", "25\n"}) {
    EXPECT_THAT(results_for("-25\n"), Contains(lower));
  }
  EXPECT_THAT(results_for("0110\n"), Contains("010\n"));
}

TEST(TextShrinking, ATreeComesDownToTheFewestVerticesThatFail) {
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    const int first_label = round % 2;
    std::vector<int> labels(40);
    std::iota(labels.begin(), labels.end(), first_label);
    std::ranges::shuffle(labels, random);
    std::string tree = "40\n";
    for (std::size_t i = 1; i < labels.size(); ++i) {
      tree += std::to_string(labels[i]) + " " + std::to_string(labels[random() % i]) + "\n";
    }
    const auto forks = [&](const std::string& text) {
      return highest_degree(text, first_label) >= 3;
    };
    ASSERT_TRUE(forks(tree));
    EXPECT_THAT(shrunk(tree, forks), ::testing::StartsWith("4\n")) << tree;
  }
}

TEST(TextShrinking, DropsAVertexFromEachFormOfGraph) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"4 4\n1 2\n2 3\n3 4\n4 1\n", "3 3\n1 2\n2 3\n3 1\n"},
      {"4 4\n1 2\n2 3\n3 4\n4 1\n", "3 2\n1 2\n2 3\n"},
      {"4\n1 2 70\n2 3 -80\n3 4 90\n", "3\n1 2 -80\n2 3 90\n"},
      {"4\n50 60 70 80\n1 2\n2 3\n3 4\n", "3\n50 70 80\n1 2\n2 3\n"},
      {"[[0, 1], [1, 2], [2, 3]]\n", "[[0, 1], [1, 2]]\n"},
      {"4, [(3,1),(1,2),(2,0)]\n", "3, [(2,1),(1,0)]\n"},
      {"5\n1 2 3 3\n", "4\n1 2 2\n"},
      {"[2,2,-1,1,3]\n", "[1,-1,1,2]\n"},
      {"3\n0 1 2\n3 0 4\n5 6 0\n", "2\n0 2\n5 0\n"},
      {"[[0,1,2],[3,0,4],[5,6,0]]\n", "[[0,4],[6,0]]\n"},
      {"3\n3 2\n2 1\n", "3\n1 2\n2 3\n"}};
  for (const auto& [text, smaller] : cases) EXPECT_THAT(results_for(text), Contains(smaller));
}

TEST(TextShrinking, NoEditLengthensAJumble) {
  const std::vector<std::string> pieces{"\n", "\n", " ", " ", ",", "[",
                                        "]",  "-",  "0", "1", "2", "3"};
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string text;
    for (int i = 0; i < 16; ++i) text += pieces[random() % pieces.size()];
    for (const std::string& result : results_for(text))
      ASSERT_LE(result.size(), text.size()) << text;
  }
}

}  // namespace golfjudge::test::text_shrinking
