#include "generators/ctd/program.hpp"

#include <fmt/format.h>

#include <map>

#include "generators/ctd/source_words.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::ctd {
namespace {

class ProgramReader {
  using Op = Expression::Op;
  using Kind = Command::Kind;

 public:
  explicit ProgramReader(Program& program) : program_(program), words_(program.source) {}

  void read() {
    program_.commands = block();
    if (!words_.is_done()) words_.fail(std::string(words_.next()) + " has no block to close");
    program_.commands.push_back({Kind::end_of_file, program_.command_count++, words_.at()});
  }

 private:
  // Whatever walks the tree recurses, so its depth is bounded here.
  struct Descent {
    explicit Descent(ProgramReader& of) : reader(of), before(of.depth_) { deepen(); }
    ~Descent() { reader.depth_ = before; }
    void deepen() {
      if (++reader.depth_ > 500) reader.words_.fail("this is nested too deeply");
    }

    ProgramReader& reader;
    int before;
  };

  Block block() {
    Block commands;
    while (!words_.is_done() && words_.next() != "END" && words_.next() != "ELSE")
      commands.push_back(command(true));
    return commands;
  }

  Command command(bool may_have_body) {
    const Descent descent(*this);
    static const std::map<std::string_view, Kind> kinds{
        {"SPACE", Kind::literal},    {"NEWLINE", Kind::literal}, {"STRING", Kind::literal},
        {"EOF", Kind::end_of_file},  {"INT", Kind::integer},     {"FLOAT", Kind::real},
        {"FLOATP", Kind::real},      {"REGEX", Kind::regex},     {"ASSERT", Kind::assertion},
        {"SET", Kind::set},          {"UNSET", Kind::unset},     {"REP", Kind::repeat},
        {"REPI", Kind::repeat},      {"IF", Kind::branch},       {"WHILE", Kind::loop_while},
        {"WHILEI", Kind::loop_while}};
    const std::string name(words_.next());
    if (!kinds.contains(name)) words_.fail_to_find("a command");
    Command made{kinds.at(name), program_.command_count++, words_.at()};
    const bool has_body = made.is_loop() || made.kind == Kind::branch;
    if (has_body && !may_have_body) words_.fail(name + " can't be a separator");
    words_.take();
    if (name == "SPACE" || name == "NEWLINE") {
      made.arguments.push_back({.constant = Scalar::of_text(name == "SPACE" ? " " : "\n")});
    } else if (name != "EOF") {
      words_.expect("(");
      read_arguments(made, name);
      words_.expect(")");
    }
    if (!has_body) return made;
    made.body = block();
    if (made.kind == Kind::branch && words_.takes("ELSE")) made.otherwise = block();
    if (words_.is_done()) words_.fail_at(made.at, "this " + name + " has no END");
    words_.expect("END");
    return made;
  }

  void read_arguments(Command& made, const std::string& name) {
    if (name == "REPI" || name == "WHILEI") {
      made.target = assigned();
      words_.expect(",");
    }
    if (made.kind == Kind::unset) {
      made.arguments = names();
    } else if (made.kind == Kind::set) {
      do {
        made.arguments.push_back(assigned());
        words_.expect("=");
        made.arguments.push_back(value());
      } while (words_.takes(","));
    } else if (made.is_token()) {
      read_token_arguments(made, name == "FLOATP" ? 4 : name == "REGEX" ? 1 : 2);
    } else {
      const bool is_tested = made.kind != Kind::literal && made.kind != Kind::repeat;
      made.arguments.push_back(is_tested ? test() : value());
      if (made.is_loop() && words_.takes(",")) made.separator.push_back(command(false));
    }
  }

  void read_token_arguments(Command& made, std::size_t count) {
    const std::size_t start = words_.at();
    while (made.arguments.size() < count) {
      if (!made.arguments.empty()) words_.expect(",");
      made.arguments.push_back(value());
    }
    if (made.kind == Kind::regex && made.arguments[0].op == Op::constant) {
      try {
        made.regex = regex_of(made.arguments[0].constant.text());
      } catch (const Fault& fault) {
        words_.fail_at(start, fault.cause);
      }
    }
    if (words_.takes(",")) made.target = assigned();
    if (made.kind != Kind::real || !words_.takes(",")) return;
    made.notation =
        words_.next() == "FIXED" ? Command::Notation::fixed : Command::Notation::scientific;
    if (!words_.takes("FIXED") && !words_.takes("SCIENTIFIC"))
      words_.fail_to_find("FIXED or SCIENTIFIC");
  }

