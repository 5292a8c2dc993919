#include "generators/ctd/source_words.hpp"

#include "generators/ctd/program.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::ctd {

bool SourceWords::sees_name() const { return !is_done() && next()[0] >= 'a' && next()[0] <= 'z'; }

std::size_t SourceWords::length_of_word() const {
  static const regular::Regex word(
      R"([A-Z]+|[a-z][a-z0-9]*|\d+(\.\d*)?([eE][+-]?\d+)?|[<>=!]=|&&|\|\||"([^"\\]|\\.|\\\n)*")");
  const std::string_view rest = source_.substr(start_);
  if (const auto length = word.longest_prefix(rest)) return *length;
  if (rest.starts_with('"')) fail("this string is never closed");
  std::size_t length = std::min<std::size_t>(1, rest.size());
  while (length < rest.size() && (rest[length] & 0xC0) == 0x80) ++length;
  return length;
}

std::string_view SourceWords::take() {
  const std::string_view taken = next();
  start_ = end_;
  while (!is_done() && (is_space(source_[start_]) || source_[start_] == '#'))
    start_ =
        source_[start_] == '#' ? std::min(source_.find('\n', start_), source_.size()) : start_ + 1;
  end_ = start_ + length_of_word();
  return taken;
}

bool SourceWords::takes(std::string_view word) {
  if (next() != word) return false;
  take();
  return true;
}

void SourceWords::expect(std::string_view word) {
  if (!takes(word)) fail_to_find(quote(word));
}

std::string SourceWords::unescaped() const {
  constexpr std::string_view letters = "ntrbf\"\\";
  constexpr std::string_view meanings = "\n\t\r\b\f\"\\";
  const auto is_octal = [&](std::size_t at) { return source_[at] >= '0' && source_[at] <= '7'; };
  std::string text;
  for (std::size_t at = start_ + 1; at + 1 < end_; ++at) {
    if (source_[at] != '\\') {
      text += source_[at];
    } else if (is_octal(at + 1)) {
      const std::size_t backslash = at;
      int code = 0;
      while (at < backslash + 3 && is_octal(at + 1)) code = code * 8 + (source_[++at] - '0');
      if (code > 255) fail_at(backslash, "an octal escape goes up to \\377");
      text += static_cast<char>(code);
    } else if (const auto known = letters.find(source_[++at]); known != letters.npos) {
      text += meanings[known];
    } else if (source_[at] != '\n') {
      text += source_.substr(at - 1, 2);
    }
  }
  return text;
}

std::optional<Scalar> SourceWords::take_constant() {
  if (is_done() || (next()[0] != '"' && !is_digit(next()[0]))) return std::nullopt;
  try {
    Scalar constant = next()[0] == '"' ? Scalar::of_text(unescaped()) : Scalar::of_numeral(next());
    take();
    return constant;
  } catch (const Fault& fault) {
    fail(fault.cause);
  }
}

void SourceWords::fail_at(std::size_t at, const std::string& cause) const {
  const auto [line, column] = line_and_column(source_, at);
  throw InputError(line, column, cause);
}

void SourceWords::fail_to_find(const std::string& what) const {
  fail("expected " + what + " but found " + (is_done() ? "the end" : quote(next())));
}

}  // namespace golfjudge::ctd
