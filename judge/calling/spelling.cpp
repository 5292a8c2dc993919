#include "judge/calling/spelling.hpp"

#include <fmt/format.h>

#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string escaped(std::string_view text, const Literals& literals) {
  std::string result;
  for (const char c : text) {
    // Besides quotes and backslashes, whatever some language would interpolate.
    const auto byte = static_cast<unsigned char>(c);
    const bool is_special =
        literals.special ? contains(*literals.special, c)
                         : byte < ' ' || byte == 0x7F || contains(std::string_view("\"'\\$@{`"), c);
    if (is_special && literals.escape.find("{character}") != std::string::npos) {
      result += replace_all(literals.escape, "{character}", c == '\n' ? "n" : std::string(1, c));
    } else if (is_special) {
      result += wrap(literals.escape, fmt::format("{:02x}", byte));
    } else {
      result += c;
    }
  }
  return result;
}

// Most items of a large input are such, and every language spells them alike.
bool is_plain_count(const Value& value) {
  return value.kind == Value::Kind::integer && std::ranges::all_of(value.text, is_digit) &&
         (value.text.size() == 1 || !value.text.starts_with('0'));
}

}  // namespace

std::string spell_literal(const Value& value, const Literals& literals, std::string_view shape,
                          bool spread) {
  if (value.kind == Value::Kind::integer && shape == "big" && !literals.big_integer.empty())
    return wrap(literals.big_integer, plain_numeral(value));
  if (value.is_number()) return replace_all(plain_numeral(value), "-", literals.minus);
  if (value.kind == Value::Kind::nothing) return literals.nothing;
  if (value.kind == Value::Kind::boolean) return value.is_true() ? literals.yes : literals.no;
  if (value.is_string()) {
    const bool is_character = shape == "chars" && !literals.character.empty();
    return wrap(is_character ? literals.character : literals.string, escaped(value.text, literals));
  }
  std::string items;
  for (const Value& item : value.items) {
    if (&item != value.items.data()) items += spread ? "," : literals.separator;
    if (shape.empty() && is_plain_count(item)) {
      items += item.text;
      continue;
    }
    items += value.is_list() ? spell_literal(item, literals, shape)
                             : spell_literal(item.items[0], literals, shape) + literals.maps_to +
                                   spell_literal(item.items[1], literals, shape);
  }
  if (!value.is_list()) return wrap(literals.map, items);
  return spread ? items
                : wrap(shape == "tuple" && !literals.tuple.empty() ? literals.tuple : literals.list,
                       items);
}

std::string spell_text(const Value& value, std::string_view shape) {
  if (value.kind == Value::Kind::map) return json_text(value);
  if (value.items.empty()) return value.text;
  const Value& first = value.items[0];
  const char* between = first.is_string() && shape == "chars"    ? ""
                        : first.is_string() || first.has_items() ? "\n"
                                                                 : " ";
  std::string text;
  for (const Value& item : value.items) {
    if (&item != &first) text += between;
    text += spell_text(item, shape);
  }
  return text;
}

std::string wrap(std::string_view pattern, std::string_view contents) {
  std::string result(pattern);
  const std::size_t at = result.find("{}");
  return at == std::string::npos ? result : result.replace(at, 2, contents);
}

}  // namespace golfjudge
