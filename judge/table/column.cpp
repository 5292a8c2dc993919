#include "judge/table/column.hpp"

#include <algorithm>

#include "judge/table/bare_words.hpp"
#include "judge/table/cell.hpp"
#include "judge/table/loose_lists.hpp"
#include "judge/table/number_notations.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::pasted {
namespace {

bool has_thousands_commas(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.size() < 5 || text.size() % 4 == 0 || text[0] == '0') return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text.size() - at) % 4 == 0 ? text[at] != ',' : !is_digit(text[at])) return false;
  }
  return true;
}

void read_thousands(const Column& column, std::vector<TextCell>& cells, Doubts& doubts) {
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].shape == Shape::several && !has_thousands_commas(column[at].text)) return;
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].shape != Shape::several) continue;
    cells[at] = read_cell(replace_all(std::string(column[at].text), ",", ""));
    doubts.add("the commas were taken to mark thousands", column[at].line);
  }
}

// Powers are numbers if they are few, or too long to write out. Else the task may be to work them
// out.
void read_powers(const Column& column, std::vector<TextCell>& cells, Doubts& doubts) {
  constexpr std::ptrdiff_t most_powers = 20;
  constexpr std::size_t longest_plain_number = 8;
  const auto numbers = std::ranges::count(cells, Shape::number, &TextCell::shape);
  if (std::ssize(cells) - numbers > most_powers) return;
  const bool are_few = numbers * 2 >= std::ssize(cells);
  std::vector<std::pair<std::size_t, std::string>> powers;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].shape == Shape::number) continue;
    auto digits = power_digits(column[at].text);
    if (!digits || (!are_few && digits->size() <= longest_plain_number)) return;
    powers.emplace_back(at, std::move(*digits));
  }
  for (const auto& [at, digits] : powers) {
    cells[at] = read_cell(digits);
    doubts.add("the power was worked out as a number", column[at].line, Doubts::Reach::its_case);
  }
}

// Such as `±2.5` or `3*π/2`.
bool is_number_with_symbols(std::string_view text) {
  std::string rest(text);
  for (const char* symbol : {"±", "π", "√"}) rest = replace_all(rest, symbol, "");
  return rest.size() < text.size() && rest.find_first_not_of("0123456789.+-*/") == nowhere;
}

bool names_infinity(std::string_view text) {
  return text.size() < 10 && is_listed(lowercase(trim_marks(text, "+-")), "inf infinity ∞");
}

// Among lists with no brackets, the word `nothing` is a list of nothing.
void read_empty_lists(std::vector<TextCell>& cells) {
  const auto says_empty = [](const TextCell& cell) {
    return cell.shape == Shape::word && is_listed(lowercase(cell.value.text), "empty nothing");
  };
  const auto is_other_text = [&](const TextCell& cell) {
    return is_bare(cell.shape) && !says_empty(cell);
  };
  if (std::ranges::count(cells, Shape::several, &TextCell::shape) <=
      std::ranges::count_if(cells, is_other_text) * 2)
    return;
  for (TextCell& cell : cells) {
    if (says_empty(cell)) cell = read_cell("");
  }
}

void read_empty_maps(const Column& column, std::vector<TextCell>& cells) {
  const auto is_map = [](const TextCell& cell) { return cell.value.kind == Value::Kind::map; };
  if (std::ranges::none_of(cells, is_map)) return;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (column[at].text == "{}") cells[at].value.kind = Value::Kind::map;
  }
}

// No number is empty, so beside an empty cell `0010` and the rest are strings of digits.
bool holds_digit_strings(const std::vector<TextCell>& cells) {
  const auto is_digits = [](const TextCell& cell) {
    return cell.shape == Shape::empty ||
           (cell.shape == Shape::number && std::ranges::all_of(cell.value.text, is_digit));
  };
  return std::ranges::all_of(cells, is_digits) &&
         std::ranges::count(cells, Shape::empty, &TextCell::shape) > 0 &&
         std::ranges::any_of(cells, &Value::is_zero_padded, &TextCell::value);
}

