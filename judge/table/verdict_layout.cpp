// Inputs listed under headings such as "Truthy" and "Falsy".

#include <algorithm>
#include <unordered_set>

#include "judge/table/cell.hpp"
#include "judge/table/draft.hpp"
#include "judge/table/separator.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

struct VerdictList {
  bool truth = false;
  const Line* heading = nullptr;
  std::string_view on_heading;  // `Truthy: 1, 2, 3`
  Lines below;
};

std::optional<VerdictList> verdict_heading(const Line& line) {
  constexpr std::size_t longest = 100;
  std::string_view title = trim_marks(line.text, "#*_/-=");
  const std::size_t colon = title.find(':');
  const std::string_view rest = colon == nowhere ? "" : trim_marks(title.substr(colon + 1), "*");
  title = title.substr(0, colon);
  // `Expected output: Valid` and "... should all give a truthy value:" head lists too.
  if (lowercase(title) == "expected output" &&
      is_listed(lowercase(rest), "valid invalid truthy falsy falsey"))
    return VerdictList{
        is_listed(lowercase(rest), "valid truthy"), &line, "", {&line + 1, std::size_t{0}}};
  if (title.size() > longest && rest.empty() && colon != nowhere)
    title = title.substr(title.find(' ', title.size() - longest / 2) + 1);
  if (title.empty() || title.size() > longest || !is_letter(title[0])) return std::nullopt;
  title = title.substr(0, std::min(title.find('('), title.find(" - ")));
  if (title.find_first_of(">=[\"|\t") != nowhere || holds(title, "  ")) return std::nullopt;
  const bool is_yes = mentions(title, "truthy truthey truey true truth valid yes");
  const bool is_no = mentions(title, "falsy falsey falsely false invalid no");
  const auto is_filler = [](const std::string& word) {
    return is_listed(word,
                     "test tests case cases input inputs example examples output outputs "
                     "should return returns for the values results these are following not");
  };
  const auto words = plain_words(title);
  const bool is_heading =
      std::ssize(words) - std::ranges::count_if(words, is_filler) == 1 ||
      (!words.empty() && words.size() <= 3 &&
       is_listed(words[0], "truthy falsy falsey valid invalid true false") && !holds_digit(title));
  const bool points_below = mentions(title, "these following") &&
                            mentions(title, "truthy falsy falsey") && !title.ends_with('.');
  if (is_yes == is_no || (!is_heading && !points_below && (colon == nowhere || !rest.empty())))
    return std::nullopt;
  return VerdictList{
      is_yes != mentions(title, "not non"), &line, rest, {&line + 1, std::size_t{0}}};
}

std::size_t denial_length(std::string_view title) {
  for (const std::string_view denial : {"not ", "non-", "non ", "non", "dis", "un"}) {
    if (title.starts_with(denial) && title.size() > denial.size() + 2) return denial.size();
  }
  return 0;
}

// The quality in a heading such as `Not prime`, whose other list is then headed `Prime`.
std::string denied_quality(Lines lines) {
  constexpr std::size_t longest = 30;
  std::unordered_set<std::string> titles;
  for (const Line& line : lines) {
    if (line.text.size() < longest && (is_title(line.text) || is_caption(line.text)))
      titles.insert(lowercase(trim_marks(line.text, "#*:")));
  }
  for (const Line& line : lines) {
    const std::string title = lowercase(trim_marks(line.text, "#*:"));
    std::string quality = title.substr(denial_length(title));
    if (quality != title && titles.contains(quality)) return quality;
  }
  return "";
}

std::optional<VerdictList> quality_heading(const Line& line, std::string_view quality) {
  const std::string title = lowercase(trim_marks(line.text, "#*:"));
  const bool is_denied = title != quality;
  if (quality.empty() || (is_denied && title.substr(denial_length(title)) != quality))
    return std::nullopt;
  return VerdictList{!is_denied, &line, "", {&line + 1, std::size_t{0}}};
}

std::vector<VerdictList> verdict_lists(Lines lines, std::string_view quality) {
  std::vector<VerdictList> lists;
  for (const Line& line : lines) {
    if (auto list = quality.empty() ? verdict_heading(line) : quality_heading(line, quality)) {
      lists.push_back(*list);
    } else if (!lists.empty()) {
      lists.back().below = {lists.back().below.data(), &line + 1};
    }
  }
  return lists;
}

