#include "generators/typed/reading/spec_reader.hpp"

#include <map>
#include <set>

#include "generators/typed/budget.hpp"
#include "generators/typed/reading/expression_reader.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge::typed {
namespace {

constexpr std::size_t longest_spec = 4000;
constexpr std::size_t most_characters = 20'000;
constexpr int deepest_nesting = 50;

struct Usage {
  std::size_t arguments;  // 0 for any number
  std::string example;
};

const std::map<std::string, Usage, std::less<>>& usages() {
  static const std::map<std::string, Usage, std::less<>> all{
      {"int", {1, "int(1..100)"}},
      {"float", {1, "float(0..1)"}},
      {"bool", {0, "bool"}},
      {"char", {1, R"(char("a-z"))"}},
      {"choice", {0, R"(choice("left", "right"))"}},
      {"string", {2, R"(string("a-z ", 0..80))"}},
      {"list", {2, "list(int(0..9), 1..50)"}},
      {"tuple", {0, "tuple(int(0..9), bool)"}},
      {"grid", {3, R"(grid(".#", 1..8, 1..8))"}},
      {"matrix", {3, "matrix(int(0..9), 1..8, 1..8)"}},
      {"nested", {2, "nested(int(0..9), 3)"}},
      {"permutation", {1, "permutation(n)"}},
      {"tree", {1, "tree(n)"}},
      {"graph", {2, "graph(n, m)"}},
      {"sorted", {1, "sorted(list(int(0..9), 1..50))"}},
      {"distinct", {1, "distinct(list(int(0..99), 1..50))"}},
      {"oneof", {0, "oneof(choice(1), x: int(1..9) | choice(2))"}},
      {"regex", {0, R"(regex("[a-z]+"), or with a length regex("a*b*", 1..50))"}},
      {"repeat", {0, "repeat(t, n: int(1..9))"}}};
  return all;
}

SpecFault unknown_type(const Syntax& syntax, std::string_view name) {
  static const std::map<std::string_view, std::string> meant{
      {"integer", "int"},  {"long", "int"},    {"number", "int"}, {"double", "float"},
      {"real", "float"},   {"text", "string"}, {"array", "list"}, {"vector", "list"},
      {"set", "distinct"}, {"boolean", "bool"}};
  std::vector<std::string> names;
  for (const auto& [known, usage] : usages()) names.push_back(known);
  if (!meant.contains(name)) return {syntax.at, unknown_name("type", name, names).what()};
  return {syntax.at, "unknown type " + quote(name) + "; did you mean '" + meant.at(name) + "'?"};
}

Type choice_of(std::vector<Value> choices, std::size_t at) {
  return {
      Type::Kind::choice, at, {constant(0), constant(choices.size() - 1)}, {}, std::move(choices)};
}

Type list_of(Type item, Range length, std::size_t at) {
  return {Type::Kind::list, at, std::move(length), {}, {}, {std::move(item)}};
}

// A '-' between two characters is all from one to the other, and anywhere else is itself.
Type characters_in(const Syntax& syntax) {
  if (syntax.kind != Syntax::Kind::text)
    throw SpecFault{syntax.at, R"(expected characters in quotes, such as "a-z")"};
  const std::string text = quoted_text(syntax);
  if (text.empty() || !is_utf8(text))
    throw SpecFault{syntax.at, "there must be a character to choose, in UTF-8"};
  std::u32string written;
  for (const Value& one : characters_of(text).items) written += first_code_point(one.text)->value;
  std::vector<Value> choices;
  std::set<char32_t> seen;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const char32_t first = written[i];
    if (i + 2 < written.size() && written[i + 1] == '-') i += 2;
    if (written[i] < first)
      throw SpecFault{syntax.at, "a range of characters runs backwards; a plain '-' goes last"};
    if (written[i] - first + seen.size() > most_characters)
      throw SpecFault{syntax.at, "this is over 20,000 characters"};
    for (char32_t one = first; one <= written[i]; ++one) {
      if ((one >= 0xD800 && one < 0xE000) || !seen.insert(one).second) continue;
      append_utf8(choices.emplace_back(Value::of(std::string())).text, one);
    }
  }
  return choice_of(std::move(choices), syntax.at);
}

// A backslash in it is the pattern's own.
Type text_matching(const Syntax& syntax, const std::optional<Range>& length, std::size_t at) {
  constexpr std::size_t endless_reach = 100;
  if (syntax.kind != Syntax::Kind::text)
    throw SpecFault{syntax.at, R"(expected a pattern in quotes, such as "[a-z]+")"};
  const std::string_view written = syntax.source.substr(1, syntax.source.size() - 2);
  std::shared_ptr<TextPattern> pattern;
  try {
    pattern = std::make_shared<TextPattern>(TextPattern{
        regular::Regex(written), regular::read_pattern(written, regular::Dialect::modern)});
  } catch (const regular::PatternError& error) {
    throw SpecFault{syntax.at + 1 + error.at, error.what()};
  }
  const regular::Regex& regex = pattern->regex;
  std::string bytes = regex.alphabet();
  for (int byte = 0; byte < 256; ++byte) {
    if (!contains(bytes, static_cast<char>(byte))) bytes += static_cast<char>(byte);
  }
  std::vector<Value> choices;
  for (const char byte : bytes) {
    pattern->places[byte & 0xFF] = static_cast<int>(choices.size());
    choices.push_back(Value::of(std::string(1, byte)));
  }
  pattern->is_endless = !length && !regex.greatest_length();
  const std::size_t longest =
      regex.greatest_length().value_or(regex.least_length() + endless_reach);
  Type text =
      list_of(choice_of(std::move(choices), syntax.at),
              length.value_or(Range{constant(regex.least_length()), constant(longest)}), at);
  text.is_text = true;
  text.pattern = std::move(pattern);
  return text;
}

class SpecReader {
 public:
  // Skips that many fields first.
  Type record(const std::vector<Syntax>& children, std::size_t at, std::size_t skipped = 0) {
    refuse_bars(children);
    const auto fields = fields_among(children);
    Type made{Type::Kind::record, at};
    made.parts.reserve(fields.size());  // `declared_` points into it
    for (std::size_t i = skipped; i < fields.size(); ++i) {
      const auto& parts = fields[i]->children;
      const bool has_label = parts[0].kind == Syntax::Kind::label;
      Type field = type(parts[has_label ? 1 : 0]);
      if (has_label) field.name = parts[0].children[0].source;
      if (has_label && contains(names_of(made.parts, &Type::name), field.name))
        throw SpecFault{parts[0].at, "there is already a field " + quote(field.name)};
      field.starts_line = i > skipped && (fields[i] - 1)->source == ";";
      declared_.push_back(&made.parts.emplace_back(std::move(field)));
      if (parts.back().kind != Syntax::Kind::condition) continue;
      declared_.back()->condition = read_expression(parts.back().children[0], declared_);
      declared_.back()->condition_at = parts.back().at;
      note_budgets();
    }
    declared_.resize(declared_.size() - made.parts.size());
    return made;
  }

 private:
  // The count of rounds is drawn before they are, and must suit their budget.
  void note_budgets() {
    Type& field = *declared_.back();
    field.budgets = budgets_of(declared_);
    const Expression& count = field.range.low;
    const bool is_named = field.range.is_fixed() && count.op == Expression::Op::field;
    auto& counts = (is_named ? *declared_[to_count(count.number)] : field).filling_counts;
    for (const Budget& budget : field.budgets) {
      const Integer most = cost_of(budget, &Budget::Driver::most);
      if (budget.limit.op != Expression::Op::constant || most < 1) continue;
      const Integer least = least_cost_of(budget);
      const bool is_in_every_round = field.parts[0].at == budget.round_at;
      const Integer rounds =
          least > 0 && is_in_every_round ? budget.limit.number / least : INT32_MAX;
      counts = {(budget.limit.number + most - 1) / most,
                counts ? std::min(counts->high, rounds) : rounds};
    }
  }

  Type alternatives(const Syntax& call) {
    Type made{Type::Kind::alternatives, call.at};
    for (auto start = call.children.begin(); start != call.children.end();) {
      const auto end = std::ranges::find(start + 1, call.children.end(), "|", &Syntax::source);
      if (end == start + 1) throw SpecFault{start->at, "an alternative must follow this"};
      made.parts.push_back(record({start + 1, end}, start->at));
      start = end;
    }
    if (!std::ranges::all_of(made.parts, has_one_plain_field)) return made;
    for (Type& branch : made.parts) branch = Type(branch.parts[0]);
    return made;
  }

  static bool has_one_plain_field(const Type& record) {
    return record.parts.size() == 1 && !record.parts[0].condition;
  }

  Type type(const Syntax& syntax) {
    const bool is_call = syntax.kind == Syntax::Kind::call;
    const Syntax& head =
        is_call || syntax.kind == Syntax::Kind::indexed ? syntax.children[0] : syntax;
    if (head.kind != Syntax::Kind::name) {
      throw SpecFault{
          syntax.at,
          "expected a type, such as int(" +
              std::string(syntax.kind == Syntax::Kind::range ? syntax.source : "1..100") + ")"};
    }
    const std::string_view name = head.source;
    const auto usage = usages().find(name);
    if (usage == usages().end()) throw unknown_type(syntax, name);
    const std::size_t count = fields_among(syntax.children).size();
    const std::size_t wanted = usage->second.arguments;
    const bool fits = name == "bool" ? count == 0 && syntax.kind != Syntax::Kind::indexed
                      : wanted > 0   ? count == wanted
                                     : count > (name == "repeat" ? 1 : 0);
    if (!fits) throw SpecFault{syntax.at, "write it like this: " + usage->second.example};
    if (name == "bool") return choice_of({Value::boolean(false), Value::boolean(true)}, syntax.at);
    if (name == "tuple") return record(syntax.children, syntax.at);
    if (name == "oneof") return alternatives(syntax);
    if (name == "regex") {
      if (count > 2) throw SpecFault{syntax.at, "write it like this: " + usage->second.example};
      const auto arguments = arguments_of(syntax);
      const auto length = count == 2 ? std::optional(size(*arguments[1])) : std::nullopt;
      return text_matching(*arguments[0], length, syntax.at);
    }
    if (name != "repeat") return called(name, arguments_of(syntax), syntax.at);
    const Syntax& times = *fields_among(syntax.children)[0];
    if (times.children.size() > 1)
      throw SpecFault{times.at, "how many times comes first: " + usage->second.example};
    Range length = size(times.children[0]);
    Type round = record(syntax.children, syntax.at, 1);
    // A list of queries, and not of lists with one query in each.
    if (has_one_plain_field(round) && round.parts[0].kind == Type::Kind::alternatives &&
        round.parts[0].name.empty())
      round = Type(round.parts[0]);
    return list_of(std::move(round), std::move(length), syntax.at);
  }

  Type called(std::string_view name, const std::vector<const Syntax*>& arguments, std::size_t at) {
    using enum Type::Kind;
    const Syntax& first = *arguments[0];
    if (name == "int") {
      Range values = whole_range(first);
      for (std::size_t slot = 0; slot < declared_.size(); ++slot)
        declared_[slot]->is_floor |= mentions(values.low, slot);
      return {integer, at, std::move(values)};
    }
    if (name == "float") return {real, at, {as_real(range(first).low), as_real(range(first).high)}};
    if (name == "char") return characters_in(first);
    if (name == "choice") return choice_of(literals(arguments), at);
    if (name == "sorted" || name == "distinct") return restricted(first, name == "sorted");
    if (name == "nested") return nested_of(type(first), *arguments[1], at);
    const Type vertex{integer, at, {constant(1), constant(INT32_MAX)}};
    const Type edge{.kind = Type::Kind::record, .at = at, .parts = {vertex, vertex}};
    if (name == "permutation") return {permutation, at, size(first), {}, {}, {vertex}};
    if (name == "tree") return {tree, at, size(first), {}, {}, {edge}};
    if (name == "graph") return {graph, at, size(first), size(*arguments[1]), {}, {edge}};
    const bool is_text = name == "string" || name == "grid";
    Type row = list_of(is_text ? characters_in(first) : type(first), size(*arguments.back()), at);
    row.is_text = is_text;
    if (arguments.size() == 2) return row;
    Type rows = list_of(std::move(row), size(*arguments[1]), at);
    rows.is_rectangular = true;
    return rows;
  }

  Type restricted(const Syntax& syntax, bool is_sorted) {
    Type list = type(syntax);
    if (list.kind != Type::Kind::list || list.pattern || list.parts[0].kind == Type::Kind::nested)
      throw SpecFault{syntax.at, "only a plain list or a string can be sorted or distinct"};
    (is_sorted ? list.is_sorted : list.is_distinct) = true;
    return list;
  }

  Type nested_of(Type item, const Syntax& written_depth, std::size_t at) const {
    if (!item.is_single() && !item.is_text)
      throw SpecFault{item.at, "a nested list holds single values or strings"};
    const Expression depth = whole_range(written_depth).high;
    if (depth.op != Expression::Op::constant || depth.number < 1 || depth.number > deepest_nesting)
      throw SpecFault{written_depth.at, "the depth is a number from 1 to 50"};
    return {Type::Kind::nested, at, {constant(1), depth}, {}, {}, {std::move(item)}};
  }

  std::vector<Value> literals(const std::vector<const Syntax*>& arguments) const {
    std::vector<Value> choices;
    for (const Syntax* argument : arguments) {
      auto choice = read_literal(argument->source);
      const bool is_arithmetic =
          argument->kind == Syntax::Kind::chain || argument->kind == Syntax::Kind::prefixed;
      if (is_arithmetic && !(choice && choice->is_number())) {
        const Expression number = read_expression(*argument, {});
        choice = Value::number(number.is_real ? real_text(number.number) : number.number.str());
      }
      const bool names_a_field = std::ranges::count(declared_, argument->source, &Type::name) > 0;
      if (!choice || names_a_field || argument->kind == Syntax::Kind::range ||
          argument->kind == Syntax::Kind::call)
        throw SpecFault{argument->at, "a choice is a fixed value, such as 7 or \"up\""};
      if (!contains(choices, *choice)) choices.push_back(std::move(*choice));
    }
    return choices;
  }

  Range range(const Syntax& syntax) const {
    const bool has_two = syntax.kind == Syntax::Kind::range;
    return {read_expression(has_two ? syntax.children[0] : syntax, declared_),
            read_expression(has_two ? syntax.children[1] : syntax, declared_)};
  }

  Range whole_range(const Syntax& syntax) const {
    Range made = range(syntax);
    if (made.low.is_real || made.high.is_real)
      throw SpecFault{syntax.at, "expected whole numbers here"};
    return made;
  }

  Range size(const Syntax& syntax) {
    Range made = whole_range(syntax);
    mark_sizes(made.low);
    return made;
  }

  // A field that forces a length must be kept as small as lengths are.
  void mark_sizes(const Expression& expression) {
    if (expression.op == Expression::Op::field) {
      Type& field = *declared_[to_count(expression.number)];
      if (field.kind == Type::Kind::integer && !std::exchange(field.is_size, true))
        mark_sizes(field.range.low);
    }
    if (expression.op == Expression::Op::each) return;
    for (const Expression& operand : expression.operands) mark_sizes(operand);
  }

  Declared declared_;
};

}  // namespace

Type read_spec(std::string_view text) {
  if (text.size() > longest_spec) throw SpecFault{longest_spec, "a spec has at most 4,000 bytes"};
  return SpecReader().record(parse_syntax(text), 0);
}

}  // namespace golfjudge::typed