// Quotes around text that is not escaped, such as "say "hi"" or "\".
void read_raw_quotes(const Column& column, std::vector<TextCell>& cells) {
  const auto is_wrapped = [](const ColumnEntry& entry) {
    const std::string_view text = entry.text;
    return text.size() > 1 && is_among(text[0], "\"'") && text.back() == text[0];
  };
  if (std::ranges::count_if(column, is_wrapped) * 2 <= std::ssize(column)) return;
  if (std::ranges::count(cells, Shape::quoted, &TextCell::shape) * 2 < std::ssize(cells)) return;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::string_view text = column[at].text;
    if (is_bare(cells[at].shape) && is_wrapped(column[at]))
      cells[at] = {Shape::quoted, Value::of(std::string(text.substr(1, text.size() - 2)))};
  }
}

// Beside `a"b"c`, the quotes of `"b"` are text too.
void read_quotes_as_text(const Column& column, std::vector<TextCell>& cells) {
  const auto has_inner_quotes = [](const TextCell& cell) {
    const std::string& text = cell.value.text;
    return is_bare(cell.shape) && std::ranges::count(text, '"') > 1;
  };
  const auto quoted = std::ranges::count(cells, Shape::quoted, &TextCell::shape);
  if (std::ranges::count_if(cells, has_inner_quotes) <= quoted) return;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].shape == Shape::quoted && !cells[at].value.text.empty())
      cells[at] = {Shape::text, Value::of(std::string(column[at].text))};
  }
}

// Beside "D:\docs", "C:\new" may hold no line break.
void doubt_escapes(const Column& column, const std::vector<TextCell>& cells, Doubts& doubts) {
  bool has_plain_backslash = false;
  std::vector<const ColumnEntry*> escaped;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::string_view text = column[at].text;
    if (cells[at].shape != Shape::quoted && cells[at].shape != Shape::bracketed) continue;
    for (std::size_t mark = text.find('\\'); mark < text.size() - 1;
         mark = text.find('\\', mark + 2)) {
      // Such as the \frac of LaTeX.
      if (is_among(text[mark + 1], "bfv") && mark + 3 < text.size() && is_letter(text[mark + 2]) &&
          is_letter(text[mark + 3]))
        doubts.add("a backslash was read as an escape, but may start a word", column[at].line);
      if (!is_among(text[mark + 1], "\\\"'nrtxu0abfve/")) {
        has_plain_backslash = true;
      } else if (escaped.empty() || escaped.back() != &column[at]) {
        escaped.push_back(&column[at]);
      }
    }
  }
  for (const ColumnEntry* entry : escaped) {
    if (has_plain_backslash)
      doubts.add("a backslash was read as an escape, though others in its column are not",
                 entry->line);
  }
}

// Next to `(()` or `a(b)`, `()` is no list either.
void read_brackets_as_text(const Column& column, std::vector<TextCell>& cells) {
  bool has_bracket_text = false;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::string_view text = column[at].text;
    if (cells[at].shape == Shape::bracketed && holds(text, ",")) return;
    has_bracket_text |= cells[at].shape == Shape::word && text.find_first_of("[](){}") != nowhere;
  }
  for (TextCell& cell : cells) {
    if (has_bracket_text && cell.shape == Shape::bracketed) cell.shape = Shape::word;
  }
}

void doubt_uneven_lists(const Column& column, const std::vector<TextCell>& cells, Doubts& doubts) {
  const bool has_lone_real = std::ranges::any_of(
      cells, [](const TextCell& cell) { return cell.value.kind == Value::Kind::real; });
  const auto is_flat = [](const TextCell& cell) {
    return cell.shape == Shape::several && !cell.value.items[0].is_list();
  };
  const bool are_most_flat = std::ranges::count_if(cells, is_flat) * 3 >= std::ssize(cells);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const auto& [text, line] = column[at];
    if (cells[at].shape != Shape::several) continue;
    if (has_lone_real && cells[at].value.items.size() == 2 && text.find_first_of(" .") == nowhere)
      doubts.add("read as a list, but the comma may be a decimal point", line);
    const auto& items = cells[at].value.items;
    const auto is_lone = [](const Value& item) { return item.is_list() && item.items.size() == 1; };
    if (holds(text, "(") && !holds(text, ",") && std::ranges::any_of(items, is_lone) &&
        std::ranges::any_of(items, &Value::is_number))
      doubts.add("read as a list, but may be text", line);
    if (are_most_flat && !is_flat(cells[at]))
      doubts.add("nested deeper than the rest of its column", line);
  }
}