// The only two captions, such as "These are tidy words:" and "And these are not tidy:".
std::vector<VerdictList> opposed_lists(Lines lines) {
  constexpr std::size_t longest = 100;
  std::vector<VerdictList> lists;
  for (const Line& line : lines) {
    if (line.text.size() < longest && trim(line.text).ends_with(':') && is_caption(line.text))
      lists.push_back(
          {!mentions(line.text, "not non aren"), &line, "", {&line + 1, std::size_t{0}}});
    else if (!lists.empty())
      lists.back().below = {lists.back().below.data(), &line + 1};
  }
  if (lists.size() != 2 || !lists[0].truth || lists[1].truth) return {};
  const auto has_arrow = [](const Line& line) { return holds_arrow(line.text); };
  const auto is_shared = [&](const std::string& word) {
    return word.size() > 3 && mentions(lists[1].heading->text, word);
  };
  if (std::ranges::any_of(lists[0].below, has_arrow) || names_output(lists[0].heading->text) ||
      std::ranges::none_of(plain_words(lists[0].heading->text), is_shared))
    return {};
  return lists;
}

std::vector<Lines> item_paragraphs(Lines lines) {
  std::vector<Lines> all;
  for (Lines paragraph : paragraphs_of(lines)) {
    const auto is_aside = [](const Line& line) {
      const Parts items = split_items(line.text);
      return (line.is_prose || is_caption(line.text)) && (items.empty() || !is_notation(items[0]));
    };
    while (!paragraph.empty() && is_aside(paragraph.front())) paragraph = paragraph.subspan(1);
    while (!paragraph.empty() && is_aside(paragraph.back()))
      paragraph = paragraph.first(paragraph.size() - 1);
    if (!std::ranges::all_of(paragraph, &Line::is_rule)) all.push_back(paragraph);
  }
  return all;
}

// A paragraph that opens with words is no more of the last list, unless it has words for inputs.
void end_at_closing_words(VerdictList& list) {
  bool has_items = false;
  for (const Lines paragraph : paragraphs_of(list.below)) {
    const Line& first = paragraph[0];
    const bool opens_with_words =
        (first.is_prose || is_title(first.text)) && is_letter(first.text[0]);
    if (opens_with_words && !has_items && !is_caption(first.text) && !first.text.ends_with('.'))
      return;
    if (opens_with_words && has_items) {
      list.below = {list.below.data(), paragraph.data()};
      return;
    }
    has_items |= first.is_data();
  }
}

// Questions give their inputs again as lists to copy, under a caption.
void end_at_other_notation(VerdictList& list) {
  const Line* item = nullptr;
  const Line* caption = nullptr;
  for (const Line& line : list.below) {
    if (line.is_blank()) continue;
    if (is_letter(line.text[0]) && trim(line.text).ends_with(':')) {
      caption = &line;
    } else if (item == nullptr) {
      if (line.is_data()) item = &line;
      caption = nullptr;
    } else if (caption != nullptr && line.text.starts_with('[') &&
               !is_among(trim(item->text)[0], "[({")) {
      list.below = {list.below.data(), caption};
      return;
    }
  }
}

// The inputs under "Don't care" or "Undefined" have no answer.
void end_at_open_cases(VerdictList& list) {
  const auto heads_them = [](const Line& line) {
    const std::string title = lowercase(trim_marks(line.text, "#*"));
    return title != trim_marks(line.text, "#*") &&
           (title.starts_with("don't care") || title.starts_with("undefined") ||
            title.starts_with("unspecified"));
  };
  list.below = {list.below.begin(), std::ranges::find_if(list.below, heads_them)};
}

// Grids stand a blank line apart; so may groups of inputs of one line each.
bool are_items_paragraphs(const std::vector<VerdictList>& lists, Doubts& doubts) {
  std::size_t count = 0;
  std::size_t tall = 0;
  std::size_t enclosed = 0;
  for (const VerdictList& list : lists) {
    for (const Lines paragraph : item_paragraphs(list.below)) {
      const auto groups = bracket_groups(paragraph);
      const Shape shape = shape_of(text_of(groups[0]));
      ++count;
      tall += groups.size() > 1;
      enclosed += groups.size() > 1 && (shape == Shape::quoted || shape == Shape::bracketed);
    }
  }
  if (count <= lists.size() || tall == 0) return false;
  // A list that is one ragged paragraph is no grid.
  const auto first = item_paragraphs(lists[0].below);
  const auto differ = [](const Line& one, const Line& next) {
    return one.text.size() != next.text.size();
  };
  const bool is_ragged = first.size() == 1 && first[0].size() > 2 &&
                         std::ranges::adjacent_find(first[0], differ) != first[0].end();
  const bool are_paragraphs =
      tall * 2 >= count && count >= lists.size() * 2 && enclosed < tall && !is_ragged;
  if (!are_paragraphs)
    doubts.add("each line was taken for an input, though blank lines group them");
  return are_paragraphs;
}

