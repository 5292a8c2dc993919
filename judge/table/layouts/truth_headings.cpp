#include "judge/table/layouts/truth_headings.hpp"

#include <unordered_set>

namespace golfjudge::pasted {
namespace {

using Heading = std::optional<InputList>;

InputList truth_list(bool truth, std::string_view on_heading = "") {
  return {.answer = truth ? "true" : "false", .on_heading = on_heading};
}

Heading truth_heading(const Line& line) {
  constexpr std::size_t longest = 100;
  constexpr WordSet yes = "truthy truthey truey true truth valid yes";
  constexpr WordSet no = "falsy falsey falsely false invalid no";
  constexpr WordSet fillers =
      "test tests case cases input inputs example examples output outputs "
      "should return returns for the values results these are following not";
  const std::string_view whole = trim_marks(line.text, "#*_/-=");
  if (!holds_letter(whole)) return std::nullopt;
  std::string_view title = before(whole, ":");
  const std::string_view rest =
      title == whole ? "" : trim_marks(whole.substr(title.size() + 1), "*");
  const bool ends_in_colon = title != whole && rest.empty();
  // `Expected output: Valid` and "... should all give a truthy value:" head lists too.
  if (spells(rest, "valid invalid truthy falsy falsey") && lowercase(title) == "expected output")
    return truth_list(spells(rest, yes));
  if (title.size() > longest && ends_in_colon)
    title = title.substr(title.find(' ', title.size() - longest / 2) + 1);
  if (title.size() > longest || !is_letter(initial(title))) return std::nullopt;
  title = title.substr(0, first_of(title, {"(", " - "}));
  if (holds_one_of(title, ">=[\"|\t") || holds(title, "  ") ||
      mentions(title, yes) == mentions(title, no))
    return std::nullopt;
  const auto words = plain_words(title);
  const bool is_heading =
      count_if(words, [&](const std::string& word) { return !is_listed(word, fillers); }) == 1 ||
      (words.size() <= 3 && is_listed(words[0], "truthy falsy falsey valid invalid true false") &&
       !holds_digit(title));
  const bool points_below = mentions(title, "these following") &&
                            mentions(title, "truthy falsy falsey") && !title.ends_with('.');
  if (!is_heading && !points_below && !ends_in_colon) return std::nullopt;
  return truth_list(mentions(title, yes) != mentions(title, "not non"), rest);
}

std::string title_of(const Line& line) { return lowercase(trim_marks(line.text, "#*:")); }

std::string without_denial(const std::string& title) {
  for (const std::string_view denial : {"not ", "non-", "non ", "non", "dis", "un"}) {
    if (title.starts_with(denial) && title.size() > denial.size() + 2)
      return title.substr(denial.size());
  }
  return title;
}

template <typename HeadingOf>
std::vector<InputList> lists_under(Lines lines, HeadingOf heading_of) {
  std::vector<InputList> lists;
  for (const auto& [line, below] :
       sections_of(lines, [&](const Line& one) { return heading_of(one).has_value(); })) {
    lists.push_back(*heading_of(*line));
    lists.back().heading = line;
    lists.back().below = below;
  }
  return lists;
}

// Under `Prime` and `Not prime`.
std::vector<InputList> lists_by_quality(Lines lines) {
  constexpr std::size_t longest = 30;
  std::unordered_set<std::string> titles;
  for (const Line& line : lines) {
    if (line.text.size() < longest && line.is_heading()) titles.insert(title_of(line));
  }
  const auto denied = titles.empty() ? lines.end()
                                     : find_if(
                                           lines,
                                           [&](const std::string& title) {
                                             return without_denial(title) != title &&
                                                    titles.contains(without_denial(title));
                                           },
                                           title_of);
  if (denied == lines.end()) return {};
  const std::string quality = without_denial(title_of(*denied));
  return lists_under(lines, [&](const Line& line) {
    const std::string title = title_of(line);
    return title == quality || without_denial(title) == quality
               ? Heading(truth_list(title == quality))
               : std::nullopt;
  });
}

// Such as "These are tidy words:" and "And these are not tidy:".
bool are_opposed(const InputList& one, const InputList& other) {
  return one.answer == "true" && other.answer == "false" && !names_output(one.heading->text) &&
         share_a_word(one.heading->text, other.heading->text, 4);
}

}  // namespace

InputLists input_lists_in(Lines lines) {
  constexpr std::size_t longest_caption = 100;
  if (auto lists = lists_under(lines, truth_heading); !lists.empty()) return {.lists = lists};
  if (auto lists = lists_by_quality(lines); lists.size() == 2) return {.lists = lists};
  auto lists = lists_under(lines, [](const Line& line) {
    const bool is_heading =
        line.is_caption && line.text.size() < longest_caption && trim(line.text).ends_with(':');
    return is_heading ? Heading(truth_list(!mentions(line.text, "not non aren"))) : std::nullopt;
  });
  if (lists.size() == 2 && none_of(lists[0].below, &Line::has_arrow) &&
      are_opposed(lists[0], lists[1]))
    return {Layout::opposed_lists, lists};
  return lists_under_answers(lines);
}

}  // namespace golfjudge::pasted
