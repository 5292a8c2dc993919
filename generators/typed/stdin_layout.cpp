#include "generators/typed/stdin_layout.hpp"

#include "generators/typed/datum.hpp"
#include "generators/typed/evaluation.hpp"
#include "generators/typed/validation.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge::typed {
namespace {

// Whether it takes whole lines, and not a part of one.
bool is_block(const Type& type) {
  if (type.kind == Type::Kind::list) return !type.parts[0].is_single();
  if (type.kind == Type::Kind::alternatives) return std::ranges::any_of(type.parts, is_block);
  if (type.kind != Type::Kind::record) return type.has_edges();
  return std::ranges::any_of(
      type.parts, [](const Type& field) { return field.starts_line || is_block(field); });
}

// The end of the fields that share a line with this one.
std::size_t end_of_line(const Type& record, std::size_t first) {
  std::size_t end = first + 1;
  while (end < record.parts.size() && !is_block(record.parts[first]) &&
         !record.parts[end].starts_line && !is_block(record.parts[end]))
    ++end;
  return end;
}

std::string word_of(const Value& value) {
  if (value.kind == Value::Kind::boolean) return value.is_true() ? "1" : "0";
  return value.is_string() || value.is_number() ? value.text : json_text(value);
}

std::string words_of(Binding bound, std::size_t first, std::size_t end) {
  std::string words;
  for (std::size_t i = first; i < end; ++i) {
    const Binding item = bound.item(i);
    const bool is_one =
        item.type->is_single() || item.type->is_text || item.type->kind == Type::Kind::nested;
    const std::string more =
        is_one ? word_of(value_of(item)) : words_of(item, 0, item.datum->items.size());
    if (!words.empty() && !more.empty()) words += ' ';
    words += more;
  }
  return words;
}

class LayoutReader {
 public:
  explicit LayoutReader(std::string_view text) : lines_(split_lines(text)) {}

  Datum whole(const Type& spec) {
    Datum input = block(spec, 0);
    for (; next_ < lines_.size(); ++next_) {
      if (!trim(lines_[next_]).empty())
        throw InputError(static_cast<int>(next_) + 1, 0, "the input should end before this line");
    }
    return input;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(static_cast<int>(next_), 0, cause);
  }

  // An empty line at the very end is often lost.
  void start_line() {
    line_ = next_ < lines_.size() ? lines_[next_] : "";
    if (++next_ > lines_.size() + 1) fail("the input ends too soon");
  }

  void end_line() {
    if (!trim(line_).empty()) fail("the line should end before " + quote(trim(line_)));
  }

  std::optional<std::size_t> known_count(const Type& type) const {
    const Interval counts =
        type.kind == Type::Kind::graph ? interval_of(type.edges, scope_) : sizes_of(type, scope_);
    if (counts.low != counts.high) return std::nullopt;
    return to_count(counts.low - (type.kind == Type::Kind::tree ? 1 : 0));
  }

  // `kept` lines are left for the fields after it.
  Datum block(const Type& type, std::size_t kept) {
    if (type.kind == Type::Kind::record) return fields(type, true, kept);
    Datum made = Datum::of({});
    if (!is_block(type)) {
      start_line();
      made = in_line(type, 0);
      end_line();
      return made;
    }
    if (type.kind == Type::Kind::alternatives) return alternative(type, &LayoutReader::block, kept);
    const auto count = known_count(type);
    for (std::size_t before = SIZE_MAX;
         count ? made.items.size() < *count : next_ + kept < lines_.size() && next_ != before;) {
      before = next_;
      if (made.items.size() > lines_.size() + INT16_MAX) fail("the input ends too soon");
      made.items.push_back(block(type.parts[0], kept));
    }
    if (type.has_edges())
      made.number = std::max(vertices_shown(type, made.items), sizes_of(type, scope_).low);
    return made;
  }

  Datum fields(const Type& record, bool has_own_lines, std::size_t kept) {
    const auto& parts = record.parts;
    Datum made = Datum::of({});
    made.items.reserve(parts.size());  // `scope_` points into it
    const auto add = [&](Datum field) {
      const Type& type = parts[made.items.size()];
      scope_.push_back({&type, &made.items.emplace_back(std::move(field))});
    };
    for (std::size_t first = 0, end = 0; first < parts.size(); first = end) {
      end = end_of_line(record, first);
      if (is_block(parts[first])) {
        std::size_t later_lines = kept;
        for (std::size_t i = end; i < parts.size(); i = end_of_line(record, i))
          later_lines += !is_block(parts[i]);
        add(block(parts[first], later_lines));
        continue;
      }
      if (has_own_lines) start_line();
      for (std::size_t i = first; i < end; ++i)
        add(in_line(parts[i], end - i - 1 + (has_own_lines ? 0 : kept)));
      if (has_own_lines) end_line();
    }
    scope_.resize(scope_.size() - parts.size());
    return made;
  }

