// A beam search for the shortest description. A draft reads the start of every sample, and grows by
// a line at a time, which may open a loop or close some. A loop's body is written on its first
// round, and must then read the others. Drafts compete with those that have read as much.

#include "generators/learnt/layout_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

#include "reference/core/errors.hpp"

namespace golfjudge::learnt {
namespace {

constexpr std::array<std::size_t, 3> beam_widths{1, 4, 16};
constexpr std::size_t most_work = 4'000'000;
constexpr std::size_t work_of_a_draft = 20;
constexpr std::size_t most_lines_described = 12;
constexpr std::size_t deepest_loops = 3;
constexpr std::size_t most_single_words = 12;
constexpr std::size_t most_words_before_a_list = 3;
constexpr std::size_t most_unseen_words = 4;
constexpr std::size_t most_counts_in_view = 10;
constexpr std::size_t samples_searched_first = 6;

// In about bits: what contests seldom do is dear.
namespace price {
constexpr double line = 3;
constexpr double word = 2.5;
constexpr double word_after_two = 1.5;
constexpr double list = 2;
constexpr double free_list = 6;
constexpr double text = 6;
constexpr double query = 8;
constexpr double beside_a_list = 3;
constexpr double loop = 2;
constexpr double multiple_of_rounds = 3;
constexpr double line_after_a_loop = 1;
constexpr double count = 1;
constexpr double count_less_one = 3;
constexpr double other_arithmetic = 7;
constexpr double fixed_length = 12;
constexpr double fixed_rounds = 18;
constexpr double free_loop = 14;
constexpr double loop_to_a_mark = 3;
constexpr double count_used_again = 0.75;
constexpr double coincidence_in_a_loop = 3;
constexpr double count_from_outside = 1;
constexpr double count_late_in_its_line = 0.2;
constexpr double idle_leading_one = 6;
}  // namespace price

struct Draft {
  Layout layout;
  std::vector<Cursor> cursors;  // one for each sample
  double cost = 0;
  bool has_unseen_line = false;
};

struct PricedCount {
  Count count;
  double price;
};

bool is_used_by(const Step& step, std::size_t source) {
  return std::ranges::count(step.count.sources(), source) > 0;
}

double price_of_source(const Layout& layout, std::size_t source, bool is_plain) {
  const auto loops = loops_around(layout, layout.size());
  double total = 0;
  for (std::size_t at = source; at > 0 && layout[at - 1].kind == Step::Kind::word; --at)
    total += price::count_late_in_its_line;
  const bool is_used =
      std::ranges::any_of(layout, [&](const Step& step) { return is_used_by(step, source); });
  const bool is_from_outside = !loops.empty() && loops.back() > source;
  if (is_used && is_plain) total += price::count_used_again;
  if (is_from_outside) total += price::count_from_outside;
  if (is_from_outside && (is_used || !is_plain)) total += price::coincidence_in_a_loop;
  return total;
}

// All that could count what comes next.
std::vector<PricedCount> counts_after(const Layout& layout) {
  using enum Count::Kind;
  std::vector<std::size_t> sources = words_in_scope(layout, layout.size());
  std::erase_if(sources, [&](std::size_t step) { return !layout[step].is_numeric; });
  if (sources.size() > most_counts_in_view)
    sources.erase(sources.begin() + most_counts_in_view / 2,
                  sources.end() - most_counts_in_view / 2);
  std::vector<PricedCount> counts;
  for (const std::size_t one : sources) {
    const double worked = price_of_source(layout, one, false);
    const double rare = worked + price::other_arithmetic;
    counts.push_back({{linear, one}, price_of_source(layout, one, true) + price::count});
    counts.push_back({{linear, one, 0, 1, -1}, worked + price::count_less_one});
    counts.push_back({{linear, one, 0, 1, 1}, rare - 1});
    counts.push_back({{linear, one, 0, 2, 0}, rare - 1});
    counts.push_back({{linear, one, 0, 2, -1}, rare + 2});
    counts.push_back({{linear, one, 0, 2, -2}, rare + 2});
    counts.push_back({{linear, one, 0, 3, 0}, rare + 2});
    counts.push_back({{product, one, one}, rare + 2});
    if (std::ranges::count(sources, one + 1) == 0) continue;
    counts.push_back({{product, one, one + 1}, rare});
    counts.push_back({{sum, one, one + 1}, rare + 1});
  }
  return counts;
}

// Such as "0 0", "-1" or "END".
bool marks_an_end(const Line& line) {
  return std::ranges::all_of(line.words, [&](const Word& word) {
    return word.text == line.words[0].text && (!word.is_number || word.integer.value_or(1) <= 0);
  });
}

class LayoutSearch {
 public:
  explicit LayoutSearch(std::vector<const Sample*> samples) : samples_(std::move(samples)) {}

