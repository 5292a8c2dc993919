// Finds the text that a question with no input asks for: the block under "Print this:".

#include <fmt/format.h>

#include "judge/table/page/blocks.hpp"
#include "judge/table/question/question.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge::pasted {
namespace {

constexpr WordSet verbs_of_printing =
    "print prints printing output outputs outputting display displays produce produces generate "
    "generates draw draws writes return returns";

bool announces_output(const Sentence& sentence) {
  constexpr std::size_t reach = 7;
  const bool points_ahead = sentence.has("following below follows") ||
                            ends_in_colon(*sentence.line) || sentence.has_pair("this", 1, "exact");
  const bool ends_in_verb = sentence.is_at(sentence.words.size() - 1, "prints outputs returns") &&
                            sentence.has("write task");
  return points_ahead &&
         (ends_in_verb || spells(sentence.text, "print:") ||
          sentence.has_pair(verbs_of_printing, reach,
                            "following this these exact exactly below")) &&
         !sentence.has_pair("with does of to in", 2, "following") &&
         !sentence.has("rules properties format not t");
}

bool asks_for_a_quine(const Sentence& sentence) {
  const std::size_t last = sentence.words.size() - 1;
  if (sentence.is_at(last, "quine"))
    return sentence.has_pair("write make create", 4, "quine") &&
           sentence.is_at(last - 1, "a proper");
  const std::size_t own = sentence.place_of("own");
  return sentence.is_at(own - 2, verbs_of_printing) && sentence.is_at(own + 1, "source code") &&
         sentence.is_at(last, "source code") && last <= own + 2 &&
         sentence.has("write task challenge") && !sentence.has("not t");
}

std::string lines_of_block(Lines block, std::size_t indent = 0) {
  std::string text;
  for (const Line& line : block)
    text.append(line.text.substr(std::min(indent, line.text.size()))) += '\n';
  return text;
}

// Up to its first row of dots, or to those that end it.
std::optional<std::string> start_before_dots(Lines block, std::size_t indent) {
  const auto is_gap = [](const Line& line) {
    return trim_marks(line.text, ".[]()").size() <= 3 && holds_any(line.text, {"...", "…", "⋮"}) &&
           !holds_letter_or_digit(line.text);
  };
  const auto gap = find_if(block, is_gap);
  std::string text(trim_end(lines_of_block({block.begin(), gap}, indent)));
  // In a picture, dots are dots.
  if (!holds_letter_or_digit(text)) return std::nullopt;
  if (gap != block.end()) return text;
  if (!text.ends_with("...") && !text.ends_with("…")) return std::nullopt;
  text.resize(text.size() - 3);
  return text.substr(0, text.find_last_not_of("., \n") + 1);
}

// Where a browser's copy leaves it open which lines are the block.
std::function<bool(std::string_view)> test_for_other_blocks(Lines page) {
  std::vector<bool> may_part{true};  // before each line, and after the last
  for (const Line& line : page.subspan(1)) {
    const Line& above = *(&line - 1);
    may_part.push_back(!line.is_data() || line.is_heading() || !above.is_data() ||
                       (holds_long_word(line.text) && !holds_long_word(above.text)));
  }
  may_part.push_back(true);
  return [may_part, text = "\n" + tidy_lines(lines_of_block(page))](std::string_view output) {
    const std::string wanted = "\n" + tidy_lines(output);
    const std::size_t at = trim(output).empty() ? nowhere : text.find(wanted);
    if (at == nowhere) return false;
    const auto first = std::ranges::count(text.substr(0, at), '\n');
    return may_part[first] && may_part[first + std::ranges::count(wanted, '\n') - 1];
  };
}

void add_freedoms_of_text(const Sentences& sentences, Lines block, Freedoms& freedoms) {
  const auto frees_spelling = [](const Sentence& sentence) {
    return sentence.has("leading extra case uppercase lowercase") && !sentence.has("not no t") &&
           sentence.has("may can allowed fine acceptable optional insensitive either");
  };
  if (any_of(sentences, frees_spelling)) freedoms.comparisons.emplace_back("words");
  const auto has_numbers_only = [](const Line& line) { return !holds_letter(line.text); };
  if (all_of(block, has_numbers_only) && holds_digit(block[0].text) &&
      none_of(sentences, [](const Sentence& one) { return one.has("exact exactly"); }))
    freedoms.comparisons.emplace_back("value");
}

bool allows_changes(const Sentences& sentences) {
  return any_of(sentences, [](const Sentence& sentence) {
    return sentence.has_pair("may can should", 2, "replace replaced substitute change");
  });
}

// An example follows its input, and a template has parts to fill in.
bool may_show_only_an_example(const Sentence& announcing, Lines page, const Sentences& sentences) {
  const auto is_shown_data = [](const Line& line) {
    return line.is_data() && !line.is_heading() && word_count(line.text) < 4;
  };
  const bool has_condition =
      announcing.has("if when") && !announcing.has_pair("when", 1, "run executed");
  if (has_condition || announcing.has("example sample resemble similar") ||
      allows_changes(sentences))
    return true;
  return !announcing.has("exact exactly") &&
         (announcing.has("like") || any_of(page.first(announcing.line->number - 1), is_shown_data));
}

// A picture that a copy has lost leaves its caption, and then more of the question.
bool states_rules(Lines block) {
  return any_of(block, [](const Line& line) {
    return line.is_prose && !line.is_fenced && mentions(line.text, "must should");
  });
}

Table table_of_block(const Sentence& announcing, Lines block, const Sentences& sentences) {
  // Markdown sets code apart by four spaces, and a picture may have as many of its own.
  constexpr std::size_t code_indent = 4;
  const bool is_indented = all_of(block, [](const Line& line) {
    return line.is_blank() || (line.text.starts_with("    ") && !line.is_fenced);
  });
  const auto start = announcing.has("exact exactly")
                         ? std::nullopt
                         : start_before_dots(block, is_indented ? code_indent : 0);
  const auto never_ends = [](const Sentence& sentence) {
    return sentence.has("forever infinitely indefinitely endlessly infinite");
  };
  const bool is_endless = start && any_of(sentences, never_ends);
  const std::string place =
      block.size() == 1 ? fmt::format("line {}", block[0].number)
                        : fmt::format("lines {}-{}", block.front().number, block.back().number);
  Table table = table_of_output(start.value_or(lines_of_block(block)),
                                fmt::format("no input, and {} as {}", place,
                                            is_endless ? "the start of an endless output"
                                            : start    ? "a part of the output"
                                                       : "the output"));
  table.cases[0].line = block[0].number;
  table.shown = is_endless ? Table::Shown::start_of_endless
                : start    ? Table::Shown::start
                           : Table::Shown::whole;
  if (!start && is_indented)
    table.cases[0].other_outputs = {
        Value::of(std::string(trim_end(lines_of_block(block, code_indent))))};
  return table;
}

// The longest run of lines with no words of the question among them, if it has several, or is
// the only one and the numbers that are asked for.
Lines tallest_block(Lines page) {
  constexpr std::size_t fewest_lines = 3;
  Lines tallest;
  int blocks = 0;
  for (auto start = page.begin(); start != page.end();) {
    const auto end = find_if(start, page.end(), [&](const Line& line) {
      // Far down a list of words, a few more in lower case are no sentence of the question.
      const auto is_lower = [](const Line& one) {
        return initial(one.text) != to_upper(initial(one.text));
      };
      const bool goes_on = &line - &*start >= 5 && all_of(&line - 5, &line + 1, is_lower);
      return (line.is_prose && !goes_on) || line.is_heading() || line.is_program;
    });
    Lines block = without_closing_words(without_blank_ends({start, end}));
    blocks += block.empty() ? 0 : 1;
    // A few words, a blank line off a drawing, are more of the question.
    const auto parts = paragraphs_of(block);
    const auto is_words = [](Lines part) {
      return part.size() == 1 && is_letter(part[0].text[0]) && is_phrase(part[0].text);
    };
    if (parts.size() > 1 && is_words(parts.back()))
      block = spanning(parts[0], parts[parts.size() - 2]);
    if (block.size() > tallest.size()) tallest = block;
    start = end == page.end() ? end : end + 1;
  }
  if (tallest.size() >= fewest_lines) return tallest;
  const Lines above = blocks == 1 ? without_blank_ends({page.data(), tallest.data()}) : Lines();
  const bool is_asked_for = !above.empty() &&
                            (mentions(above.back().text, verbs_of_printing) ||
                             mentions(above.back().text, "complete full")) &&
                            !mentions(above.back().text, "example here") &&
                            is_figures(tallest[0].text);
  return is_asked_for ? tallest : Lines();
}

// Sentences look like more of the question, unless its one colon sets them off and they say nothing
// of it.
Lines verse_under_a_colon(Lines page) {
  constexpr std::size_t fewest_lines = 3;
  const auto sets_off = [](const Line& line) {
    return !line.is_fenced && ends_in_colon(line) && topic_headed_by(line.text) == Topic::none;
  };
  if (count_if(page, sets_off) != 1) return {};
  const Lines block = block_under(*find_if(page, sets_off), page);
  return block.size() >= fewest_lines ? block : Lines();
}

}  // namespace

