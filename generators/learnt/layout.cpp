#include "generators/learnt/layout.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace golfjudge::learnt {
namespace {

constexpr std::int64_t greatest_count = 10'000'000;
constexpr std::size_t most_query_kinds = 8;
constexpr std::size_t widest_query = 8;

constexpr double surprise_of_other_type = 6;
constexpr double surprise_of_free_length = 6;
constexpr double surprise_of_free_rounds = 2;
constexpr double surprise_of_text = 1;
constexpr double surprise_of_number_in_text = 3;
constexpr double surprise_of_query_word = 1.5;

}  // namespace

std::vector<std::size_t> Count::sources() const {
  if (kind == Kind::linear) return {first};
  if (kind == Kind::product || kind == Kind::sum) return {first, second};
  return {};
}

std::optional<std::int64_t> Count::value(const Readings& readings) const {
  if (is_free()) return std::nullopt;
  if (kind == Kind::fixed) return plus;
  const std::int64_t one = readings[first].value_or(-1);
  const std::int64_t other = kind == Kind::linear ? 0 : readings[second].value_or(-1);
  if (std::min(one, other) < 0 || std::max(one, other) > greatest_count) return std::nullopt;
  const std::int64_t count = kind == Kind::product ? one * other : times * one + other + plus;
  return count < 0 ? std::nullopt : std::optional(count);
}

std::vector<std::size_t> loops_around(const Layout& layout, std::size_t step) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < step; ++at) {
    if (layout[at].kind == Step::Kind::loop) open.push_back(at);
    if (layout[at].kind == Step::Kind::loop_end) open.pop_back();
  }
  return open;
}

std::size_t end_of_loop(const Layout& layout, std::size_t loop) {
  std::size_t at = loop + 1;
  for (; at < layout.size() && layout[at].kind != Step::Kind::loop_end; ++at) {
    if (layout[at].kind == Step::Kind::loop) at = end_of_loop(layout, at);
  }
  return at;
}

std::vector<std::size_t> words_in_scope(const Layout& layout, std::size_t step) {
  std::vector<std::size_t> words;
  for (std::size_t at = 0; at < step; ++at) {
    if (layout[at].kind == Step::Kind::word) words.push_back(at);
    if (layout[at].kind == Step::Kind::loop && end_of_loop(layout, at) < step)
      at = end_of_loop(layout, at);
  }
  return words;
}

LayoutRunner::LayoutRunner(Layout& layout, const Sample& sample, Cursor& cursor)
    : layout_(layout), sample_(sample), cursor_(cursor) {
  cursor_.readings.resize(layout.size());
}

bool LayoutRunner::refuse(const char* cause) {
  complaint = cursor_.line < sample_.lines.size() ? cause : "it ends too soon";
  return false;
}

// An empty line at the very end is often lost.
const Line& LayoutRunner::line() const {
  static const Line lost;
  return cursor_.line < sample_.lines.size() ? sample_.lines[cursor_.line] : lost;
}

bool LayoutRunner::read_query(Step& step) {
  constexpr std::int64_t greatest_label = 9;
  const auto& words = line().words;
  if (words.empty() || words.size() > widest_query || words[0].is_number != step.is_numeric ||
      (words[0].is_number && words[0].integer.value_or(greatest_label + 1) > greatest_label))
    return refuse("this is no query");
  const auto [known, is_new] = step.widths.emplace(words[0].text, words.size());
  if (is_new) surprise += surprise_of_query_word * static_cast<double>(words.size() + 1);
  return (known->second == words.size() && step.widths.size() <= most_query_kinds) ||
         refuse("this is unlike the other queries");
}

bool LayoutRunner::read(std::size_t step) {
  using enum Step::Kind;
  Step& reading = layout_[step];
  const std::span<const Word> left = std::span(line().words).subspan(cursor_.word);
  const auto is_other_type = [&](const Word& one) { return one.is_number != reading.is_numeric; };
  std::size_t count = left.size();
  if (reading.kind == query) {
    if (!read_query(reading)) return false;
  } else if (reading.kind == text) {
    if (std::ranges::all_of(left, &Word::is_number)) return refuse("text was expected here");
    surprise +=
        surprise_of_text + surprise_of_number_in_text *
                               static_cast<double>(std::ranges::count_if(left, &Word::is_number));
  } else if (reading.kind == list && reading.count.is_free()) {
    if (std::ranges::any_of(left, is_other_type)) return refuse("numbers were expected here");
    surprise += surprise_of_free_length;
  } else {
    const auto wanted = reading.kind == word ? 1 : reading.count.value(cursor_.readings);
    if (!wanted) return refuse("a count of this line's items was expected before it");
    count = static_cast<std::size_t>(*wanted);
    if (count > left.size()) return refuse("this line has too few words");
    if (std::ranges::any_of(left.first(count), is_other_type)) surprise += surprise_of_other_type;
    if (reading.kind == word) cursor_.readings[step] = left[0].integer;
  }
  if (on_sighting)
    on_sighting(step, {0, cursor_.line, cursor_.word, count, run_, cursor_.readings});
  cursor_.word += count;
  work += 1 + count / 16;
  return true;
}

bool LayoutRunner::run(std::size_t first, std::size_t end) {
  for (std::size_t step = first; step < end; ++step) {
    if (layout_[step].kind == Step::Kind::loop) {
      if (!run_loop(step, 0)) return false;
      step = end_of_loop(layout_, step);
    } else if (layout_[step].kind == Step::Kind::line_end) {
      if (cursor_.word < line().words.size() || cursor_.line > sample_.lines.size())
        return refuse("this line has too many words");
      ++cursor_.line;
      cursor_.word = 0;
    } else if (!read(step)) {
      return false;
    }
  }
  return true;
}

bool LayoutRunner::run_loop(std::size_t loop, std::size_t done) {
  const Count count = layout_[loop].count;
  const auto wanted = count.value(cursor_.readings);
  if (!wanted && !count.is_free()) return refuse("a count of the lines that follow was expected");
  const std::size_t end = end_of_loop(layout_, loop);
  const std::size_t kept = count.kind == Count::Kind::all_but_last ? 1 : 0;
  const std::size_t outer_run = std::exchange(run_, cursor_.line);
  for (; wanted ? std::cmp_less(done, *wanted) : cursor_.line + kept < sample_.lines.size();
       ++done) {
    if (!run(loop + 1, end)) return false;
  }
  if (kept > 0 && cursor_.line >= sample_.lines.size()) return refuse("no line marks the end");
  if (!wanted) surprise += surprise_of_free_rounds;
  if (on_sighting) on_sighting(loop, {0, run_, 0, done, outer_run, cursor_.readings});
  run_ = outer_run;
  return true;
}

bool LayoutRunner::run_whole() {
  return run(0, layout_.size()) &&
         (cursor_.line >= sample_.lines.size() || refuse("it should have ended before this line"));
}

}  // namespace golfjudge::learnt
