// The layouts that a program might read.

#include <algorithm>

#include "judge/calling/guesses.hpp"
#include "judge/calling/shapes.hpp"
#include "judge/calling/spelling.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

bool holds_other_text_than_digits(const Value& value) {
  return (value.is_string() && !std::ranges::all_of(value.text, is_digit)) ||
         std::ranges::any_of(value.items, holds_other_text_than_digits);
}

Words places_of(const Fields& fields, const std::string& marks) {
  Words places;
  for (const Field& field : fields) {
    // Among other text, splitting only the strings that happen to be digits would change the task.
    const bool stays_whole = holds_other_text_than_digits(field.value);
    places.push_back("{" + field.name + (stays_whole ? replace_all(marks, ":digits", "") : marks) +
                     "}");
  }
  return places;
}

// The fields keep their order: where the challenge has a format, a program that swaps two is far
// more often wrong than unusual.
void add_usual_layouts(const Fields& fields, std::vector<CallingOptions>& layouts) {
  Words plain = places_of(fields, "");
  const Words json = places_of(fields, ":json");
  for (const std::string& layout :
       {join(plain, "\\n"), join(json, "\\n"), "[" + join(json, ",") + "]"})
    layouts.push_back({.stdin_layout = layout + "\\n"});
  layouts.push_back({.argv_layout = join(plain, " ")});
  plain.back().insert(plain.back().size() - 1, ":spread");
  layouts.push_back({.argv_layout = join(plain, " ")});
}

void add_free_layouts(const Fields& fields, std::vector<CallingOptions>& layouts) {
  const auto add_lines = [&](const Words& lines) {
    layouts.push_back({.stdin_layout = join(lines, "\\n") + "\\n"});
  };
  add_lines({join(places_of(fields, ""), " ")});
  // With no newline after it, an empty list is no lines.
  for (const char* marks : {"", ":column"})
    layouts.push_back({.stdin_layout = join(places_of(fields, marks), "\\n")});
  add_lines({join(places_of(fields, ":json"), ",")});
  for (const std::string marks :
       {":commas", ":column", ":joined", ":digits", ":digits:json", ":codes", ":codes:json",
        ":chars:json", ":chars:column", ":string:json"})
    add_lines(places_of(fields, marks));
  layouts.push_back({.argv_layout = join(places_of(fields, ":json"), " ")});
  for (const char* marks : {"}", ":column}"}) {
    Words counted;
    for (const Field& field : fields) {
      if (field.value.is_list()) counted.push_back("{" + field.name + ":length}");
      counted.push_back("{" + field.name + marks);
    }
    add_lines(counted);
    layouts.push_back({.stdin_layout = join(counted, "\\n")});
  }
}

constexpr std::size_t most_reordered = 3;

std::vector<Fields> orders_of(Fields fields) {
  const Words order = names_of(fields, &Field::name);
  const auto place_of = [&](const Field& field) { return std::ranges::find(order, field.name); };
  std::vector<Fields> orders{fields};
  while (fields.size() <= most_reordered &&
         std::ranges::next_permutation(fields, {}, place_of).found)
    orders.push_back(fields);
  return orders;
}

// Each field that can take the shape takes it.
CallingOptions implicit_layout(const ImplicitInput& way, const Fields& fields,
                               const std::string& shape) {
  Words places;
  for (const Field& field : fields) {
    const bool takes_it = !shape.empty() && contains(allowed_shapes(field.value, {}), shape);
    places.push_back(wrap(way.each, "{" + field.name + (takes_it ? ":" + shape : "") +
                                        (way.mark.empty() ? "" : ":" + way.mark) + "}"));
  }
  CallingOptions options;
  (way.is_in_arguments ? options.argv_layout : options.stdin_layout) =
      wrap(way.around, join(places, way.between));
  return options;
}

void add_implicit_layouts(const Rules& rules, const Fields& fields, const Language& language,
                          std::vector<CallingOptions>& layouts) {
  const bool is_free = rules.info.takes_any_format;
  const auto orders = orders_of(is_free ? without_sizes(fields) : fields);
  for (const std::string& shape :
       is_free ? Words{"", "codes", "chars", "string", "digits", "lines"} : Words{""}) {
    for (const ImplicitInput& way : language.implicit_inputs) {
      for (const Fields& order : orders) layouts.push_back(implicit_layout(way, order, shape));
    }
    for (const Styles& styles : rules.style_guesses) {
      if (!shape.empty() || styles.names.empty()) continue;
      layouts.push_back(implicit_layout(language.implicit_inputs[0], orders[0], ""));
      layouts.back().styles = styles;
    }
  }
}

}  // namespace

Callings layout_guesses(const Rules& rules, const Input& sample, const Language* language) {
  std::vector<CallingOptions> layouts;
  const Fields fields = sample.fields({});
  // Some languages, such as sed, do nothing without a line to work on.
  if (fields.empty() && sample.styled_text({}).empty())
    return {Calling::of({.stdin_layout = "\\n"})};
  if (language != nullptr && !language->implicit_inputs.empty() && !fields.empty())
    add_implicit_layouts(rules, fields, *language, layouts);
  for (const Styles& styles : rules.style_guesses) {
    if (!styles.names.empty()) layouts.push_back({.styles = styles});
  }
  layouts.push_back({.stdin_layout = "{input}"});
  layouts.push_back({.argv_layout = "{input}"});
  if (!fields.empty()) add_usual_layouts(fields, layouts);
  if (!fields.empty() && rules.info.takes_any_format) {
    add_free_layouts(fields, layouts);
    if (const Fields unsized = without_sizes(fields);
        !unsized.empty() && unsized.size() < fields.size())
      add_usual_layouts(unsized, layouts);
    for (const Styles& styles : rules.style_guesses)
      layouts.push_back({.argv_layout = "{input}", .styles = styles});
    const auto orders = orders_of(fields);
    for (auto order = orders.begin() + 1; order != orders.end(); ++order) {
      add_usual_layouts(*order, layouts);
      add_free_layouts(*order, layouts);
    }
  }
  Callings guesses;
  std::ranges::transform(layouts, std::back_inserter(guesses), Calling::of);
  return guesses;
}

}  // namespace golfjudge