  Expression name() {
    if (!words_.sees_name()) words_.fail_to_find("a variable, in lower case,");
    const auto [place, is_new] = places_.emplace(words_.take(), places_.size());
    if (is_new) program_.variables.push_back({std::string(place->first)});
    program_.variables[place->second].mentions += 1;
    return {.op = Op::variable, .variable = place->second};
  }

  std::vector<Expression> names() {
    std::vector<Expression> all{name()};
    while (words_.takes(",")) all.push_back(name());
    return all;
  }

  Expression variable() {
    Expression made = name();
    if (!words_.takes("[")) return made;
    do {
      made.operands.push_back(value());
    } while (words_.takes(","));
    words_.expect("]");
    return made;
  }

  Expression assigned() {
    Expression made = variable();
    program_.variables[made.variable].assignments += 1;
    return made;
  }

  Expression checked(Expression expression, bool is_test) const {
    if (is_test && !expression.is_test()) words_.fail_to_find("a comparison");
    if (!is_test && expression.is_test()) words_.fail("a test before this is used as a value");
    return expression;
  }
  Expression value() { return checked(chain(Level::sum), false); }
  Expression test() { return checked(chain(Level::logic), true); }

  enum class Level { logic, comparison, sum, product, power, primary };

  // As in the original, && and || bind alike, and every operator groups from the left.
  Expression chain(Level level) {
    static const std::vector<std::vector<std::string_view>> signs{
        {"&&", "||"}, {"<", ">", "<=", ">=", "==", "!="}, {"+", "-"}, {"*", "/", "%"}, {"^"}};
    if (level == Level::primary) return primary();
    Descent descent(*this);
    const auto place = static_cast<std::size_t>(level);
    const auto tighter = static_cast<Level>(place + 1);
    Expression left = chain(tighter);
    while (std::ranges::count(signs[place], words_.next()) > 0) {
      descent.deepen();
      Expression joined{.op = level == Level::comparison ? Op::comparison : Op::arithmetic};
      joined.operands.push_back(checked(std::move(left), level == Level::logic));
      joined.sign = words_.take();
      if (level == Level::logic) joined.op = joined.sign == "&&" ? Op::both : Op::either;
      joined.operands.push_back(checked(chain(tighter), level == Level::logic));
      left = std::move(joined);
    }
    return left;
  }

  Expression primary() {
    if (words_.sees_name()) return variable();
    if (const auto constant = words_.take_constant()) return {.constant = *constant};
    if (words_.takes("ISEOF")) return {Op::at_end};
    // As in the original, ! takes all that follows it.
    if (words_.takes("!")) return {Op::negation, {test()}};
    if (words_.takes("-"))
      return {Op::arithmetic, {Expression(), checked(chain(Level::power), false)}, "-"};
    if (words_.takes("(")) {
      Expression inner = chain(Level::logic);
      words_.expect(")");
      return inner;
    }
    return call();
  }

  Expression call() {
    static const std::map<std::string_view, Op> functions{{"STRLEN", Op::length},
                                                          {"MATCH", Op::next_is},
                                                          {"UNIQUE", Op::unique},
                                                          {"INARRAY", Op::in_array}};
    if (!functions.contains(words_.next())) words_.fail_to_find("a value");
    Expression made{functions.at(words_.take())};
    words_.expect("(");
    made.operands = made.op == Op::unique ? names() : std::vector{value()};
    if (made.op == Op::in_array) {
      words_.expect(",");
      made.variable = variable().variable;
      program_.variables[made.variable].is_searched = true;
    }
    words_.expect(")");
    return made;
  }

  Program& program_;
  SourceWords words_;
  std::map<std::string_view, std::size_t> places_;
  int depth_ = 0;
};

}  // namespace

Program read_program(std::string source, std::string name) {
  Program program{std::move(name), std::move(source)};
  ProgramReader(program).read();
  return program;
}

regular::Regex regex_of(const std::string& pattern) {
  try {
    return regular::Regex(pattern, regular::Dialect::posix);
  } catch (const regular::PatternError& error) {
    throw Fault{fmt::format("at character {} of the pattern {}, {}", error.at + 1, quote(pattern),
                            error.what()),
                true};
  }
}

std::pair<int, int> line_and_column(std::string_view text, std::size_t at) {
  const std::string_view before = text.substr(0, at);
  return {std::ranges::count(before, '\n') + 1, before.size() - (before.rfind('\n') + 1) + 1};
}

}  // namespace golfjudge::ctd