// Where some cells are lists with no brackets, a lone item is a list too.
void promote_to_lists(const Column& column, std::vector<TextCell>& cells) {
  const auto depth_of = [](const Value& value) {
    int depth = 0;
    for (const Value* at = &value; at != nullptr && at->is_list(); ++depth)
      at = at->items.empty() ? nullptr : at->items.data();
    return depth;
  };
  int depth = 0;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const bool has_rows = cells[at].shape == Shape::bracketed && holds(column[at].text, ";") &&
                          !holds_string(cells[at].value);
    if (cells[at].shape == Shape::several || has_rows)
      depth = std::max(depth, std::min(depth_of(cells[at].value), 2));
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    TextCell& cell = cells[at];
    // Among matrices, a number on each line is a row of its own.
    if (depth == 2 && depth_of(cell.value) == 1 && cell.shape == Shape::several &&
        holds(column[at].text, "\n")) {
      for (Value& item : cell.value.items) item = Value::list({item});
    }
    if (cell.shape == Shape::empty && depth > 0) cell.value = Value::list({});
    if (cell.shape == Shape::empty || cell.shape == Shape::keyword || is_bare(cell.shape)) continue;
    if (cell.shape == Shape::bracketed && cell.value.items.empty()) continue;
    for (int has = depth_of(cell.value); has < depth; ++has) cell.value = Value::list({cell.value});
  }
}

// Numbers set out with extra spaces or ragged indents are a picture, whose spaces matter.
bool is_picture(const TextCell& cell, std::string_view text) {
  if (cell.shape != Shape::several || !holds(text, "\n")) return false;
  if (holds(text, "[ [ [") && !holds(text, ",")) return true;
  const auto& rows = cell.value.items;
  const auto is_ragged = [&](const Value& row) { return row.items.size() != rows[0].items.size(); };
  const bool is_indented = text.starts_with(' ') || holds(text, "\n ");
  const auto is_digit_row = [&](const Value& row) {
    return row.kind == Value::Kind::integer && row.text.size() == rows[0].text.size() &&
           (row.text.size() > 4 ||
            (row.text.size() > 1 && row.text.find_first_not_of("01") == nowhere));
  };
  const bool has_digit_rows =
      std::ranges::any_of(rows, &Value::is_zero_padded) || std::ranges::all_of(rows, is_digit_row);
  const auto is_wider = [&](const Value& row) { return row.text.size() != rows[0].text.size(); };
  return has_digit_rows || (is_indented && (std::ranges::any_of(rows, is_ragged) ||
                                            std::ranges::any_of(rows, is_wider)));
}

// Beside a picture, numbers on several lines are one too.
void read_pictures(const Column& column, std::vector<TextCell>& cells) {
  bool has_picture = false;
  for (std::size_t at = 0; at < cells.size(); ++at)
    has_picture |= is_picture(cells[at], column[at].text);
  for (std::size_t at = 0; has_picture && at < cells.size(); ++at) {
    const bool is_word_a_line = holds(column[at].text, "\n") && !holds(column[at].text, " ") &&
                                !holds(column[at].text, ",");
    if (is_picture(cells[at], column[at].text) ||
        (cells[at].shape == Shape::several && is_word_a_line))
      cells[at] = {Shape::text, Value::of(std::string(column[at].text))};
  }
}

// `ab, cd` and `1/2, 3` are lists, if no cell of the column has a space elsewhere.
void read_word_lists(const Column& column, std::vector<TextCell>& cells, Doubts& doubts) {
  std::size_t lists = 0;
  bool has_words = false;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const Parts items = split_outside(column[at].text, ", ");
    const auto is_phrase = [](std::string_view item) { return shape_of(item) == Shape::text; };
    const auto is_lone_bracket = [](std::string_view item) {
      return !holds_letter(item) && !holds_digit(item) && item.find_first_of("[](){}") != nowhere &&
             !is_notation(item);
    };
    if (std::ranges::any_of(items, is_phrase) || std::ranges::any_of(items, is_lone_bracket) ||
        (holds(column[at].text, "\n") && is_bare(cells[at].shape)))
      return;
    lists += items.size() > 1;
    has_words |= items.size() > 1 && is_bare(cells[at].shape);
  }
  if (!has_words || lists < 2 || lists * 2 < cells.size()) return;
  doubts.add("words with commas between them were read as lists, not as text");
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (!is_bare(cells[at].shape)) continue;
    cells[at] = {Shape::several, Value::list({})};
    for (const std::string_view item : split_outside(column[at].text, ", "))
      cells[at].value.items.push_back(read_cell(item).value);
  }
}

}  // namespace

