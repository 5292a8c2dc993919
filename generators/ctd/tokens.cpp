#include "generators/ctd/tokens.hpp"

#include <fmt/format.h>

#include "reference/core/strings.hpp"

namespace golfjudge::ctd {
namespace {

class NumeralScanner {
 public:
  explicit NumeralScanner(std::string_view rest) : rest_(rest) {}

  bool takes(std::string_view any) {
    if (length == rest_.size() || any.find(rest_[length]) == any.npos) return false;
    ++length;
    return true;
  }

  std::string_view digits() {
    const std::size_t start = length;
    while (length < rest_.size() && is_digit(rest_[length])) ++length;
    return rest_.substr(start, length - start);
  }

  std::size_t length = 0;

 private:
  std::string_view rest_;
};

bool has_leading_zero(std::string_view digits) { return digits.size() > 1 && digits[0] == '0'; }

// What is wrong with the part after the whole digits, or null.
const char* flaw_of_fraction(const Demand& demand, std::string_view whole,
                             NumeralScanner& scanner) {
  const bool has_point = scanner.takes(".");
  const std::size_t decimals = scanner.digits().size();
  if (has_point && decimals == 0) return "has no digit after its point";
  if (demand.command.notation != Command::Notation::fixed && scanner.takes("eE")) {
    scanner.takes("+-");
    const std::string_view exponent = scanner.digits();
    if (exponent.empty()) return "has no digit in its exponent";
    if (has_leading_zero(exponent)) return "has a leading zero in its exponent";
    if (demand.decimals && (whole.size() > 1 || whole == "0" || !has_point))
      return "must have one digit from 1 to 9, and then a point";
  } else if (demand.command.notation == Command::Notation::scientific) {
    return "has no exponent";
  }
  if (demand.decimals && decimals < demand.decimals->first) return "has too few decimals";
  if (demand.decimals && decimals > demand.decimals->second) return "has too many decimals";
  return nullptr;
}

Token scan_number(const Demand& demand, std::string_view rest) {
  const bool is_real = demand.command.kind == Command::Kind::real;
  NumeralScanner scanner(rest);
  const bool is_negative = scanner.takes("-");
  const std::string_view whole = scanner.digits();
  if (whole.empty()) return {.objection = mismatch(is_real ? "a number" : "an integer", rest)};
  const char* flaw = is_real ? flaw_of_fraction(demand, whole, scanner) : nullptr;
  if (!is_real && is_negative && whole == "0") flaw = "is zero with a sign";
  if (has_leading_zero(whole)) flaw = "has a leading zero";
  const std::string_view numeral = rest.substr(0, scanner.length);
  if (flaw != nullptr) return {.objection = quote(numeral) + " " + flaw};

  const Scalar value = Scalar::of_numeral(numeral);
  if (compare(value, demand.low) < 0 || compare(value, demand.high) > 0)
    return {.objection = fmt::format("{} is not from {} to {}", quote(numeral), demand.low.shown(),
                                     demand.high.shown())};
  return {numeral.size(), is_real && value.kind() != Scalar::Kind::real ? value.as_real() : value};
}

}  // namespace

Demand::Demand(const Command& of, Memory& memory) : command(of) {
  if (of.kind == Command::Kind::regex) {
    regex = &memory.regex(of);
    return;
  }
  low = memory.evaluate(of.arguments[0]);
  high = memory.evaluate(of.arguments[1]);
  if (of.kind == Command::Kind::integer) {
    low.integer();
    high.integer();
  }
  if (of.arguments.size() == 2) return;
  const Integer fewest = memory.evaluate(of.arguments[2]).integer();
  const Integer most = memory.evaluate(of.arguments[3]).integer();
  if (fewest < 0 || most < fewest)
    throw Fault{fmt::format("no number has from {} to {} decimals", fewest.str(), most.str())};
  decimals = {typed::to_count(fewest), typed::to_count(most)};
}

Token scan_token(const Demand& demand, std::string_view rest) {
  if (demand.regex == nullptr) return scan_number(demand, rest);
  const auto length = demand.regex->longest_prefix(rest);
  if (!length) return {.objection = mismatch("a match of the pattern", rest)};
  return {*length, Scalar::of_text(std::string(rest.substr(0, *length)))};
}

std::string name_of_text(std::string_view text) {
  if (text.empty()) return "the end of the input";
  if (text == " ") return "a space";
  if (text == "\n") return "a line break";
  if (text == "\r") return "a carriage return";
  return text == "\t" ? "a tab" : quote(text);
}

std::string mismatch(const std::string& what, std::string_view rest) {
  const std::size_t word = std::max<std::size_t>(1, rest.find_first_of(" \t\r\n"));
  return "expected " + what + " but found " + name_of_text(rest.substr(0, word));
}

}  // namespace golfjudge::ctd
