#include "judge/calling/guesses.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "judge/calling/shapes.hpp"
#include "judge/calling/spelling.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_guesses = 6000;
constexpr std::size_t most_mixes = 200;
constexpr std::size_t most_functions = 4;
constexpr std::size_t most_reordered_fields = 6;

// Something to try, and how surprising it would be.
template <typename Thing>
struct Priced {
  int cost;
  Thing value;
};

std::string placeholder(const std::string& field, const std::string& shape) {
  return "{" + field + (shape.empty() ? "" : ":" + shape) + "}";
}

std::string marked(std::string place, const char* mark) {
  return place.insert(place.size() - 1, mark);
}

std::vector<Priced<Styles>> priced_styles(const Rules& rules) {
  std::vector<Priced<Styles>> all{{0, {}}};
  for (const Styles& styles : rules.style_guesses) {
    if (!styles.names.empty()) all.push_back({static_cast<int>(1 + all.size() / 8), styles});
  }
  return all;
}

// Each field's placeholder, in every mix of shapes. A second grid shaped like the first is free.
std::vector<Priced<Words>> shape_mixes(const Fields& fields, const Literals& literals,
                                       bool takes_any_format) {
  std::vector<Priced<Words>> mixes{{0, {}}};
  for (const Field& field : fields) {
    std::vector<Priced<Words>> longer;
    const Words shapes =
        takes_any_format ? allowed_shapes(field.value, literals) : likely_shapes(field.value);
    for (const auto& [cost, earlier] : mixes) {
      for (std::size_t rank = 0; rank < shapes.size(); ++rank) {
        const bool repeats = !earlier.empty() && earlier.back().ends_with(":" + shapes[rank] + "}");
        longer.push_back({cost + (repeats || rank == 0 ? 0 : rank < 3 ? 1 : 2), earlier});
        longer.back().value.push_back(placeholder(field.name, shapes[rank]));
      }
    }
    if (longer.size() > most_mixes) {
      std::ranges::stable_sort(longer, {}, &Priced<Words>::cost);
      longer.resize(most_mixes);
    }
    mixes = std::move(longer);
  }
  return mixes;
}

// Golfers name a parameter by its field's first letter, if by anything.
std::vector<Priced<std::vector<int>>> field_orders(const Fields& fields, const Words& parameters) {
  const auto suits = [](const std::string& parameter, const Field& field) {
    return !parameter.empty() && to_lower(parameter[0]) == field.name[0];
  };
  std::vector<Priced<std::vector<int>>> orders;
  std::vector<int> order(fields.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    int cost = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
      cost += std::count_if(order.begin(), order.begin() + i,
                            [&](int other) { return other > order[i]; });
      if (i >= parameters.size() || suits(parameters[i], fields[order[i]])) continue;
      const auto suits_another = [&](const Field& field) { return suits(parameters[i], field); };
      if (std::ranges::any_of(fields, suits_another)) cost += 3;
    }
    orders.push_back({cost, order});
  } while (fields.size() <= most_reordered_fields && std::ranges::next_permutation(order).found);
  // Only the differences matter: a function's names need not suit any order.
  const int least = std::ranges::min(orders, {}, &Priced<std::vector<int>>::cost).cost;
  for (auto& one : orders) one.cost -= least;
  return orders;
}

// For arrays that don't know their own length: each list's or string's, or only the first one's.
std::vector<Fields> with_lengths(const Fields& fields) {
  std::vector<Fields> choices;
  Fields longer;
  for (std::size_t at = 0; at < fields.size(); ++at) {
    longer.push_back(fields[at]);
    if (!fields[at].value.is_list() && !fields[at].value.is_string()) continue;
    longer.push_back({fields[at].name + ":length"});
    choices.push_back(longer);
    choices.back().insert(choices.back().end(), fields.begin() + at + 1, fields.end());
  }
  if (choices.size() > 2) choices.erase(choices.begin() + 1, choices.end() - 1);
  return choices;
}

using CallForm = std::function<std::string(Words arguments)>;

std::string write_call(const Signature& function, const FunctionSupport& language,
                       const Words& arguments, const std::vector<std::size_t>& steps) {
  std::string call = function.name;
  auto next = arguments.begin();
  for (std::size_t step = 0; step <= steps.size(); ++step) {
    const auto end = step < steps.size()
                         ? next + std::min<std::ptrdiff_t>(steps[step], arguments.end() - next)
                         : arguments.end();
    call += wrap(step == 0 ? language.call : language.curried, join({next, end}, ","));
    next = end;
  }
  return call;
}

bool takes_arguments(const Signature& function, std::size_t count) {
  return !function.required ||
         (*function.required <= count && count <= function.all_parameters().size());
}