  // Of those that allow what is written, the one that reads the most of it.
  Datum alternative(const Type& type, Datum (LayoutReader::*read)(const Type&, std::size_t),
                    std::size_t kept) {
    const auto start = std::pair(next_, line_);
    const std::size_t outer = scope_.size();
    std::optional<Datum> best;
    auto end = start;
    for (std::size_t branch = 0; branch < type.parts.size(); ++branch) {
      std::tie(next_, line_) = start;
      try {
        Datum part = (this->*read)(type.parts[branch], kept);
        const bool is_further =
            line_.size() < end.second.size() && split_words(line_).size() >= kept;
        if ((best && !is_further) || objection_to(type.parts[branch], part, scope_)) continue;
        best = Datum::of({std::move(part)}, branch);
        end = {next_, line_};
        if (line_.empty()) break;
      } catch (const InputError&) {
        scope_.resize(outer);
      }
    }
    std::tie(next_, line_) = end;
    if (!best && is_block(type)) start_line();
    if (!best) fail(quote(trim(line_)) + " fits no alternative of oneof");
    return std::move(*best);
  }

  // All of the line but its last `kept` words.
  std::string_view take_all_but(std::size_t kept) {
    const auto words = split_words(line_);
    if (kept == 0 || words.size() < kept) return std::exchange(line_, "");
    const std::size_t end = words[words.size() - kept].data() - line_.data();
    return std::exchange(line_, line_.substr(end)).substr(0, end > 0 ? end - 1 : 0);
  }

  std::string_view take_word() {
    line_.remove_prefix(std::min(line_.find_first_not_of(" \t"), line_.size()));
    const std::string_view word = line_.substr(0, line_.find_first_of(" \t"));
    line_.remove_prefix(std::min(word.size() + 1, line_.size()));
    return word;
  }

  Datum converted(const Type& type, const Value& value, std::string_view written) const {
    auto datum = datum_of(type, value);
    if (datum) return std::move(*datum);
    const std::string place = type.name.empty() ? "here" : "as " + type.name;
    fail(written.empty() ? "a value is missing " + place
                         : quote(written) + " is not allowed " + place);
  }

  Datum in_line(const Type& type, std::size_t kept) {
    if (type.kind == Type::Kind::record) return fields(type, false, kept);
    if (type.kind == Type::Kind::alternatives)
      return alternative(type, &LayoutReader::in_line, kept);
    if (type.pattern) {
      const bool has_spaces = std::ranges::any_of(type.pattern->regex.alphabet(), is_space);
      const std::string_view written = has_spaces ? take_all_but(kept) : take_word();
      return converted(type, Value::of(std::string(written)), written);
    }
    if (type.kind == Type::Kind::nested) {
      const std::string_view written = line_;
      return converted(type, take_literal(line_).value_or(Value()), written);
    }
    const Type& single = type.is_text ? type.parts[0] : type;
    const auto has_space = [](const Value& one) { return std::ranges::any_of(one.text, is_space); };
    if (single.is_single()) {
      const std::string_view written =
          std::ranges::any_of(single.choices, has_space) ? take_all_but(kept) : take_word();
      Value value = Value::of(std::string(written));
      if (!type.is_text && !datum_of(type, value)) value = read_literal(written).value_or(value);
      return converted(type, value, written);
    }
    const std::size_t words = split_words(line_).size();
    const std::size_t count =
        std::min(words, known_count(type).value_or(words - std::min(words, kept)));
    Datum made = Datum::of({});
    while (made.items.size() < count)
      made.items.push_back(in_line(type.parts[0], kept + count - made.items.size() - 1));
    return made;
  }

  const std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  std::string_view line_;
  Scope scope_;
};

}  // namespace

std::string stdin_text(Binding input) {
  std::string text;
  for (std::size_t first = 0, end = 0; first < input.datum->items.size(); first = end) {
    end = input.type->kind == Type::Kind::record ? end_of_line(*input.type, first) : first + 1;
    text += is_block(*input.item(first).type) ? stdin_text(input.item(first))
                                              : words_of(input, first, end) + "\n";
  }
  return text;
}

Datum read_stdin_text(const Type& spec, std::string_view text) {
  return LayoutReader(text).whole(spec);
}

}  // namespace golfjudge::typed
