#include "reference/core/literal.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "reference/core/encoding.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct Enclosure {
  std::string_view opening;
  std::string_view closing;
};

constexpr std::array<Enclosure, 3> brackets{{{"[", "]"}, {"(", ")"}, {"{", "}"}}};
constexpr std::array<Enclosure, 5> quotes{
    {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}}};

class LiteralReader {
 public:
  explicit LiteralReader(std::string_view text, Value::Kind empty_braces = Value::Kind::list)
      : rest(text), empty_braces_(empty_braces) {}

  std::optional<Value> value(int depth, bool may_be_key = false) {
    skip_space();
    for (const Enclosure& pair : brackets) {
      if (take(pair.opening)) return depth < deepest_value ? items(pair, depth + 1) : std::nullopt;
    }
    for (const Enclosure& pair : quotes) {
      if (take(pair.opening)) return quoted(pair.closing);
    }
    std::size_t length = 0;
    while (length < rest.size() && !ends_word(rest.substr(length), may_be_key)) ++length;
    if (length == 0) return std::nullopt;
    const std::string_view word = rest.substr(0, length);
    rest.remove_prefix(length);
    return Value::word(word);
  }

  std::string_view rest;
  bool has_read_a_key = false;
  bool has_read_empty_braces = false;

 private:
  const Value::Kind empty_braces_;

  static bool ends_word(std::string_view at, bool may_be_key) {
    return is_space(at[0]) || std::string_view(",;[](){}").find(at[0]) != std::string_view::npos ||
           (may_be_key && (at[0] == ':' || at.starts_with("=>")));
  }

  void skip_space() {
    while (!rest.empty() && is_space(rest[0])) rest.remove_prefix(1);
  }

  bool take(std::string_view mark) {
    const bool is_there = rest.starts_with(mark);
    if (is_there) rest.remove_prefix(mark.size());
    return is_there;
  }

  std::optional<Value> items(const Enclosure& pair, int depth) {
    const bool may_be_map = pair.opening == "{";
    Value all{Value::Kind::list};
    for (skip_space(); !take(pair.closing); skip_space()) {
      auto item = value(depth, may_be_map);
      if (!item) return std::nullopt;
      skip_space();
      const bool is_key = may_be_map && (take(":") || take("=>"));
      if (is_key && all.items.empty()) all.kind = Value::Kind::map;
      if (is_key != (all.kind == Value::Kind::map)) return std::nullopt;
      if (is_key) {
        has_read_a_key = true;
        auto mapped = value(depth);
        if (!mapped) return std::nullopt;
        all.items.push_back(Value::list({}));
        all.items.back().items.push_back(std::move(*item));
        all.items.back().items.push_back(std::move(*mapped));
      } else {
        all.items.push_back(std::move(*item));
      }
      skip_space();
      if (!take(",")) take(";");
    }
    if (may_be_map && all.items.empty()) {
      has_read_empty_braces = true;
      all.kind = empty_braces_;
    }
    return all;
  }

  std::optional<Value> quoted(std::string_view closing) {
    std::string bytes;
    while (!take(closing)) {
      if (rest.empty()) return std::nullopt;
      if (rest[0] == '\\' && take_escape(bytes)) continue;
      bytes += rest[0];
      rest.remove_prefix(1);
    }
    return Value::of(std::move(bytes));
  }

  // A backslash before anything else is itself, as in Python.
  bool take_escape(std::string& bytes) {
    constexpr std::string_view letters = "nrtbfv\\\"'`";
    constexpr std::string_view meanings = "\n\r\t\b\f\v\\\"'`";
    if (const auto at = rest.size() > 1 ? letters.find(rest[1]) : letters.size();
        at < letters.size()) {
      bytes += meanings[at];
      rest.remove_prefix(2);
      return true;
    }
    auto code = take_code("\\x", 2);
    if (!code) code = take_code("\\u", 4);
    if (!code) return false;
    if (const auto low = *code >> 10 == 0x36 ? take_code("\\u", 4) : std::nullopt)
      code = 0x10000 + ((*code & 0x3FF) << 10) + (*low & 0x3FF);
    append_utf8(bytes, *code);
    return true;
  }

  std::optional<std::uint32_t> take_code(std::string_view mark, std::size_t digits) {
    if (!rest.starts_with(mark) || rest.size() < mark.size() + digits) return std::nullopt;
    std::uint32_t code = 0;
    const char* end = rest.data() + mark.size() + digits;
    if (std::from_chars(end - digits, end, code, 16).ptr != end) return std::nullopt;
    rest.remove_prefix(mark.size() + digits);
    return code;
  }
};

void print_quoted(std::string_view bytes, std::string& printed) {
  printed += '"';
  for (const char c : bytes) {
    if (c == '"' || c == '\\') printed += '\\';
    if (static_cast<unsigned char>(c) >= ' ') {
      printed += c;
    } else {
      printed += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", +c);
    }
  }
  printed += '"';
}

void print_value(const Value& value, bool as_json, std::string& printed) {
  if (value.is_string()) return print_quoted(value.text, printed);
  if (value.is_number()) {
    printed += as_json ? plain_numeral(value) : value.text;
  } else if (value.kind == Value::Kind::boolean) {
    printed += as_json ? lowercase(value.text) : value.text;
  } else if (value.kind == Value::Kind::nothing) {
    printed += as_json || value.text.empty() ? "null" : value.text;
  }
  if (!value.has_items()) return;
  printed += value.is_list() ? '[' : '{';
  for (const Value& item : value.items) {
    if (&item != value.items.data()) printed += as_json ? "," : ", ";
    if (!value.is_list()) {
      const Value& key = item.items[0];
      print_value(as_json && !key.is_string() ? Value::of(json_text(key)) : key, as_json, printed);
      printed += as_json ? ":" : ": ";
    }
    print_value(value.is_list() ? item : item.items[1], as_json, printed);
  }
  printed += value.is_list() ? ']' : '}';
}

}  // namespace

std::optional<Value> take_literal(std::string_view& text) {
  LiteralReader reader(text);
  auto value = reader.value(0);
  // Where some braces hold a map, empty ones do too.
  if (value && reader.has_read_a_key && reader.has_read_empty_braces)
    value = LiteralReader(text, Value::Kind::map).value(0);
  if (value) text = reader.rest;
  return value;
}

std::optional<Value> read_literal(std::string_view text) {
  auto value = take_literal(text);
  if (!trim(text).empty()) return std::nullopt;
  return value;
}

std::string print_literal(const Value& value) {
  std::string printed;
  print_value(value, false, printed);
  return printed;
}

std::string json_text(const Value& value) {
  std::string printed;
  print_value(value, true, printed);
  return printed;
}

}  // namespace golfjudge
