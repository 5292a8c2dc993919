#include "judge/calling/layout.hpp"

#include "judge/calling/shapes.hpp"
#include "judge/calling/spelling.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::optional<Place> take_place(std::string_view& rest) {
  if (rest[0] != '{') return std::nullopt;
  const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_:", 1);
  if (end == std::string_view::npos || rest[end] != '}') return std::nullopt;
  const std::string inside = replace_all(std::string(rest.substr(1, end - 1)), ":", " ");
  const auto parts = split_words(inside);
  if (parts.empty()) return std::nullopt;
  Place place{std::string(parts[0])};
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (parts[i] == "json") {
      place.json = true;
    } else if (parts[i] == "literal") {
      place.literal = true;
    } else if (parts[i] == "spread") {
      place.spread = true;
    } else if (parts[i] == "changed") {
      place.changed = true;
    } else if (parts[i] == "column" || parts[i] == "commas" || parts[i] == "joined") {
      place.joiner = parts[i] == "column" ? "\n" : parts[i] == "commas" ? "," : "";
    } else if (contains(shape_names(), parts[i])) {
      place.shape = parts[i];
    } else {
      Words known = shape_names();
      append(known, {"json", "literal", "spread", "changed", "column", "commas", "joined"});
      throw unknown_name("shape of " + place.field, parts[i], known);
    }
  }
  rest.remove_prefix(end + 1);
  return place;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    const bool escapes = text[at] == '\\' && (next == 'n' || next == 't' || next == '\\');
    plain += !escapes ? text[at] : next == 'n' ? '\n' : next == 't' ? '\t' : '\\';
    at += escapes;
  }
  return plain;
}

const Value& field_at(const Place& place, const Fields& fields) {
  const auto field = std::ranges::find(fields, place.field, &Field::name);
  if (field == fields.end())
    throw unknown_name("field", place.field, names_of(fields, &Field::name));
  return field->value;
}

std::string spell_at(const Place& place, const Value& value, const Literals& literals) {
  return place.literal ? spell_literal(value, literals, place.shape)
                       : spell_text(value, place.shape);
}

}  // namespace

Layout::Layout(std::string written) : written_(std::move(written)) {
  for (std::string_view rest = written_; !rest.empty();) {
    if (auto place = take_place(rest)) {
      pieces_.emplace_back(std::move(*place));
      continue;
    }
    if (pieces_.empty() || std::holds_alternative<Place>(pieces_.back())) pieces_.emplace_back();
    std::get<std::string>(pieces_.back()) += rest[0];
    rest.remove_prefix(1);
  }
}

std::vector<Place> Layout::places() const {
  std::vector<Place> found;
  for (const auto& piece : pieces_) {
    if (const auto* place = std::get_if<Place>(&piece)) found.push_back(*place);
  }
  return found;
}

std::string Layout::as_call(const Fields& fields, const FunctionSupport& language) const {
  std::string call;
  for (const auto& piece : pieces_) {
    if (const auto* place = std::get_if<Place>(&piece)) {
      const auto spelled = [&](const Value& value) {
        return spell_literal(value, language.literals, place->json ? "" : place->shape,
                             place->spread);
      };
      // To copy a large value takes longer than to spell it.
      const std::string literal = place->is_reshaped() ? spelled(value_at(*place, fields))
                                                       : spelled(field_at(*place, fields));
      call += place->changed ? wrap(language.keep, literal) : literal;
    } else {
      call += replace_all(std::get<std::string>(piece), "\n", " ");
    }
  }
  return call;
}

std::string Layout::as_text(const Fields& fields, const Literals& literals) const {
  std::string text;
  for (const auto& piece : pieces_) {
    const auto* place = std::get_if<Place>(&piece);
    text += place != nullptr ? spell_at(*place, value_at(*place, fields), literals)
                             : unescaped(std::get<std::string>(piece));
  }
  return text;
}

Words Layout::as_arguments(const Fields& fields, const Literals& literals) const {
  Words arguments;
  for (const std::string& word : shell_split(written_)) {
    const Layout one(word);
    const auto* place = one.pieces_.size() == 1 ? std::get_if<Place>(one.pieces_.data()) : nullptr;
    const Value spread = place != nullptr && place->spread ? value_at(*place, fields) : Value();
    if (!spread.is_list()) {
      arguments.push_back(one.as_text(fields, literals));
      continue;
    }
    for (const Value& item : spread.items) arguments.push_back(spell_at(*place, item, literals));
  }
  return arguments;
}

Value value_at(const Place& place, const Fields& fields) {
  Value value = reshaped(field_at(place, fields), place.shape);
  if (place.joiner && value.is_list()) {
    // The joiner goes between the innermost items, and the rows stay lines.
    const auto row_text = [&](const Value& row) {
      Words parts;
      for (const Value& item : row.items) parts.push_back(spell_text(item, place.shape));
      return row.is_list() ? join(parts, *place.joiner) : row.text;
    };
    Words rows;
    std::ranges::transform(value.items, std::back_inserter(rows), row_text);
    value = Value::of(
        join(rows, std::ranges::any_of(value.items, &Value::is_list) ? "\n" : *place.joiner));
  }
  return place.json ? Value::of(json_text(value)) : value;
}

}  // namespace golfjudge
