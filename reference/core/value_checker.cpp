#include "reference/core/value_checker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/core/literal.hpp"
#include "reference/core/strings.hpp"
#include "reference/core/text_checker.hpp"
#include "reference/core/value_text.hpp"

namespace golfjudge {
namespace {

class HoldingChecker final : public Checker {
 public:
  HoldingChecker(std::size_t room, std::function<Check(const Value&, bool)> judge)
      : room_(room), judge_(std::move(judge)) {}

  void feed(std::string_view chunk) override {
    const std::size_t left = room_ - output_.size();
    output_ += chunk.substr(0, left);
    overflowed_ |= chunk.size() > left && !trim(chunk.substr(left)).empty();
  }

  bool is_hopeless() const override { return overflowed_; }

  Check finish() override {
    if (overflowed_)
      return {Outcome::wrong, "the output is far longer than the answer", "different"};
    return judge_(Value::of(std::move(output_)), true);
  }

  Check judge_value(const Value& value) override { return judge_(value, false); }

 private:
  const std::size_t room_;
  const std::function<Check(const Value&, bool)> judge_;
  std::string output_;
  bool overflowed_ = false;  // more than white space was cut from `output_`
};

// What is right in `given` is spelled as expected, so that the first difference is a real one.
Value respelled(const Value& expected, Value given, const Leniency& leniency) {
  if (same_value(expected, given, leniency)) return expected;
  if (!expected.is_list() || !given.is_list()) return given;
  for (std::size_t i = 0; i < std::min(expected.items.size(), given.items.size()); ++i)
    given.items[i] = respelled(expected.items[i], std::move(given.items[i]), leniency);
  return given;
}

Value likeliest_reading(const Value& expected, std::string_view output) {
  const auto readings = readings_like(expected, trim_end(output), Spacing::any);
  if (readings.empty()) return Value::of(std::string(trim_end(output)));
  return read_literal(output) && readings[0].has_items() ? readings[0] : readings.back();
}

bool is_bracketed(std::string_view text) {
  return read_literal(text).value_or(Value()).has_items();
}

// A flat list may be words on a line in one text, and a word on each line in the other.
bool can_be_shown_by_lines(const Value& expected, std::string_view written,
                           std::string_view printed) {
  if (!expected.is_list() || written.empty() || is_bracketed(written) || is_bracketed(printed))
    return false;
  const auto is_row = [](std::string_view text) {
    return split_lines(text).size() == 1 && split_words(text).size() > 1;
  };
  const auto is_column = [](std::string_view text) { return split_lines(text).size() > 1; };
  return std::ranges::any_of(expected.items, &Value::has_items) ||
         !((is_row(written) && is_column(printed)) || (is_column(written) && is_row(printed)));
}

// Passes over lines and words that differ only in spelling.
Check mistake_in_lines(std::string_view written, std::string_view printed,
                       const Leniency& leniency) {
  const auto agree = [&](std::string_view wanted, std::string_view got) {
    return shows(read_loosely(wanted), got, leniency);
  };
  const auto wanted = split_lines(written);
  const auto got = split_lines(printed);
  const auto [wanted_line, got_line] = std::ranges::mismatch(wanted, got, agree);
  std::vector<std::string> shown(wanted.begin(), wanted_line);
  shown.insert(shown.end(), got_line, got.end());
  Check check = make_text_checker(std::string(written))->judge_value(Value::of(join_lines(shown)));
  if (check.difference && wanted_line != wanted.end() && got_line != got.end()) {
    const auto wanted_words = split_words(*wanted_line);
    const auto words = split_words(*got_line);
    const auto word = std::ranges::mismatch(wanted_words, words, agree).in2;
    if (word != words.end()) {
      const auto start = static_cast<std::size_t>(word->data() - got_line->data());
      check.difference->column = std::max(check.difference->column, start + 1);
    }
  }
  return check;
}

Check value_mistake(const Value& expected, const Value& given, bool is_printed,
                    const Leniency& leniency) {
  const std::string wanted = print_literal(expected);
  if (is_printed && trim(given.text).empty()) return {Outcome::wrong, "no output", "different"};
  if (expected.is_string() && expected.text.find('\n') != std::string::npos) {
    Check as_lines = make_text_checker(expected.text)->judge_value(given);
    if (as_lines.outcome == Outcome::wrong) return as_lines;
  }
  const bool is_read = is_printed && !expected.is_string();
  const Value seen = is_read      ? likeliest_reading(expected, given.text)
                     : is_printed ? Value::of(std::string(trim_end(given.text)))
                                  : given;
  const std::string got =
      print_literal(leniency.any_order ? seen : respelled(expected, seen, leniency));
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(got, wanted).in1 - got.begin());
  const auto brief = [](const std::string& literal) {
    constexpr std::size_t longest = 60;
    return literal.size() <= longest ? literal : std::string(start_of(literal, longest)) + "...";
  };
  Check check{Outcome::wrong,
              fmt::format("expected {}{}, got {}", brief(wanted),
                          leniency.any_order ? " in any order" : "", brief(got)),
              "different"};
  if (!leniency.any_order) check.difference = {1, start_of(got, same).size() + 1, wanted, got};
  return check;
}

}  // namespace

std::unique_ptr<Checker> make_holding_checker(
    std::size_t answer_bytes, std::function<Check(const Value& given, bool is_printed)> judge) {
  return std::make_unique<HoldingChecker>((1 << 20) + 16 * answer_bytes, std::move(judge));
}

std::unique_ptr<Checker> make_value_checker(std::vector<Value> allowed, const Leniency& leniency,
                                            std::string written) {
  const std::size_t size = written.empty() ? print_literal(allowed.at(0)).size() : written.size();
  return make_holding_checker(
      size, [allowed = std::move(allowed), leniency, written = std::move(written)](
                const Value& given, bool is_printed) {
        const bool is_right = std::ranges::any_of(allowed, [&](const Value& expected) {
          // A function that returns nothing may have meant to print nothing.
          if (given.kind == Value::Kind::nothing && expected.kind != given.kind)
            return shows(expected, "", leniency);
          const bool may_spell_it = is_printed || (given.is_string() && !expected.is_string());
          return may_spell_it ? shows(expected, given.text, leniency)
                              : same_value(expected, given, leniency);
        });
        if (is_right) return Check();
        if (is_printed && !leniency.any_order &&
            can_be_shown_by_lines(allowed[0], trim_end(written), trim_end(given.text))) {
          Check check = mistake_in_lines(trim_end(written), trim_end(given.text), leniency);
          if (check.outcome == Outcome::wrong) return check;
        }
        return value_mistake(allowed[0], given, is_printed, leniency);
      });
}

}  // namespace golfjudge
