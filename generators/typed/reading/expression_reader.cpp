#include "generators/typed/reading/expression_reader.hpp"

#include "generators/typed/evaluation.hpp"
#include "generators/typed/rounds.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::typed {
namespace {

bool is_numeric(const Type& type) {
  const auto counts = [](const Value& choice) {
    return choice.kind == Value::Kind::integer || choice.kind == Value::Kind::boolean;
  };
  return type.is_single() && std::ranges::all_of(type.choices, counts);
}

bool is_list(const Type& type) {
  return type.kind == Type::Kind::list || type.kind >= Type::Kind::permutation;
}

Expression operation(Expression::Op op, std::vector<Expression> operands, std::size_t at) {
  using enum Expression::Op;
  const bool is_real = op < both && std::ranges::any_of(operands, &Expression::is_real);
  for (Expression& operand : operands) {
    if (is_real) operand = as_real(std::move(operand));
  }
  Expression made{op, 0, std::move(operands), is_real && op < equal};
  for (const Expression& operand : made.operands) {
    if (operand.op != constant) return made;
  }
  const auto result = evaluate(made, {});
  if (!result || bits_of(*result) > most_bits)
    throw SpecFault{at, "this divides by zero, or has over 1,200 digits"};
  return {constant, *result, {}, made.is_real};
}

class ExpressionReader {
 public:
  explicit ExpressionReader(const Declared& declared) : declared_(declared) {}

  Expression number(const Syntax& syntax) const {
    const Term term = any(syntax);
    if (!term.is_number()) {
      if (term.expression.op == Op::each)
        throw SpecFault{syntax.at, quote(syntax.source) +
                                       " has a value in each round; their total is sum(" +
                                       std::string(syntax.source) + ")"};
      throw SpecFault{syntax.at,
                      quote(syntax.source) + " is not a number" +
                          (term.type != nullptr && !term.type->is_single()
                               ? "; its length is len(" + std::string(syntax.source) + ")"
                               : "")};
    }
    return term.expression;
  }

 private:
  using Op = Expression::Op;

  struct Term {
    Expression expression;
    const Type* type = nullptr;  // of a field or an item, or of each round's field

    bool is_number() const {
      return expression.op != Op::text && expression.op != Op::each &&
             (type == nullptr || is_numeric(*type));
    }
  };

  Term any(const Syntax& syntax) const {
    using enum Syntax::Kind;
    switch (syntax.kind) {
      case Syntax::Kind::number:
        return {numeral(syntax)};
      case text:
        return {{.op = Op::text, .text = quoted_text(syntax)}};
      case name:
        return named_field(syntax);
      case indexed:
        return item_of(syntax);
      case prefixed:
        return {with_signs(syntax)};
      case chain:
        return {chained(syntax)};
      case call:
        return {function(syntax)};
      default:
        throw SpecFault{syntax.at, "expected one number here"};
    }
  }

  static Expression numeral(const Syntax& syntax) {
    const auto real = read_real(replace_all(std::string(syntax.source), "_", ""));
    if (!real) throw SpecFault{syntax.at, "a number has at most 1,200 digits and 18 decimals"};
    const bool is_whole =
        *real % real_unit == 0 && (!contains(syntax.source, '.') || contains(syntax.source, 'e'));
    return is_whole ? constant(*real / real_unit) : Expression{Op::constant, *real, {}, true};
  }

  // The records of an earlier field that lead down to a name.
  struct Rounds {
    std::size_t slot = 0;
    std::vector<Type*> records;

    Expression of(Expression term) const {
      return {Op::each, records.back()->at, {{Op::field, slot}, std::move(term)}};
    }
  };

  // The deepest that is needed for the names in it which are not in scope.
  Rounds rounds_for(const Syntax& syntax) const {
    Rounds deepest;
    for (std::size_t i = syntax.kind == Syntax::Kind::call ? 1 : 0; i < syntax.children.size();
         ++i) {
      Rounds rounds = rounds_for(syntax.children[i]);
      if (rounds.records.size() > deepest.records.size()) deepest = std::move(rounds);
    }
    if (syntax.kind != Syntax::Kind::name ||
        std::ranges::count(declared_, syntax.source, &Type::name) > 0)
      return deepest;
    const auto has_name = [&](const Type& record) {
      return std::ranges::count(record.parts, syntax.source, &Type::name) > 0;
    };
    for (std::size_t slot = declared_.size(); deepest.records.empty() && slot-- > 0;)
      deepest = {slot, records_to(*declared_[slot], has_name)};
    return deepest;
  }