  // What a narrow beam finds soon lets a wide one drop most drafts.
  std::optional<Layout> run() {
    for (const std::size_t width : beam_widths) {
      beam_width_ = width;
      work_ = 0;
      grow({{}, std::vector<Cursor>(samples_.size())});
      while (!beams_.empty()) {
        const auto beam = beams_.extract(beams_.begin());
        for (const auto& [cost, draft] : beam.mapped()) {
          if (cost < best_cost_ && work_ < most_work) grow(draft);
        }
      }
    }
    return best_;
  }

  std::size_t farthest_line = 0;  // of the first sample

 private:
  // A sample sits out a loop that has no round in it.
  static bool takes_part(const Draft& draft, const std::vector<std::size_t>& loops,
                         std::size_t sample) {
    return std::ranges::none_of(loops, [&](std::size_t loop) {
      return draft.layout[loop].count.value(draft.cursors[sample].readings) == 0;
    });
  }

  std::vector<std::size_t> samples_taking_part(const Draft& draft) const {
    const auto loops = loops_around(draft.layout, draft.layout.size());
    std::vector<std::size_t> taking_part;
    for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
      if (takes_part(draft, loops, sample)) taking_part.push_back(sample);
    }
    return taking_part;
  }

  std::int64_t lines_left(const Draft& draft, std::size_t sample) const {
    return std::ssize(samples_[sample]->lines) -
           static_cast<std::int64_t>(draft.cursors[sample].line);
  }

  bool advance(Draft& draft, const std::vector<std::size_t>& samples,
               const std::function<bool(LayoutRunner&)>& action) {
    work_ += work_of_a_draft;
    return std::ranges::all_of(samples, [&](std::size_t sample) {
      LayoutRunner runner(draft.layout, *samples_[sample], draft.cursors[sample]);
      const bool fits = action(runner);
      draft.cost += runner.surprise;
      work_ += runner.work;
      return fits && draft.cost < best_cost_;
    });
  }

  std::optional<Draft> with_step(Draft draft, const std::vector<std::size_t>& samples, Step step,
                                 double cost) {
    const std::size_t place = draft.layout.size();
    draft.layout.push_back(std::move(step));
    draft.cost += cost;
    if (advance(draft, samples, [&](LayoutRunner& runner) { return runner.run(place, place + 1); }))
      return draft;
    return std::nullopt;
  }

  void grow(Draft draft) {
    if (!draft.layout.empty() && draft.layout.back().kind == Step::Kind::loop_end)
      draft.cost += price::line_after_a_loop;
    const auto samples = samples_taking_part(draft);
    add_line(draft, samples, 0);
    const std::size_t depth = loops_around(draft.layout, draft.layout.size()).size();
    if (depth == deepest_loops) return;
    for (const auto& [count, cost] : counts_for_a_loop(draft, samples, depth)) {
      Draft inside = draft;
      inside.layout.push_back({Step::Kind::loop, count});
      inside.cost +=
          price::loop + cost + price::multiple_of_rounds * static_cast<double>(count.times - 1);
      add_line(inside, samples_taking_part(inside), 0);
    }
  }

  std::vector<PricedCount> counts_for_a_loop(const Draft& draft,
                                             const std::vector<std::size_t>& samples,
                                             std::size_t depth) const {
    std::vector<PricedCount> counts = counts_after(draft.layout);
    if (depth == 0 && lines_left(draft, 0) > 2)
      counts.push_back(
          {{.kind = Count::Kind::fixed, .plus = lines_left(draft, 0)}, price::fixed_rounds});
    std::erase_if(counts, [&](const PricedCount& one) {
      return std::ranges::any_of(samples, [&](std::size_t sample) {
        const auto rounds = one.count.value(draft.cursors[sample].readings);
        return !rounds || *rounds > lines_left(draft, sample) + 1;
      });
    });
    const auto is_spent = [&](std::size_t sample) { return lines_left(draft, sample) <= 0; };
    if (depth > 0 || std::ranges::any_of(samples, is_spent)) return counts;
    counts.push_back({{Count::Kind::all}, price::free_loop});
    const auto ends_alike = [&](const Sample* sample) {
      const Line& last = sample->lines.back();
      return marks_an_end(last) && last.text == samples_[0]->lines.back().text;
    };
    if (std::ranges::all_of(samples_, ends_alike))
      counts.push_back({{Count::Kind::all_but_last}, price::loop_to_a_mark});
    return counts;
  }