// The ways to hand `count` arguments to a function.
std::vector<Priced<CallForm>> call_forms(const Signature& function, const FunctionSupport& language,
                                         std::size_t count) {
  const auto takes = [&](std::size_t wanted) { return takes_arguments(function, wanted); };
  const auto in_steps = [&](const std::vector<std::size_t>& steps) -> CallForm {
    return [&, steps](const Words& arguments) {
      return write_call(function, language, arguments, steps);
    };
  };
  std::vector<std::size_t> own_steps;
  for (std::size_t i = 0; i + 1 < function.parameters.size(); ++i)
    own_steps.push_back(function.parameters[i].size());
  const CallForm plain = in_steps(own_steps);

  std::vector<Priced<CallForm>> forms;
  if (takes(count)) forms.push_back({function.required.value_or(count) == count ? 0 : 1, plain});
  for (const std::string& result : language.result_arguments) {
    for (const bool is_first : {false, true}) {
      if (!takes(count + 1) || (is_first && !language.passes_lengths)) continue;
      forms.push_back({is_first ? 1 : 0, [&result, plain, is_first](Words arguments) {
                         arguments.insert(is_first ? arguments.begin() : arguments.end(), result);
                         return plain(std::move(arguments));
                       }});
    }
  }
  if (count > 1 && takes(1)) {
    forms.push_back({2, in_steps(std::vector<std::size_t>(count - 1, 1))});
    forms.push_back({2, [&, plain](const Words& arguments) {
                       return plain({wrap(language.literals.list, join(arguments, ","))});
                     }});
  }
  if (const std::size_t first = function.required.value_or(0);
      first > 1 && first < count && !takes(count))
    forms.push_back({2, in_steps({first})});
  if (!function.required) {
    forms.push_back({1, [plain](Words arguments) {
                       arguments.back() = marked(arguments.back(), ":spread");
                       return plain(std::move(arguments));
                     }});
  }
  return forms;
}

// Keeps the cheapest calls, and writes out only those.
class Shortlist {
 public:
  void offer(int cost, const std::function<CallingOptions()>& write) {
    if (calls.size() == most_guesses && cost >= calls.rbegin()->first) return;
    calls.emplace(cost, write());
    if (calls.size() > most_guesses) calls.erase(std::prev(calls.end()));
  }

  std::multimap<int, CallingOptions> calls;
};

// Offers the calls of one function.
struct Offers {
  void of_whole_text(const Value& text, std::size_t fields) const {
    const bool has_fields = fields > 0;
    // Without fields, what the text reads as is the nearest thing to them.
    const Value read = reshaped(text, "value");
    const bool reads = !has_fields && !read.is_string();
    for (const auto& form : call_forms(function, language, 1)) {
      if (reads) offer(form.cost, [&] { return form.value({"{input:value}"}); });
      const int cost = (takes_any_format ? 3 : 1) + form.cost;
      offer(cost, [&] { return form.value({"{input}"}); });
      if (!takes_any_format || reshaped(text, "lines").items.size() > 1)
        offer(cost, [&] { return form.value({"{input:lines}"}); });
      if (!has_fields) offer(2 + form.cost, [&] { return form.value({"{input:words}"}); });
    }
    const auto offer_parts = [&](int cost, const char* shape) {
      const std::size_t count = reshaped(text, shape).items.size();
      if (count < 2 || !takes_arguments(function, count)) return;
      const std::string place = marked(placeholder("input", shape), ":spread");
      offer(cost, [&] { return write_call(function, language, {place}, {}); });
    };
    // In C, nothing tells a spare parameter from a needed one.
    const std::size_t wanted =
        language.passes_lengths ? function.all_parameters().size() : function.required.value_or(0);
    if (fields == 0) {
      offer_parts(0, "value");
      offer_parts(0, "words");
    } else if (takes_any_format && wanted > fields) {
      // It wants the parts of what was read as one input.
      offer_parts(2, "lines");
      if (is_figures_and_signs(text)) offer_parts(2, "numbers");
    }
  }

  // A parameter that is never used is shorter than none in some languages.
  void of_no_input() const {
    if (takes_arguments(function, 0))
      offer(0, [&] { return write_call(function, language, {}, {}); });
    if (!takes_arguments(function, 1)) return;
    offer(1, [&] { return write_call(function, language, {"0"}, {}); });
    offer(2, [&] { return write_call(function, language, {"{input}"}, {}); });
  }