  Term named_field(const Syntax& syntax) const {
    std::vector<std::string> names;
    for (std::size_t slot = declared_.size(); slot-- > 0;) {
      const Type* field = declared_[slot];
      if (field->name == syntax.source)
        return {{Op::field, slot, {}, field->kind == Type::Kind::real}, field};
      if (!field->name.empty()) names.insert(names.begin(), field->name);
    }
    if (const Rounds rounds = rounds_for(syntax); !rounds.records.empty()) {
      const Term inner = ExpressionReader(with_fields_of(rounds.records, declared_)).any(syntax);
      return {rounds.of(inner.expression), inner.type};
    }
    throw SpecFault{syntax.at, unknown_name("earlier field", syntax.source, names).what()};
  }

  Term item_of(const Syntax& syntax) const {
    Term term = any(syntax.children[0]);
    for (std::size_t i = 1; i < syntax.children.size(); ++i) {
      const Syntax& written = syntax.children[i];
      const bool is_each = term.expression.op == Op::each;
      if (!is_each &&
          (term.type == nullptr || (!is_list(*term.type) && term.type->kind != Type::Kind::record)))
        throw SpecFault{written.at, "only a list, a string or a tuple has items"};
      const Expression index = number(written);
      const bool is_record = !is_each && term.type->kind == Type::Kind::record;
      if (index.is_real || (is_record && (index.op != Op::constant || index.number < 0 ||
                                          index.number >= term.type->parts.size())))
        throw SpecFault{written.at, "there is no such item; they count from 0"};
      const Type& item =
          is_each ? *term.type : term.type->parts[is_record ? to_count(index.number) : 0];
      term = {{Op::item, 0, {term.expression, index}, item.kind == Type::Kind::real}, &item};
    }
    return term;
  }

  Expression with_signs(const Syntax& syntax) const {
    Expression result = number(syntax.children.back());
    for (std::size_t i = syntax.children.size() - 1; i-- > 0;) {
      const std::string_view sign = syntax.children[i].source;
      if (sign == "-") result = operation(Op::subtract, {constant(0), result}, syntax.at);
      if (sign == "not" || sign == "!") result = operation(Op::negation, {result}, syntax.at);
    }
    return result;
  }

  Expression one_value(const Syntax& syntax) const {
    const Expression value = any(syntax).expression;
    return value.op == Op::each ? number(syntax) : value;
  }

  Expression compared(const Syntax& left, const Syntax& sign, const Syntax& right) const {
    const std::string_view how = sign.source;
    Expression test;
    if ((how == "==" || how == "!=") && !any(left).is_number() && !any(right).is_number()) {
      test = {Op::same, 0, {one_value(left), one_value(right)}};
    } else if (how == "==" || how == "!=") {
      test = operation(Op::equal, {number(left), number(right)}, sign.at);
    } else {
      const bool is_turned = how == ">" || how == "<=";
      test = operation(
          Op::less, {number(is_turned ? right : left), number(is_turned ? left : right)}, sign.at);
    }
    return how.size() == 2 && how != "==" ? operation(Op::negation, {test}, sign.at) : test;
  }

  static Expression raised(const Expression& base, const Expression& exponent, std::size_t at) {
    if (base.is_real || exponent.is_real) throw SpecFault{at, "'^' takes whole numbers"};
    if (exponent.op != Op::constant || exponent.number >= 0)
      return operation(Op::power, {base, exponent}, at);
    return operation(Op::divide,
                     {as_real(constant(1)), raised(base, constant(-exponent.number), at)}, at);
  }

  Expression chained(const Syntax& syntax) const {
    static const std::map<std::string_view, Op> by_sign{
        {"+", Op::add},     {"-", Op::subtract},  {"*", Op::multiply}, {"/", Op::divide},
        {"//", Op::divide}, {"%", Op::remainder}, {"^", Op::power},    {"**", Op::power},
        {"and", Op::both},  {"&&", Op::both},     {"or", Op::either},  {"||", Op::either}};
    const auto& parts = syntax.children;
    const bool compares = !by_sign.contains(parts[1].source);
    Expression result = compares ? compared(parts[0], parts[1], parts[2]) : number(parts[0]);
    for (std::size_t i = compares ? 3 : 1; i < parts.size(); i += 2) {
      const Op op = compares ? Op::both : by_sign.at(parts[i].source);
      const Expression next =
          compares ? compared(parts[i - 1], parts[i], parts[i + 1]) : number(parts[i + 1]);
      result = op == Op::power ? raised(result, next, parts[i].at)
                               : operation(op, {result, next}, parts[i].at);
    }
    return result;
  }

