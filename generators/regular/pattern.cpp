#include "generators/regular/pattern.hpp"

#include <algorithm>
#include <locale>
#include <map>
#include <optional>

namespace golfjudge::regular {
namespace {

using Kind = Pattern::Kind;

Bytes bytes_of_class(std::ctype_base::mask mask) {
  const auto& facet = std::use_facet<std::ctype<char>>(std::locale::classic());
  Bytes bytes;
  for (int byte = 0; byte < 128; ++byte) bytes[byte] = facet.is(mask, static_cast<char>(byte));
  return bytes;
}

Bytes only_byte(char byte) { return Bytes().set(byte & 0xFF); }

Pattern any_of_bytes(const Bytes& bytes) {
  using Mask = std::ctype_base;
  static const std::vector<Bytes> plainest_first{
      bytes_of_class(Mask::lower), bytes_of_class(Mask::upper), bytes_of_class(Mask::digit),
      bytes_of_class(Mask::punct), only_byte(' ')};
  Pattern made{.kind = Kind::byte, .bytes = bytes, .shortest = 1, .longest = 1};
  const auto add = [&](const Bytes& some) {
    for (int byte = 0; byte < 256; ++byte) {
      if (some[byte]) made.drawn += static_cast<char>(byte);
    }
  };
  for (const Bytes& group : plainest_first) add(group & bytes);
  if (made.drawn.empty()) add(bytes);
  return made;
}

Pattern in_sequence(std::vector<Pattern> parts) {
  if (parts.size() == 1) return std::move(parts[0]);
  Pattern made{.parts = std::move(parts)};
  for (const Pattern& part : made.parts) {
    made.shortest = std::min(unbounded, made.shortest + part.shortest);
    made.longest = std::min(unbounded, made.longest + part.longest);
  }
  return made;
}

Pattern one_of_parts(std::vector<Pattern> parts) {
  if (parts.size() == 1) return std::move(parts[0]);
  Pattern made{.kind = Kind::alternatives, .parts = std::move(parts), .shortest = unbounded};
  for (const Pattern& part : made.parts) {
    made.shortest = std::min(made.shortest, part.shortest);
    made.longest = std::max(made.longest, part.longest);
  }
  return made;
}

Pattern repeat_of(Pattern part, std::size_t fewest, std::size_t most) {
  Pattern made{.kind = Kind::repeat,
               .fewest = fewest,
               .most = most,
               .shortest = std::min(unbounded, part.shortest * fewest),
               .longest = std::min(unbounded, part.longest * most)};
  made.parts.push_back(std::move(part));
  return made;
}

class PatternReader {
 public:
  PatternReader(std::string_view text, Dialect dialect)
      : text_(text), is_modern_(dialect == Dialect::modern) {}

  Pattern whole() {
    Pattern pattern = alternatives(0);
    if (!is_done()) throw PatternError(at_, "this ) closes nothing");
    return pattern;
  }

 private:
  static constexpr int deepest = 100;