  void of_fields(const Fields& fields) const {
    const auto mixes = shape_mixes(fields, language.literals, takes_any_format);
    auto orders = field_orders(fields, function.all_parameters());
    std::ranges::stable_sort(orders, {}, &Priced<std::vector<int>>::cost);
    for (const auto& form : call_forms(function, language, fields.size())) {
      for (const auto& order : orders) {
        for (const auto& mix : mixes) {
          // Its parameters don't suggest this form, and each further field multiplies the guesses.
          if (form.cost > 1 && fields.size() > 3 && order.cost + mix.cost > 2) continue;
          const auto write = [&](int changed) {
            Words arguments;
            for (const int field : order.value)
              arguments.push_back(marked(mix.value[field], field == changed ? ":changed" : ""));
            return form.value(std::move(arguments));
          };
          const int cost = form.cost + order.cost + mix.cost;
          offer(cost, [&] { return write(-1); });
          if (language.keep.empty() || form.cost > 1 || mix.cost > 1) continue;
          for (int field = 0; field < std::ssize(fields); ++field) {
            if (fields[field].value.has_items() || mix.value[field].find(':') != std::string::npos)
              offer(cost + 3, [&] { return write(field); });
          }
        }
      }
    }
  }

  // A list with an item for each parameter, or for each but some that are optional.
  void of_items(const Field& list) const {
    const std::size_t count = list.value.items.size();
    if (!list.value.is_list() || count == 0 || !function.required ||
        !takes_arguments(function, count) || function.parameters.size() > 1)
      return;
    offer(function.required == count && count > 1 ? 0 : 3,
          [&] { return write_call(function, language, {placeholder(list.name, "spread")}, {}); });
  }

  // A parameter that is never used is shorter than none in some languages.
  void of_stdin(const Fields& fields) const {
    const std::size_t unused = takes_arguments(function, 0) ? 0 : 1;
    if (!language.call_argument || !takes_arguments(function, unused)) return;
    const std::string call = write_call(function, language, Words(unused, "0"), {});
    const auto offer_layout = [&](const std::string& layout) {
      shortlist.offer(base_cost + (function.required == 0 ? 1 : 3), [&] {
        return CallingOptions{call, layout};
      });
    };
    offer_layout("{input}\\n");
    if (!takes_any_format || fields.empty()) return;
    for (const char* shape : {"", "json"}) {
      std::string layout;
      for (const Field& field : fields) layout += placeholder(field.name, shape) + "\\n";
      offer_layout(layout);
    }
  }

  // What it yields without end may be the sequence. This goes first, as any other call would hang.
  void of_endless_terms(const Field& count) const {
    if (language.first.empty() || function.required.value_or(0) > 0) return;
    shortlist.offer(base_cost - 1, [&] {
      return CallingOptions{
          .call = wrap(language.first,
                       placeholder(count.name, "") + "," + write_call(function, language, {}, {})),
          .styles = {{"first-n"}}};
    });
  }

  void offer(int cost, const std::function<std::string()>& write) const {
    shortlist.offer(base_cost + cost, [&] { return CallingOptions{write()}; });
  }

  Shortlist& shortlist;
  int base_cost;
  const Signature& function;
  const FunctionSupport& language;
  bool takes_any_format;
};

}  // namespace

Callings call_guesses(const Rules& rules, const Input& sample, const FunctionSupport& language,
                      const std::vector<Signature>& functions) {
  Fields fields = template_fields(sample, {});
  const Value text = std::move(fields.back().value);
  fields.pop_back();
  const Fields unsized = without_sizes(fields);
  Shortlist shortlist;
  for (std::size_t rank = 0; rank < std::min(functions.size(), most_functions); ++rank) {
    const Offers offers{shortlist, static_cast<int>(rank), functions[rank], language,
                        rules.info.takes_any_format};
    if (fields.empty() && sample.styled_text({}).empty()) {
      offers.of_no_input();
      continue;
    }
    offers.of_whole_text(text, fields.size());
    if (!fields.empty()) offers.of_fields(fields);
    if (fields.size() == 1 && rules.info.takes_any_format) offers.of_items(fields[0]);
    if (!unsized.empty() && unsized.size() < fields.size()) offers.of_fields(unsized);
    for (const Fields& sized :
         language.passes_lengths ? with_lengths(unsized) : std::vector<Fields>())
      offers.of_fields(sized);
    offers.of_stdin(fields);
    if (std::ranges::count(rules.info.styles, "first-n", &StyleInfo::name) > 0)
      offers.of_endless_terms(fields[0]);
  }
  Shortlist styled;
  for (const auto& styles : priced_styles(rules)) {
    for (const auto& call : shortlist.calls) {
      if (styles.cost > 0 && !call.second.styles.names.empty()) continue;
      styled.offer(call.first + styles.cost, [&] {
        CallingOptions options = call.second;
        if (styles.cost > 0) options.styles = styles.value;
        return options;
      });
    }
  }
  Callings guesses;
  for (const auto& [cost, options] : styled.calls) guesses.push_back(Calling::of(options));
  return guesses;
}

}  // namespace golfjudge