  // What is left of the line in the sample that has most of it.
  std::pair<std::size_t, std::span<const Word>> fullest(
      const Draft& draft, const std::vector<std::size_t>& samples) const {
    std::pair<std::size_t, std::span<const Word>> found{samples[0], {}};
    for (const std::size_t sample : samples) {
      if (lines_left(draft, sample) <= 0) continue;
      const Cursor& cursor = draft.cursors[sample];
      const auto left = std::span(samples_[sample]->lines[cursor.line].words).subspan(cursor.word);
      if (left.size() > found.second.size()) found = {sample, left};
    }
    return found;
  }

  // Each way to finish a line of which so many single words have been read.
  void add_line(const Draft& draft, const std::vector<std::size_t>& samples, std::size_t words) {
    using enum Step::Kind;
    if (samples.empty()) return add_unseen_line(draft);
    const auto [sample, left] = fullest(draft, samples);
    if (left.empty()) end_line(draft, samples);
    const bool is_numeric = left.empty() || left[0].is_number;
    if (!left.empty() && words < most_single_words) {
      if (const auto longer = with_step(draft, samples, {word, {}, is_numeric},
                                        words < 2 ? price::word : price::word_after_two))
        add_line(*longer, samples, words + 1);
    }
    if (words > most_words_before_a_list) return;
    const auto end_with = [&](Step step, double cost) {
      const auto longer =
          with_step(draft, samples, std::move(step), cost + (words > 0 ? price::beside_a_list : 0));
      if (longer) end_line(*longer, samples);
    };
    for (const auto& [count, cost] : counts_after(draft.layout)) {
      if (count.value(draft.cursors[sample].readings) == std::ssize(left))
        end_with({list, count, is_numeric}, price::list + cost);
    }
    if (left.empty()) return;
    end_with({text}, price::text);
    if (words > 0) return;
    end_with({list, {.kind = Count::Kind::fixed, .plus = std::ssize(left)}, is_numeric},
             price::list + price::fixed_length);
    const auto loops = loops_around(draft.layout, draft.layout.size());
    // Any words on any lines would fit anything, and so say nothing.
    const bool is_counted = std::ranges::none_of(
        loops, [&](std::size_t loop) { return draft.layout[loop].count.sources().empty(); });
    if (is_numeric && is_counted) end_with({list, {}, true}, price::free_list);
    if (!loops.empty() && (is_counted || !is_numeric))
      end_with({query, {}, is_numeric}, price::query);
  }

  // A loop with no round in the first test is left for a later test to bear out.
  void add_unseen_line(Draft draft) {
    if (std::exchange(draft.has_unseen_line, true) ||
        loops_around(draft.layout, draft.layout.size()).size() < 2)
      return;
    for (std::size_t words = 1; words <= most_unseen_words; ++words) {
      draft.layout.push_back({Step::Kind::word, {}, true});
      draft.cost += price::word;
      end_line(draft, {});
    }
  }

  void end_line(const Draft& unended, const std::vector<std::size_t>& samples) {
    auto draft = with_step(unended, samples, {Step::Kind::line_end}, price::line);
    while (draft) {
      const auto loops = loops_around(draft->layout, draft->layout.size());
      const auto in_loop = samples_taking_part(*draft);
      if (!in_loop.empty()) offer(*draft, loops.size());
      if (loops.empty()) return;
      draft->layout.push_back({Step::Kind::loop_end});
      if (!advance(*draft, in_loop,
                   [&](LayoutRunner& runner) { return runner.run_loop(loops.back(), 1); }))
        return;
    }
  }

  // A first line of just 1 is a count of tests, though one round can't show that.
  bool has_idle_leading_one(const Draft& draft) const {
    const Layout& layout = draft.layout;
    return layout.size() > 2 && layout[1].kind == Step::Kind::line_end &&
           std::ranges::all_of(draft.cursors,
                               [](const Cursor& one) { return one.readings[0] == 1; }) &&
           (layout[2].kind != Step::Kind::loop || !layout[2].count.is_plain());
  }

