#include "generators/text/text_shrinking.hpp"

#include <algorithm>
#include <memory>

#include "generators/text/graph_shrinking.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Finer edits wait until the coarser ones have brought the text down to this.
constexpr std::size_t most_items_edited = 400;

bool has_sign(std::string_view text, Span digits) {
  return digits.start > 0 && text[digits.start - 1] == '-' &&
         (digits.start == 1 || !is_digit(text[digits.start - 2]));
}

// Spellings that a lax validator lets through, and that an entry need not expect.
struct OddNumbers {
  bool negative_zero = false;
  bool leading_zero = false;

  explicit OddNumbers(std::string_view text) {
    for (const Span digits : digit_runs(text)) {
      const bool is_fraction = digits.start > 0 && text[digits.start - 1] == '.';
      if (is_fraction || text[digits.start] != '0') continue;
      leading_zero |= digits.length > 1;
      const std::size_t after = text.find_first_not_of("0.", digits.start);
      negative_zero |= has_sign(text, digits) && (after >= text.size() || !is_digit(text[after]));
    }
  }

  bool adds_to(const OddNumbers& known) const {
    return (negative_zero && !known.negative_zero) || (leading_zero && !known.leading_zero);
  }
};

class EditList {
 public:
  explicit EditList(SharedText text) : text_(std::move(text)), numbers_(digit_runs(*text_)) {
    for (const std::string_view line : split_lines(*text_)) lines_.push_back(span_of(line));
  }

  void remove_lines() {
    // The counted lines may follow a heading of a line or two.
    for (std::size_t heading = 0; heading < std::min<std::size_t>(3, lines_.size()); ++heading) {
      const std::size_t count = lines_.size() - heading;
      for (const Span run : removal_spans(count)) {
        const Span first = lines_[heading + run.start];
        const Span last = lines_[heading + run.start + run.length - 1];
        const Replacement cut{{first.start, last.start + last.length + 1 - first.start}};
        if (heading == 0) add({cut});
        add_with_counts({cut}, count, run.length, lines_[heading].start);
      }
    }
  }

  void remove_tokens() {
    for (const Span line : first_lines()) {
      const std::vector<Span> tokens = tokens_of(line);
      for (const Span run :
           tokens.size() > 1 ? removal_spans(tokens.size()) : std::vector<Span>()) {
        const std::size_t after = run.start + run.length;
        if (run.length == tokens.size()) continue;
        // One separator goes too: the following one, or at the end of the list the one before.
        const std::size_t start =
            after < tokens.size() ? tokens[run.start].start : end_of(tokens[run.start - 1]);
        const std::size_t end = after < tokens.size() ? tokens[after].start : end_of(tokens.back());
        const Replacement cut{{start, end - start}};
        add({cut});
        add_with_counts({cut}, tokens.size(), run.length, line.start);
        if (run.start > 0) add_with_counts({cut}, tokens.size() - 1, run.length, end_of(tokens[0]));
      }
    }
  }

  // Of the block of equally long lines at the end.
  void remove_columns() {
    if (lines_.empty()) return;
    const std::size_t width = lines_.back().length;
    auto first = lines_.end();
    while (first != lines_.begin() && std::prev(first)->length == width) --first;
    if (width > most_items_edited ||
        lines_.end() - first > static_cast<std::ptrdiff_t>(most_items_edited))
      return;
    for (const Span run : removal_spans(width)) {
      std::vector<Replacement> cuts;
      for (auto line = first; line != lines_.end(); ++line)
        cuts.push_back({{line->start + run.start, run.length}});
      if (cuts.size() > 1) add(cuts);
      add_with_counts(cuts, width, run.length, first->start);
    }
  }

  void lower_numbers() {
    if (numbers_.size() > most_items_edited) return;
    for (const Span number : numbers_) {
      const auto value = to_integer(view(number));
      if (!value || *value > INT32_MAX) continue;
      const std::size_t sign = has_sign(*text_, number) ? 1 : 0;
      const Span with_sign{number.start - sign, number.length + sign};
      for (const int lower : {0, 1}) add({{with_sign, std::to_string(lower)}});
      if (sign != 0) add({{number, "1"}});
      for (const int lower : numbers_towards(static_cast<int>(*value), 0))
        add({{number, std::to_string(lower)}});
    }
  }

  void remove_characters() {
    for (const Span line : first_lines()) {
      for (const Span run : removal_spans(line.length)) {
        if (run.length * most_items_edited >= line.length)
          add({{{line.start + run.start, run.length}}});
      }
    }
  }

  std::vector<TextEdit> edits;

 private:
  static std::size_t end_of(Span span) { return span.start + span.length; }
  std::string_view view(Span span) const {
    return std::string_view(*text_).substr(span.start, span.length);
  }
  Span span_of(std::string_view part) const {
    return {static_cast<std::size_t>(part.data() - text_->data()), part.size()};
  }
  std::vector<Span> first_lines() const {
    return {lines_.begin(), lines_.begin() + std::min(lines_.size(), most_items_edited)};
  }

  std::vector<Span> tokens_of(Span line) const {
    const auto separates = [&](std::size_t at) {
      return std::string_view(" \t,;[]()").find((*text_)[at]) != std::string_view::npos;
    };
    std::vector<Span> tokens;
    for (std::size_t at = line.start; at < end_of(line); ++at) {
      if (separates(at)) continue;
      if (at == line.start || separates(at - 1)) tokens.push_back({at, 0});
      ++tokens.back().length;
    }
    return tokens;
  }

  void add(std::vector<Replacement> replacements) {
    edits.emplace_back(
        [text = text_, all = std::move(replacements)] { return with_replacements(*text, all); });
  }

  // Once for each of the first few numbers before `limit` that equals `count`.
  void add_with_counts(const std::vector<Replacement>& cuts, std::size_t count, std::size_t removed,
                       std::size_t limit) {
    constexpr std::size_t most_counts = 8;
    for (std::size_t i = 0;
         i < std::min(numbers_.size(), most_counts) && end_of(numbers_[i]) <= limit; ++i) {
      if (view(numbers_[i]) != std::to_string(count)) continue;
      std::vector<Replacement> all{{numbers_[i], std::to_string(count - removed)}};
      all.insert(all.end(), cuts.begin(), cuts.end());
      add(std::move(all));
    }
  }

  SharedText text_;
  std::vector<Span> lines_;
  std::vector<Span> numbers_;
};

}  // namespace

std::vector<TextEdit> text_edits(const std::string& text) {
  const auto shared = std::make_shared<const std::string>(text);
  EditList list(shared);
  list.edits = graph_edits(shared);
  list.remove_lines();
  list.remove_tokens();
  list.remove_columns();
  list.lower_numbers();
  list.remove_characters();
  const OddNumbers known(text);
  for (TextEdit& edit : list.edits) {
    edit = [shared, known, unchecked = std::move(edit)] {
      const std::string result = unchecked();
      return OddNumbers(result).adds_to(known) ? *shared : result;
    };
  }
  return std::move(list.edits);
}

bool is_simpler(const std::string& text, const std::string& than) {
  return text.size() != than.size() ? text.size() < than.size() : text < than;
}

}  // namespace golfjudge
