#include "judge/challenge/kinds/output_start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "reference/core/strings.hpp"
#include "reference/core/text_checker.hpp"

namespace golfjudge {
namespace {

class StartChecker final : public Checker {
 public:
  StartChecker(KnownStart start, std::unique_ptr<Checker> of_whole)
      : start_(std::move(start)),
        is_by_terms_(start_.comparison != "exact" && start_.comparison != "checker"),
        inner_(is_by_terms_ ? make_text_checker(term_a_line(start_.text)) : std::move(of_whole)),
        awaited_(std::ranges::count_if(start_.text, [&](char c) { return !is_gap(c); })),
        ends_whole_(has_several_parts()) {}

  void feed(std::string_view chunk) override {
    for (; !check_ && !chunk.empty(); chunk.remove_prefix(1)) {
      if (is_end_of_start(chunk[0])) {
        check_start();
        break;
      }
      held_ += chunk[0];
      awaited_ -= is_gap(chunk[0]) ? 0 : 1;
    }
    if (!check_) return;
    further_bytes_ += std::ssize(chunk);
    has_gone_on_ = has_gone_on_ || !trim(chunk).empty();
  }

  bool is_satisfied() const override {
    constexpr std::int64_t enough_bytes = 1 << 20;
    constexpr std::chrono::milliseconds enough_time(500);
    if (!check_) return false;
    if (check_->outcome != Outcome::right || !start_.must_go_on) return true;
    return has_gone_on_ &&
           (further_bytes_ >= enough_bytes || Clock::now() > checked_ + enough_time);
  }

  Check finish() override {
    if (!check_) check_start();
    if (is_satisfied()) return *check_;
    if (!has_gone_on_)
      return {Outcome::wrong, "the output starts right, but does not go on", "short"};
    return {Outcome::wrong,
            "the output starts right, but ends after " + count_of(further_bytes_, "more byte"),
            std::string(stops_later)};
  }

  Check judge_value(const Value& value) override {
    Check check = Checker::judge_value(value);
    if (start_.must_go_on && check.outcome == Outcome::right)
      return {Outcome::wrong, "it returns, but its output must never end", "short"};
    return check;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_gap(char c) const {
    return is_space(c) || (is_by_terms_ && std::string_view(",;[]()").find(c) != std::string::npos);
  }

  // A lone line or term may have been cut anywhere, as the digits of a constant are.
  bool has_several_parts() const {
    const std::string parts = is_by_terms_ ? term_a_line(start_.text) : start_.text;
    return start_.comparison != "checker" && split_lines(trim(parts)).size() > 1;
  }

  bool is_end_of_start(char next) const {
    constexpr std::int64_t longest_surplus = 200;
    if (awaited_ > 0) return false;
    return !ends_whole_ || awaited_ < -longest_surplus ||
           (is_by_terms_ ? is_gap(next) : next == '\n');
  }

  std::string term_a_line(std::string text) const {
    std::ranges::replace_if(
        text, [&](char c) { return is_gap(c); }, ' ');
    if (start_.comparison == "words") text = lowercase(text);
    const auto terms = split_words(text);
    return join_lines({terms.begin(), terms.end()});
  }

  void check_start() {
    inner_->feed(is_by_terms_ ? term_a_line(held_) : held_);
    check_ = inner_->finish();
    checked_ = Clock::now();
    if (!is_by_terms_ || !check_->difference) return;
    const Difference at = *std::exchange(check_->difference, std::nullopt);
    check_->message = at.actual ? fmt::format("term {}: expected {}, got {}", at.line,
                                              quote(at.expected.value_or("")), quote(*at.actual))
                                : fmt::format("the output ends before term {}", at.line);
  }

  const KnownStart start_;
  const bool is_by_terms_;
  const std::unique_ptr<Checker> inner_;
  std::int64_t awaited_;  // bytes of the start, not counting gaps
  const bool ends_whole_;
  std::string held_;
  std::optional<Check> check_;
  Clock::time_point checked_;
  std::int64_t further_bytes_ = 0;
  bool has_gone_on_ = false;
};

}  // namespace

std::unique_ptr<Checker> make_start_checker(KnownStart start, std::unique_ptr<Checker> of_whole) {
  return std::make_unique<StartChecker>(std::move(start), std::move(of_whole));
}

}  // namespace golfjudge