std::optional<Table> table_of_shown_block(const Question& question) {
  const auto& [page, sentences, freedoms] = question;
  if (!freedoms.lacks_input) return std::nullopt;
  const Lines block =
      std::ranges::max(tallest_block(page), verse_under_a_colon(page), {}, &Lines::size);
  if (block.empty()) return std::nullopt;
  const auto asks = find_if(sentences, [&](const Sentence& one) {
    return one.has(verbs_of_printing) ||
           (ends_in_colon(*one.line) && line_under(*one.line, question.page) == block.data() &&
            !holds_letter(block[0].text) && block.size() > 5);
  });
  if (asks == sentences.end()) return std::nullopt;
  Table table = table_of_block(*asks, block, sentences);
  table.is_unannounced = none_of(sentences, [&](const Sentence& one) {
    const bool sets_the_task = one.has_pair("task challenge", 3, verbs_of_printing) &&
                               ends_in_colon(*one.line) && !one.has("like example such would if") &&
                               line_under(*one.line, question.page) == block.data();
    return sets_the_task ||
           (one.has_pair(verbs_of_printing, 2, "above") && one.has("exact exactly pattern text"));
  });
  table.layout_is_unsure = freedoms.chance || allows_changes(sentences);
  table.may_have_input = !freedoms.denies_input;
  table.freedoms = freedoms;
  add_freedoms_of_text(sentences, block, table.freedoms);
  table.shows_elsewhere = test_for_other_blocks(page);
  return table;
}

