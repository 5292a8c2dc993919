#pragma once

// A line or a cell. It is lexed when first asked about, and its copies share the result.

#include <array>
#include <memory>

#include "judge/table/text/words.hpp"
#include "reference/core/value.hpp"

namespace golfjudge::pasted {

constexpr std::array<std::string_view, 20> arrow_spellings{"->", "=>", "→", "⇒",  "➞",  "⟶", "⟼",
                                                           "↦",  "⟹",  "➔", "➜",  "➝",  "⇨", "⟾",
                                                           "➡",  "↔",  "⇔", "—>", "–>", "~>"};

// A copy of a text, as long as it, with what stands inside quotes and brackets blotted out.
struct Outline {
  explicit Outline(std::string_view source);

  std::string text;
  int unclosed = 0;  // opening brackets less closing ones
  int depth = 0;
  bool has_arrow = false;  // with a space after it
};

enum class Shape : std::uint8_t {
  empty,
  number,
  keyword,  // true, None
  quoted,
  bracketed,
  several,  // of the four above, with no brackets around them
  word,
  text,
};

struct Parsed {
  bool is_bare() const { return shape == Shape::word || shape == Shape::text; }
  bool is_notation() const { return shape != Shape::empty && !is_bare(); }
  bool is_enclosed() const { return shape == Shape::quoted || shape == Shape::bracketed; }

  Shape shape = Shape::empty;
  Value value;  // the text itself, if it is bare
};

class Text : public std::string_view {
 public:
  Text() = default;
  Text(const char* literal) : std::string_view(literal) {}
  Text(std::string_view borrowed) : std::string_view(borrowed) {}
  Text(std::string owned);
  Text(const Text&) = default;
  Text(Text&&) = default;
  ~Text() = default;
  // It may be given a view of itself.
  Text& operator=(Text other) noexcept;
  void remove_prefix(std::size_t) = delete;
  void remove_suffix(std::size_t) = delete;

  // A view of this, as a text that may outlive it.
  Text part(std::string_view view) const;
  Text trimmed() const { return part(trim(*this)); }

  const Outline& outline() const;
  const std::string& outside() const { return outline().text; }
  const Parsed& parsed() const;
  Shape shape() const { return parsed().shape; }

 private:
  struct Lexed {
    std::optional<Outline> outline;
    std::optional<Parsed> parsed;
  };

  std::shared_ptr<const std::string> owner_;
  mutable std::shared_ptr<Lexed> lexed_;
};

using Texts = std::vector<Text>;

inline bool is_notation(const Text& text) { return text.parsed().is_notation(); }
inline bool is_bare(const Text& text) { return text.parsed().is_bare(); }
inline bool is_enclosed(const Text& text) { return text.parsed().is_enclosed(); }
inline bool is_number(const Text& text) { return text.shape() == Shape::number; }
inline bool is_phrase(const Text& text) {
  return holds_letter(text) && text.shape() == Shape::text;
}
// In notation, or a word for truth.
inline bool is_value(const Text& text) { return is_notation(text) || truth_word(text); }
inline bool holds_arrow(const Text& text) {
  return holds_one_of(text, ">\xE2") && text.outline().has_arrow;
}

Parsed parse(const Text& text);
Text joined(const Texts& texts, std::string_view between);
// Without the backticks that make it code in Markdown.
std::string_view without_backticks(std::string_view text);

// The trimmed pieces between the `mark`s that stand outside quotes and brackets.
Parts split_outside(const Text& text, std::string_view mark);
// As `split_outside`, at runs of white space of at least `width`. A tab is wide enough. A run next
// to a comma only pads a list.
Parts split_at_gaps(const Text& text, std::size_t width);
// Split at white space and commas alike.
Parts split_items(const Text& text);
// The first of those, or nothing.
Text first_item(const Text& text);

// Values with names before them, as in `n = 1, k = 2`.
struct Assignments {
  Parts names;  // empty unless the text opens with one
  Parts values;
};

Assignments assignments_in(const Text& whole, char sign);

}  // namespace golfjudge::pasted