  Expression function(const Syntax& call) const {
    const std::vector<std::string> names{"len", "sum", "min", "max", "abs", "count"};
    const std::string_view name = call.children[0].source;
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
      throw SpecFault{call.at, unknown_name("function", name, names).what()};
    if (name == "count") return tally(call);
    const auto op = static_cast<Op>(static_cast<int>(Op::length) + (found - names.begin()));
    const auto arguments = arguments_of(call);
    if (arguments.size() == 2 && (op == Op::least || op == Op::greatest))
      return operation(op, {number(*arguments[0]), number(*arguments[1])}, call.at);
    if (arguments.size() != 1) throw SpecFault{call.at, *found + " takes one argument"};
    if (op == Op::absolute) return operation(op, {number(*arguments[0])}, call.at);
    const Syntax& subject = *arguments[0];
    const Rounds rounds = rounds_for(subject);
    if (rounds.records.empty() || (op == Op::length && subject.kind != Syntax::Kind::name))
      return summary(op, *found, subject);
    const Declared visible = with_fields_of(rounds.records, declared_);
    const ExpressionReader inner(visible);
    const Term term = inner.any(subject);
    Expression each =
        op == Op::length || term.is_number() ? term.expression : inner.summary(op, *found, subject);
    const bool is_real = op != Op::length && each.is_real;
    return {op, 0, {rounds.of(std::move(each))}, is_real};
  }

  Expression summary(Op op, const std::string& name, const Syntax& subject) const {
    const auto [list, type] = any(subject);
    if (type == nullptr || !is_list(*type) || (op != Op::length && !is_numeric(type->parts[0])))
      throw SpecFault{subject.at, name + (op == Op::length ? " takes a list or a string"
                                                           : " takes a list of numbers")};
    return {op, 0, {list}, op != Op::length && type->parts[0].kind == Type::Kind::real};
  }

  Expression tally(const Syntax& call) const {
    const auto arguments = arguments_of(call);
    if (arguments.size() != 2) throw SpecFault{call.at, R"(write it like this: count(s, "a"))"};
    const Syntax& subject = *arguments[0];
    const auto [list, type] = any(subject);
    if (list.op == Op::each) {
      const Rounds rounds = rounds_for(subject);
      const Declared visible = with_fields_of(rounds.records, declared_);
      const ExpressionReader inner(visible);
      const Syntax equals{Syntax::Kind::sign, call.at, "=="};
      return {Op::sum,
              0,
              {rounds.of(is_list(*type) ? inner.tally(call)
                                        : inner.compared(subject, equals, *arguments[1]))}};
    }
    if (type == nullptr || !is_list(*type))
      throw SpecFault{subject.at, "count takes a list or a string"};
    return {Op::tally, 0, {list, one_value(*arguments[1])}};
  }

  const Declared& declared_;
};

}  // namespace

Expression constant(Integer number) { return {Expression::Op::constant, std::move(number)}; }

Expression read_expression(const Syntax& syntax, const Declared& declared) {
  return ExpressionReader(declared).number(syntax);
}

Expression as_real(Expression expression) {
  if (expression.is_real) return expression;
  if (expression.op == Expression::Op::constant)
    return {expression.op, expression.number * real_unit, {}, true};
  const Expression scaled{
      Expression::Op::multiply, 0, {std::move(expression), constant(real_unit)}};
  return {Expression::Op::add, 0, {scaled, constant(0)}, true};
}

std::string quoted_text(const Syntax& text) {
  const auto read = read_literal(text.source);
  if (!read || !read->is_string()) throw SpecFault{text.at, "this text can't be read"};
  return read->text;
}

std::vector<const Syntax*> fields_among(const std::vector<Syntax>& children) {
  std::vector<const Syntax*> fields;
  for (const Syntax& child : children) {
    if (child.kind == Syntax::Kind::field) fields.push_back(&child);
  }
  return fields;
}

void refuse_bars(const std::vector<Syntax>& children) {
  const auto bar = std::ranges::find(children, "|", &Syntax::source);
  if (bar != children.end())
    throw SpecFault{bar->at, "'|' belongs in oneof(...); conditions are joined by 'or'"};
}

std::vector<const Syntax*> arguments_of(const Syntax& call) {
  refuse_bars(call.children);
  std::vector<const Syntax*> arguments = fields_among(call.children);
  for (const Syntax*& argument : arguments) {
    if (argument->children.size() > 1)
      throw SpecFault{argument->at,
                      "names and 'where' belong in tuple(...) and repeat(...), and not here"};
    argument = argument->children.data();
  }
  return arguments;
}

}  // namespace golfjudge::typed
