#include "generators/guided/dictionary.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/utf8.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t most_constants = 300;
constexpr std::size_t longest_constant = 40;

// From the front of a text that ends in a zero byte: 12, 0.5, 1e9 or 0xff.
long double take_constant(std::string_view& rest) {
  char* end = nullptr;
  const long double number = std::strtold(rest.data(), &end);
  rest.remove_prefix(end - rest.data());
  return number;
}

// Also 10**9, 2^31 and 1<<20.
long double with_exponent(long double base, std::string_view rest) {
  for (const std::string_view sign : {"**", "^", "<<"}) {
    std::string_view after = rest.substr(std::min(rest.find_first_not_of(" lL"), rest.size()));
    if (!after.starts_with(sign)) continue;
    after.remove_prefix(std::min(after.find_first_not_of(' ', sign.size()), after.size()));
    if (after.empty() || !is_digit(after[0])) break;
    const long double exponent = take_constant(after);
    return sign == "<<" ? base * std::pow(2.0L, exponent) : std::pow(base, exponent);
  }
  return base;
}

void add_numbers(const std::string& source, std::set<std::string>& numbers) {
  for (std::string_view rest = source; !rest.empty() && numbers.size() < most_constants;) {
    if (!is_digit(rest[0])) {
      rest.remove_prefix(1);
      continue;
    }
    const long double plain = take_constant(rest);
    for (const long double number : {plain, with_exponent(plain, rest)}) {
      if (number >= 0x1p64L) continue;
      numbers.insert(number == std::floor(number)
                         ? std::to_string(static_cast<std::uint64_t>(number))
                         : fmt::format("{}", static_cast<double>(number)));
    }
  }
}

// Line by line, so that a stray quote spoils only its own.
void add_strings(const std::string& source, std::set<std::string>& strings) {
  for (std::string_view line : split_lines(source)) {
    // An assertion's message is no data.
    if (const std::string_view code = trim(line);
        code.starts_with("assert ") && (code.ends_with('"') || code.ends_with('\'')))
      line = code.substr(0, code.rfind(std::string(", ") + code.back()));
    for (std::size_t at = 0; at < line.size() && strings.size() < most_constants; ++at) {
      if (line[at] != '"' && line[at] != '\'' && line[at] != '`') continue;
      const std::size_t end = line.substr(0, at + longest_constant).find(line[at], at + 1);
      if (end == std::string_view::npos) continue;
      const auto read = read_literal(line.substr(at, end - at + 1));
      const std::string text =
          read && line[at] != '`' ? read->text : std::string(line.substr(at + 1, end - at - 1));
      if (!text.empty() && is_utf8(text)) strings.insert(text);
      at = end;
    }
  }
}

}  // namespace

Dictionary dictionary_of(const std::vector<std::string>& sources) {
  std::set<std::string> numbers;
  std::set<std::string> strings;
  for (const std::string& source : sources) {
    add_numbers(source, numbers);
    add_strings(source, strings);
  }
  return {{numbers.begin(), numbers.end()}, {strings.begin(), strings.end()}};
}

}  // namespace golfjudge