  // Whether there are lines enough for the rounds that its open loops still owe.
  bool can_be_closed(const Draft& draft, std::size_t sample) const {
    const Layout& layout = draft.layout;
    std::int64_t owed = 0;
    for (const std::size_t loop : loops_around(layout, layout.size())) {
      const std::int64_t rounds =
          layout[loop].count.value(draft.cursors[sample].readings).value_or(1);
      if (rounds == 0) break;
      for (std::size_t at = loop + 1; at < layout.size(); ++at) {
        if (layout[at].kind == Step::Kind::line_end) owed += rounds - 1;
        if (layout[at].kind == Step::Kind::loop) at = end_of_loop(layout, at);
      }
    }
    return owed <= lines_left(draft, sample) + 1;
  }

  void offer(const Draft& draft, std::size_t depth) {
    std::size_t lines_read = 0;
    bool is_whole = true;
    for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
      if (!can_be_closed(draft, sample)) return;
      lines_read += draft.cursors[sample].line;
      is_whole = is_whole && lines_left(draft, sample) <= 0;
    }
    farthest_line = std::max(farthest_line, draft.cursors[0].line);
    const double cost = draft.cost + (has_idle_leading_one(draft) ? price::idle_leading_one : 0);
    if (cost >= best_cost_) return;
    if (is_whole && depth == 0) {
      best_ = draft.layout;
      best_cost_ = cost;
    }
    if (is_whole ||
        std::cmp_greater_equal(std::ranges::count(draft.layout, Step::Kind::line_end, &Step::kind),
                               most_lines_described))
      return;
    auto& beam = beams_[{lines_read, depth}];
    if (beam.size() == beam_width_ && cost >= beam.rbegin()->first) return;
    beam.emplace(cost, draft);
    if (beam.size() > beam_width_) beam.erase(std::prev(beam.end()));
  }

  const std::vector<const Sample*> samples_;
  // By lines read and loops open, and then by cost.
  std::map<std::pair<std::size_t, std::size_t>, std::multimap<double, Draft>> beams_;
  std::optional<Layout> best_;
  double best_cost_ = std::numeric_limits<double>::infinity();
  std::size_t beam_width_ = 0;
  std::size_t work_ = 0;
};

UserError fault_at(const Sample& sample, std::size_t line, const std::string& cause) {
  const std::size_t number = sample.lines_skipped + std::min(line + 1, sample.lines.size());
  return InputError(static_cast<int>(number), 0, cause).in_file(sample.name);
}

std::optional<UserError> misfit_of(Layout& layout, const Sample& sample, const Sample& model) {
  Cursor cursor;
  LayoutRunner runner(layout, sample, cursor);
  if (runner.run_whole()) return std::nullopt;
  return fault_at(sample, cursor.line,
                  std::string(runner.complaint) + ", if its format is that of " + model.name);
}

// Blames the first sample that can't join those before it.
UserError first_misfit(const std::vector<const Sample*>& samples) {
  LayoutSearch alone({samples[0]});
  std::optional<Layout> layout = alone.run();
  for (auto next = samples.begin() + 1; layout && next != samples.end(); ++next) {
    const auto misfit = misfit_of(*layout, **next, *samples[0]);
    if (!misfit) continue;
    layout = LayoutSearch({samples.begin(), next + 1}).run();
    if (!layout) return *misfit;
  }
  return fault_at(*samples[0], alone.farthest_line,
                  "no count or pattern was found that explains the lines up to here");
}

}  // namespace

Layout simplest_layout(const Samples& samples) {
  std::vector<const Sample*> searched;
  for (const Sample& sample : samples) {
    if (sample.lines.empty()) throw UserError(sample.name + " is empty");
    if (searched.size() < samples_searched_first) searched.push_back(&sample);
  }
  for (;;) {
    std::optional<Layout> layout = LayoutSearch(searched).run();
    if (!layout) throw first_misfit(searched);
    const auto unread = std::ranges::find_if(samples, [&](const Sample& sample) {
      return misfit_of(*layout, sample, samples[0]).has_value();
    });
    if (unread == samples.end()) return std::move(*layout);
    if (std::ranges::count(searched, &*unread) > 0) throw *misfit_of(*layout, *unread, samples[0]);
    searched.push_back(&*unread);
  }
}

}  // namespace golfjudge::learnt