void remove_common_prefix(Column& column, const Parts& prefixes) {
  for (const std::string_view prefix : prefixes) {
    const auto has_it = [&](const ColumnEntry& entry) {
      return entry.text.starts_with(prefix) && !holds(entry.text, "\n");
    };
    if (!std::ranges::all_of(column, has_it)) continue;
    for (ColumnEntry& entry : column) entry.text = trim(entry.text.substr(prefix.size()));
  }
}

std::vector<Value> column_values(const Column& column, Doubts& doubts) {
  std::vector<TextCell> cells;
  cells.reserve(column.size());
  for (const ColumnEntry& entry : column) cells.push_back(read_cell(entry.text));
  read_pictures(column, cells);
  read_powers(column, cells, doubts);
  read_bare_words(column, cells, doubts);
  read_loose_lists(column, cells);
  read_empty_lists(cells);
  read_empty_maps(column, cells);
  read_brackets_as_text(column, cells);
  doubt_escapes(column, cells, doubts);
  read_raw_quotes(column, cells);
  read_quotes_as_text(column, cells);
  read_word_lists(column, cells, doubts);
  const auto count = [&](Shape shape) {
    return std::ranges::count(cells, shape, &TextCell::shape);
  };
  const auto bare = count(Shape::word) + count(Shape::text);
  const auto filled = std::ssize(cells) - count(Shape::empty);
  const auto enclosed = count(Shape::quoted) + count(Shape::bracketed);
  const bool has_odd_ones = bare > 0 && bare * 3 <= filled;
  const bool has_reals = std::ranges::any_of(cells, [](const TextCell& cell) {
    return cell.value.kind == Value::Kind::real || names_infinity(cell.value.text);
  });
  // A few words do not make text of lists or of measurements.
  const bool are_mostly_values = has_odd_ones && (has_reals || count(Shape::bracketed) > 0 ||
                                                  count(Shape::several) * 2 >= filled);
  const bool is_text =
      (bare > 0 && enclosed * 2 < filled && !are_mostly_values) || holds_digit_strings(cells);
  const bool has_quoted_text = count(Shape::quoted) > 0 && is_text;
  const bool takes_blanks = bare + count(Shape::quoted) + count(Shape::several) > 0;
  if (bare == 0) read_thousands(column, cells, doubts);
  if (!is_text) {
    doubt_uneven_lists(column, cells, doubts);
    promote_to_lists(column, cells);
  }
  std::vector<Value> values;
  values.reserve(cells.size());
  for (std::size_t at = 0; at < cells.size(); ++at) {
    TextCell& cell = cells[at];
    const auto& [text, line] = column[at];
    if (is_bare(cell.shape) && (has_odd_ones || !is_text))
      doubts.add(is_text ? "for this text, all of its column was read as text"
                         : "read as text, unlike the rest of its column",
                 line);
    if (is_bare(cell.shape) && is_number_with_symbols(text))
      doubts.add("read as text, but may stand for a number", line);
    if (cell.shape == Shape::empty && !takes_blanks && text.empty())
      doubts.add("a blank among values that are not text", line);
    const auto is_digit_group = [](const Value& item) {
      return item.is_zero_padded() && item.text.size() == 3;
    };
    if (cell.shape == Shape::several && !holds(text, ",") &&
        std::ranges::any_of(cell.value.items, is_digit_group) &&
        cell.value.items[0].text.size() != 3)
      doubts.add("the spaces may only group the digits of one number", line);
    if (holds(text, "\x1b[")) doubts.add("holds a terminal's colour codes", line);
    if (has_quoted_text && cell.shape == Shape::quoted && !cell.value.text.empty())
      doubts.add("the quotes were taken off, though its column has bare text", line);
    if (is_text && cell.shape == Shape::bracketed && holds(text, ","))
      doubts.add("read as text like the rest of its column, not as a list", line);
    const bool is_as_written = is_text && cell.shape != Shape::empty && cell.shape != Shape::quoted;
    values.push_back(is_as_written ? Value::of(std::string(text)) : std::move(cell.value));
  }
  return values;
}

}  // namespace golfjudge::pasted