  bool is_done() const { return at_ == text_.size(); }
  bool sees(std::string_view any) const { return !is_done() && any.find(text_[at_]) != any.npos; }
  bool sees_wide_character() const { return is_modern_ && !is_done() && (text_[at_] & 0x80) != 0; }
  bool takes(std::string_view word) {
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  Pattern alternatives(int depth) {
    std::vector<Pattern> branches;
    do {
      std::vector<Pattern> parts;
      while (!is_done() && !sees("|)"))
        parts.push_back(sees("^$") ? anchor(depth == 0, parts.empty()) : repeated(depth));
      branches.push_back(in_sequence(std::move(parts)));
    } while (takes("|"));
    return one_of_parts(std::move(branches));
  }

  Pattern anchor(bool is_outermost, bool is_first) {
    const bool is_start = text_[at_++] == '^';
    if (is_modern_ && !(is_outermost && (is_start ? is_first : is_done() || sees("|"))))
      throw PatternError(at_ - 1, "^ and $ can only be at the ends; write \\^ or \\$ for the sign");
    return {.kind = is_start ? Kind::start : Kind::end};
  }

  Pattern repeated(int depth) {
    Pattern part = atom(depth);
    while (sees("*+?{")) {
      if (++depth > deepest) throw PatternError(at_, "it is nested too deeply");
      const auto [fewest, most] = counts();
      part = repeat_of(std::move(part), fewest, most);
      if (is_modern_) takes("?");  // a lazy repeat matches the same texts
    }
    return part;
  }

  std::optional<std::size_t> count() {
    std::optional<std::size_t> number;
    while (sees("0123456789"))
      number = std::min(unbounded - 1, number.value_or(0) * 10 + (text_[at_++] - '0'));
    return number;
  }

  std::pair<std::size_t, std::size_t> counts() {
    if (takes("*")) return {0, unbounded};
    if (takes("+")) return {1, unbounded};
    if (takes("?")) return {0, 1};
    const std::size_t start = at_++;
    const auto fewest = count();
    const auto most = takes(",") ? count().value_or(unbounded) : fewest;
    if (!most || !takes("}"))
      throw PatternError(start, "a count is written {3}, {3,} or {3,5}; write \\{ for the sign");
    if (*most < fewest.value_or(0)) throw PatternError(start, "these counts run backwards");
    return {fewest.value_or(0), *most};
  }

  Pattern atom(int depth) {
    const std::size_t start = at_;
    if (sees("*+?{")) throw PatternError(at_, std::string(1, text_[at_]) + " repeats nothing");
    if (takes("(")) {
      if (depth >= deepest) throw PatternError(start, "it is nested too deeply");
      if (!takes("?:") && sees("?")) throw PatternError(start, "of (?...), only (?:...) is known");
      Pattern inner = alternatives(depth + 1);
      if (!takes(")")) throw PatternError(start, "this ( is never closed");
      return inner;
    }
    if (takes("[")) return bracket(start);
    if (takes(".")) return any_of_bytes(is_modern_ ? ~only_byte('\n') : ~Bytes());
    if (sees_wide_character()) return wide_character();
    return any_of_bytes(takes("\\") ? escape() : only_byte(text_[at_++]));
  }

  Pattern wide_character() {
    std::vector<Pattern> bytes;
    do {
      bytes.push_back(any_of_bytes(only_byte(text_[at_++])));
    } while (!is_done() && (text_[at_] & 0xC0) == 0x80);
    return in_sequence(std::move(bytes));
  }

  Bytes escape() {
    if (is_done()) throw PatternError(at_ - 1, "it ends in a backslash");
    const Bytes digits = bytes_of_class(std::ctype_base::digit);
    const Bytes word = bytes_of_class(std::ctype_base::alnum) | only_byte('_');
    const Bytes spaces = bytes_of_class(std::ctype_base::space);
    const std::map<char, Bytes> known{
        {'d', digits},          {'D', ~digits},         {'w', word},
        {'W', ~word},           {'s', spaces},          {'S', ~spaces},
        {'n', only_byte('\n')}, {'t', only_byte('\t')}, {'r', only_byte('\r')},
        {'f', only_byte('\f')}, {'v', only_byte('\v')}};
    const char sign = text_[at_++];
    if (known.contains(sign)) return known.at(sign);
    if (word[sign & 0xFF] && sign != '_')
      throw PatternError(at_ - 2, std::string("\\") + sign + " is not known");
    return only_byte(sign);
  }

  Bytes bracket_member() {
    using Mask = std::ctype_base;
    static const std::map<std::string, Mask::mask> classes{
        {"alnum", Mask::alnum}, {"alpha", Mask::alpha}, {"blank", Mask::blank},
        {"cntrl", Mask::cntrl}, {"digit", Mask::digit}, {"graph", Mask::graph},
        {"lower", Mask::lower}, {"print", Mask::print}, {"punct", Mask::punct},
        {"space", Mask::space}, {"upper", Mask::upper}, {"xdigit", Mask::xdigit}};
    if (takes("[:")) {
      for (const auto& [name, mask] : classes) {
        if (takes(name + ":]")) return bytes_of_class(mask);
      }
      throw PatternError(at_ - 2, "this is no class such as [:alpha:]");
    }
    return is_modern_ && takes("\\") ? escape() : only_byte(text_[at_++]);
  }

  bool takes_range_dash() { return at_ + 1 < text_.size() && text_[at_ + 1] != ']' && takes("-"); }

  Bytes bracket_range() {
    const std::size_t start = at_;
    Bytes bytes = bracket_member();
    if (bytes.count() != 1 || !takes_range_dash()) return bytes;
    if (sees_wide_character()) throw PatternError(start, "a range must be of ASCII characters");
    const Bytes last = bracket_member();
    if (last.count() != 1) throw PatternError(start, "a range must end in one character");
    for (Bytes next = bytes; next != last; bytes |= next) {
      next <<= 1;
      if (next.none()) throw PatternError(start, "this range runs backwards");
    }
    return bytes;
  }

  Pattern bracket(std::size_t start) {
    const bool is_negated = takes("^");
    Bytes bytes;
    std::vector<Pattern> choices;
    do {
      if (is_done()) throw PatternError(start, "this [ is never closed");
      if (sees_wide_character()) {
        choices.push_back(wide_character());
        if (is_negated || takes_range_dash())
          throw PatternError(start, "a range or [^...] must be of ASCII characters");
      } else {
        bytes |= bracket_range();
      }
    } while (!takes("]"));
    if (is_negated) bytes.flip();
    if (bytes.any()) choices.insert(choices.begin(), any_of_bytes(bytes));
    if (choices.empty()) throw PatternError(start, "no character matches this");
    return one_of_parts(std::move(choices));
  }

  std::string_view text_;
  bool is_modern_;
  std::size_t at_ = 0;
};

}  // namespace

Pattern read_pattern(std::string_view text, Dialect dialect) {
  return PatternReader(text, dialect).whole();
}

}  // namespace golfjudge::regular
