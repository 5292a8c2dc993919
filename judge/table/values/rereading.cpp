#include "judge/table/values/entries.hpp"
#include "judge/table/values/numbers.hpp"

namespace golfjudge::pasted {
namespace {

// Numbers set out with extra spaces or ragged indents are a picture, whose spaces matter.
bool is_picture(const ColumnEntry& entry) {
  const std::string_view text = entry.text;
  if (!entry.is(Shape::several) || !is_tall(text)) return false;
  if (holds(text, "[ [ [") && !holds(text, ",")) return true;
  const auto& rows = entry.value.items;
  const auto is_ragged = [&](const Value& row) {
    return row.items.size() != rows[0].items.size() || row.text.size() != rows[0].text.size();
  };
  const auto is_digit_row = [&](const Value& row) {
    return row.kind == Value::Kind::integer && !is_ragged(row) &&
           (row.text.size() > 4 ||
            (row.text.size() > 1 && row.text.find_first_not_of("01") == nowhere));
  };
  const Parts lines = split_lines(text);
  const auto is_as_wide = [&](std::string_view line) { return line.size() == lines[0].size(); };
  const bool is_hollow = holds(text, "  ") && all_of(lines, is_as_wide);
  const bool is_indented = text.starts_with(' ') || holds(text, "\n ");
  return any_of(rows, &Value::is_zero_padded) || all_of(rows, is_digit_row) ||
         ((is_indented || is_hollow) && any_of(rows, is_ragged));
}

// Beside a picture, a number on each line is one too.
void read_pictures(ColumnEntries& entries) {
  if (none_of(entries, is_picture)) return;
  for (ColumnEntry& entry : entries) {
    if (is_picture(entry) ||
        (entry.is(Shape::several) && is_tall(entry.text) && !holds_one_of(entry.text, " ,")))
      entry.read_as_written();
  }
}

// Powers are numbers if they are few, or too long to write out. Else the task may be to work them
// out.
void read_powers(ColumnEntries& entries, Doubts& doubts) {
  constexpr std::ptrdiff_t most_powers = 20;
  constexpr std::size_t longest_plain_number = 8;
  const auto powers = std::ssize(entries) - count_shape(entries, Shape::number);
  const auto is_fit = [&](const ColumnEntry& entry) {
    if (entry.is(Shape::number)) return true;
    const auto digits = power_digits(entry.text);
    return digits && (powers * 2 <= std::ssize(entries) || digits->size() > longest_plain_number);
  };
  if (powers > most_powers || !all_of(entries, is_fit)) return;
  for (ColumnEntry& entry : entries) {
    if (entry.is(Shape::number)) continue;
    entry.read_as(parse(*power_digits(entry.text)));
    doubts.of_case("the power was worked out as a number", entry.text.line);
  }
}

using WordReader = std::optional<Value> (*)(std::string_view word);

std::optional<Value> prefixed_number(std::string_view word) {
  const auto digits = prefixed_digits(word);
  return digits ? Value::number(*digits) : std::nullopt;
}

std::optional<Value> spelled_truth(std::string_view word) {
  const auto truth = truth_word(word);
  return truth ? std::optional(Value::boolean(*truth)) : std::nullopt;
}

bool replace_words(Value& value, WordReader read) {
  if (!value.is_string())
    return all_of(value.items, [&](Value& item) { return replace_words(item, read); });
  auto meant = read(value.text);
  if (meant) value = std::move(*meant);
  return meant.has_value();
}

bool has_words(const ColumnEntry& entry) {
  return !entry.is(Shape::empty) && entry.value.holds(&Value::is_string);
}

// Gives words with no quotes their values, at any depth, if `read` knows them all. Says whether it
// did.
bool read_bare_words(ColumnEntries& entries, WordReader read) {
  if (none_of(entries, has_words)) return false;
  ColumnEntries changed;
  for (const ColumnEntry& entry : entries) {
    ColumnEntry& copy = changed.emplace_back(entry);
    if (copy.is(Shape::empty)) continue;
    if (holds_one_of(copy.text, "\"'\n")) return false;
    if (const Parts items = split_items(copy.text); copy.is_bare() && items.size() > 1) {
      copy.read_as({Shape::several, Value::list({})});
      for (const std::string_view item : items) copy.value.items.push_back(Value::word(item));
    }
    if (!replace_words(copy.value, read)) return false;
    if (copy.is_bare()) copy.shape = copy.value.is_number() ? Shape::number : Shape::keyword;
  }
  entries = std::move(changed);
  return true;
}

bool is_one_list(const Text& text) {
  return is_among(initial(text), "[{") && text.outside().find_first_of("]}") == text.size() - 1;
}

// Each level is scanned anew, so only a few are.
Value parted_at_commas(const Text& text, int levels = 4) {
  if (!is_one_list(text) || levels == 0) return parse(text).value;
  Value list = Value::list({});
  for (const std::string_view item : split_outside(inside_of(text), ",")) {
    if (!item.empty()) list.items.push_back(parted_at_commas(item, levels - 1));
  }
  return list;
}

// In a column of lists such as `[red fox, abs(x)]`, only commas part the items.
void read_loose_lists(ColumnEntries& entries) {
  const auto is_plain_list = [](const Text& text) {
    return is_one_list(text) && !holds_any(text, {"\"", "'", ":", ";", "=>"});
  };
  if (none_of(entries, has_words) || count_shape(entries, Shape::bracketed) == 0 ||
      !all_of(entries, is_plain_list, &ColumnEntry::text) ||
      share(entries, [](const ColumnEntry& entry) { return holds(entry.text, ","); }) < 0.5)
    return;
  for (ColumnEntry& entry : entries) {
    if (has_words(entry)) entry.read_as({Shape::bracketed, parted_at_commas(entry.text)});
  }
}

// Among lists with no brackets the word `nothing` is a list of nothing, and among maps `{}` is one.
void read_empty_ones(ColumnEntries& entries, Doubts& doubts) {
  const auto says_empty = [](const ColumnEntry& entry) {
    return entry.is(Shape::word) && spells(entry.text, "empty nothing");
  };
  const auto other_text = count_if(entries, &Parsed::is_bare) - count_if(entries, says_empty);
  const bool are_lists = count_shape(entries, Shape::several) > other_text * 2;
  const auto is_ascii = [](const ColumnEntry& entry) {
    return all_of(entry.text, [](char c) { return static_cast<unsigned char>(c) < 128; });
  };
  const bool is_rest_ascii = count_if(entries, is_ascii) + 1 == std::ssize(entries);
  const bool has_maps = any_of(
      entries, [](const ColumnEntry& entry) { return entry.value.kind == Value::Kind::map; });
  for (ColumnEntry& entry : entries) {
    if (are_lists && says_empty(entry)) entry.read_as(parse(""));
    if (is_rest_ascii && entries.size() > 3 && entry.text == "ε") {
      entry.read_as(parse(""));
      doubts.of_case("the ε was taken for an empty text", entry.text.line);
    }
    if (has_maps && entry.text == "{}") entry.value.kind = Value::Kind::map;
  }
}

// Next to `(()` or `a(b)`, `()` is no list either.
void read_brackets_as_text(ColumnEntries& entries) {
  const auto is_plainly_list = [](const ColumnEntry& entry) {
    return entry.is(Shape::bracketed) && holds(entry.text, ",");
  };
  const auto is_bracket_text = [](const ColumnEntry& entry) {
    return entry.is(Shape::word) && holds_one_of(entry.text, "[](){}");
  };
  if (any_of(entries, is_plainly_list) || none_of(entries, is_bracket_text)) return;
  for (ColumnEntry& entry : entries) {
    if (entry.is(Shape::bracketed)) entry.shape = Shape::word;
  }
}

// Beside "D:\docs", "C:\new" may hold no line break.
void doubt_escapes(const ColumnEntries& entries, Doubts& doubts) {
  bool has_plain_backslash = false;
  std::vector<int> escaped;
  for (const ColumnEntry& entry : entries) {
    const Cell& text = entry.text;
    if (!entry.is_enclosed()) continue;
    for (std::size_t at = text.find('\\'); at < text.size() - 1; at = text.find('\\', at + 2)) {
      // Such as the \frac of LaTeX.
      if (is_among(text[at + 1], "bfv") && leading_letters(text.substr(at + 1, 3)).size() == 3)
        doubts.of_case("a backslash was read as an escape, but may start a word", text.line);
      const bool is_escape = is_among(text[at + 1], "\\\"'nrtxu0abfve/");
      if (is_escape) escaped.push_back(text.line);
      has_plain_backslash |= !is_escape;
    }
  }
  if (!has_plain_backslash) return;
  for (const int line : escaped)
    doubts.of_case("a backslash was read as an escape, though others in its column are not", line);
}

// Quotes may stand around text that is not escaped, as in "say "hi"". Or they may be text
// themselves, as those of `"b"` are beside `a"b"c`.
void read_unescaped_quotes(ColumnEntries& entries) {
  const auto is_wrapped = [](const ColumnEntry& entry) {
    return stands_between(entry.text, '"', '"') || stands_between(entry.text, '\'', '\'');
  };
  if (share(entries, is_wrapped) > 0.5 &&
      count_shape(entries, Shape::quoted) * 2 >= std::ssize(entries)) {
    for (ColumnEntry& entry : entries) {
      if (entry.is_bare() && is_wrapped(entry))
        entry.read_as({Shape::quoted, Value::of(std::string(inside_of(entry.text)))});
    }
  }
  const auto has_inner_quotes = [](const ColumnEntry& entry) {
    return entry.is_bare() && std::ranges::count(entry.value.text, '"') > 1;
  };
  if (count_if(entries, has_inner_quotes) <= count_shape(entries, Shape::quoted)) return;
  for (ColumnEntry& entry : entries) {
    if (entry.is(Shape::quoted) && !entry.value.text.empty()) entry.read_as_written();
  }
}

// `ab, cd` and `1/2, 3` are lists, if no cell of the column has a space elsewhere.
void read_word_lists(ColumnEntries& entries, Doubts& doubts) {
  const auto has_items = [](const ColumnEntry& entry) {
    return holds(entry.text, ", ") && holds(entry.text.outside(), ", ");
  };
  const auto is_unfit_item = [](const Text& item) {
    return item.shape() == Shape::text ||
           (!holds_letter_or_digit(item) && holds_one_of(item, "[](){}") && !is_notation(item));
  };
  const auto is_unfit = [&](const ColumnEntry& entry) {
    return (entry.is_bare() && is_tall(entry.text)) ||
           any_of(split_outside(entry.text, ", "), is_unfit_item);
  };
  if (none_of(entries,
              [&](const ColumnEntry& entry) { return entry.is_bare() && has_items(entry); }) ||
      count_if(entries, has_items) < 2 || share(entries, has_items) < 0.5 ||
      any_of(entries, is_unfit))
    return;
  doubts.add("words with commas between them were read as lists, not as text");
  for (ColumnEntry& entry : entries) {
    if (!entry.is_bare()) continue;
    entry.read_as({Shape::several, Value::list({})});
    for (const std::string_view item : split_outside(entry.text, ", "))
      entry.value.items.push_back(parse(item).value);
  }
}

}  // namespace

void reread_among_others(ColumnEntries& entries, Doubts& doubts) {
  read_pictures(entries);
  read_powers(entries, doubts);
  if (read_bare_words(entries, prefixed_number))
    doubts.add("what starts with 0x or 0b was read as a number, not as text");
  read_bare_words(entries, spelled_truth);
  read_loose_lists(entries);
  read_empty_ones(entries, doubts);
  read_brackets_as_text(entries);
  doubt_escapes(entries, doubts);
  read_unescaped_quotes(entries);
  read_word_lists(entries, doubts);
}

}  // namespace golfjudge::pasted