// With one run of numbers under each heading, each number is an input.
bool are_items_numbers(const std::vector<VerdictList>& lists) {
  return std::ranges::all_of(lists, [](const VerdictList& list) {
    const auto paragraphs = item_paragraphs(list.below);
    if (paragraphs.size() != (list.on_heading.empty() ? 1 : 0)) return false;
    const auto is_open = [](const Line& line) { return trim(line.text).ends_with(','); };
    if (!paragraphs.empty() &&
        !std::all_of(paragraphs[0].begin(), paragraphs[0].end() - 1, is_open))
      return false;
    const std::string text =
        paragraphs.empty() ? std::string(list.on_heading) : text_of(paragraphs[0]);
    const Parts items = split_items(text);
    const bool are_words = split_outside(text, ",").size() == items.size();
    return items.size() > 2 && (are_words || std::ranges::all_of(items, [](std::string_view item) {
                                  return is_notation(item);
                                }));
  });
}

// Whatever follows the last list would otherwise be read as more of it.
void drop_words_among_values(std::vector<Row>& rows) {
  const auto is_words = [](const Row& row) {
    const Parts items = split_items(row.inputs[0]);
    return items.empty() || (is_letter(items[0][0]) && !is_notation(items[0]));
  };
  const auto has_value = [](const Row& row) {
    const Parts items = split_items(row.inputs[0]);
    return !items.empty() && is_notation(items[0]);
  };
  if (std::ranges::count_if(rows, has_value) * 5 >= std::ssize(rows) * 4)
    std::erase_if(rows, is_words);
}

// What follows = shows why an input is true, if no false one has the sign.
void remove_proofs(Draft& draft) {
  const auto start_of_proof = [](const Row& row) {
    const std::string& input = row.inputs[0];
    const bool may_have_one = row.line == row.last_line && !is_letter(input[0]) &&
                              !holds(input, "//") && !holds(input, " #");
    return may_have_one ? Outline(input).text.find(" = ") : nowhere;
  };
  const bool are_proofs = std::ranges::none_of(draft.rows, [&](const Row& row) {
    return row.output == "false" && holds(row.inputs[0], "=");
  });
  for (Row& row : draft.rows) {
    const std::size_t start = start_of_proof(row);
    if (start == nowhere) continue;
    if (are_proofs) row.inputs[0].resize(start);
    draft.doubts.add(are_proofs ? "the end was taken for a comment"
                                : "what follows = may be a comment, and no part of the input",
                     row.line);
  }
}

}  // namespace

void draft_verdict_lists(Lines lines, Drafts& drafts) {
  auto lists = verdict_lists(lines, "");
  bool are_opposed = false;
  if (lists.empty()) {
    lists = verdict_lists(lines, denied_quality(lines));
    are_opposed = lists.size() != 2;
    if (are_opposed) lists = opposed_lists(lines);
  }
  for (VerdictList& list : lists) end_at_open_cases(list);
  if (lists.empty()) return;
  end_at_closing_words(lists.back());
  end_at_other_notation(lists.back());
  // A bare `True` after each input is its answer, and heads nothing.
  const auto is_answer = [](const VerdictList& list) {
    return !holds(list.heading->text, ":") && item_paragraphs(list.below).empty();
  };
  if (lists.size() > 2 && is_answer(lists.back())) return;
  Draft draft{"truthy", "inputs listed under Truthy and Falsy", 0.93};
  draft.input_notes = Notes::anywhere;
  if (are_opposed) {
    draft.trust = 0.62;
    draft.doubts.add("taken for the heading of the false cases", lists[1].heading->number);
  }
  const bool are_numbers = are_items_numbers(lists);
  const bool are_paragraphs = are_items_paragraphs(lists, draft.doubts);
  for (const VerdictList& list : lists) {
    const auto add = [&](std::string_view text, Lines item) {
      int weight = item.size();
      for (const std::string_view input : are_numbers ? split_items(text) : Parts{text}) {
        draft.rows.push_back({item.front().number,
                              item.back().number,
                              {std::string(input)},
                              list.truth ? "true" : "false",
                              weight});
        weight = 1;
      }
    };
    draft.heading_lines.push_back(list.heading->number);
    if (!list.on_heading.empty()) add(list.on_heading, {list.heading, 1});
    for (const Lines paragraph : item_paragraphs(list.below)) {
      for (const Lines item : are_paragraphs ? std::vector{paragraph} : bracket_groups(paragraph)) {
        if (are_paragraphs || !item[0].is_rule) add(text_of(item), item);
      }
    }
  }
  drop_words_among_values(draft.rows);
  remove_proofs(draft);
  if (std::ranges::all_of(lists, [&](const auto& list) { return list.truth == lists[0].truth; })) {
    draft.trust = 0.5;
    draft.doubts.add("only one of the true and false lists was found");
  }
  drafts.push_back(std::move(draft));
}

}  // namespace golfjudge::pasted