std::optional<Table> table_of_asked_output(const Question& question) {
  const auto& [page, sentences, freedoms] = question;
  if (freedoms.lacks_input && any_of(sentences, asks_for_a_quine)) {
    Table table = table_of_output("", "no input, and its own code");
    table.shown = Table::Shown::own_code;
    table.freedoms = freedoms;
    return table;
  }
  for (const Sentence& sentence : sentences) {
    // No other words are so sure that they outweigh the mention of an input.
    if (!freedoms.lacks_input && !sentence.has_pair("this", 1, "exact")) continue;
    const auto& label = sentence.line->label;
    const bool is_labelled =
        freedoms.denies_input && label && label->role == Role::out && label->rest.empty();
    const Lines block =
        announces_output(sentence) || is_labelled ? block_under(*sentence.line, page) : Lines();
    // Without a colon, sentences under it are only more of the question.
    const bool sets_off =
        holds(sentence.line->text, ":") ||
        (sentence.has_pair("following", 1, "text lyrics poem song") && block.size() > 3);
    if (block.empty() || (opens_as_verse(block) && (is_labelled || !sets_off))) continue;
    const bool is_exact = sentence.has("exact exactly");
    if (!is_exact && !freedoms.denies_input && all_of(block, &Line::has_arrow)) continue;
    Table table = table_of_block(sentence, block, sentences);
    table.layout_is_unsure =
        may_show_only_an_example(sentence, page, sentences) || (!is_exact && states_rules(block));
    table.may_have_input = !freedoms.denies_input && !(is_exact && freedoms.lacks_input);
    table.freedoms = freedoms;
    add_freedoms_of_text(sentences, block, table.freedoms);
    if (!block[0].is_fenced) table.shows_elsewhere = test_for_other_blocks(page);
    return table;
  }
  return std::nullopt;
}

}  // namespace golfjudge::pasted
