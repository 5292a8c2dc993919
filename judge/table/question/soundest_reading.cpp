// The layout that accounts for most of a question may be a table that only explains it, or may
// join that to the tests. Then a reading that raises no doubt is better, though it covers less.

#include <fmt/format.h>

#include <ranges>

#include "judge/table/question/question.hpp"

namespace golfjudge::pasted {
namespace {

bool is_sound(const Table& table) {
  return !table.is_a_guess() && !table.answers_are_examples &&
         share(table.cases, &TableCase::is_doubted) <= 0.25;
}

bool has_text_for_input(const TableCase& one) { return any_of(one.input, &Value::is_string); }

bool is_plain(const Table& table) {
  const auto is_alike = [&](const TableCase& one) { return one.output == table.cases[0].output; };
  return is_sound(table) && none_of(table.cases, has_text_for_input) &&
         !all_of(table.cases, is_alike);
}

// A question leads up to its tests, so a table above another only explains it. And a few of the
// tests raise fewer doubts than all of them, so they must differ from the rest.
bool displaces(const Table& other, const Table& held) {
  if (other.cases.back().last_line < held.cases[0].line)
    return other.is_sequence && held.cases.size() == 1 && held.layout_is_unsure;
  const bool follows =
      held.is_unannounced && !held.is_sequence && other.cases[0].line > held.cases.back().last_line;
  if (!held.layout_is_unsure && share(held.cases, &TableCase::is_doubted) < 0.5)
    return follows && other.is_sequence;
  return follows || (any_of(held.cases, has_text_for_input) &&
                     (held.is_unannounced || other.cases.size() > held.cases.size()));
}

// The runs of lines between the question's words.
std::vector<Lines> blocks_of(Lines region) {
  const auto is_words = [](const Line& line) {
    return line.is_aside() || (line.is_title && line.text.size() > 3 && !holds_digit(line.text));
  };
  std::vector<Lines> blocks;
  for (auto start = region.begin(); start != region.end();) {
    const auto end = find_if(start, region.end(), is_words);
    if (const Lines block = without_blank_ends({start, end}); !block.empty())
      blocks.push_back(block);
    start = find_if_not(end, region.end(), is_words);
  }
  return blocks;
}

// The words stay, since they may speak of any block.
std::vector<Line> with_only(Lines block, const std::vector<Lines>& blocks, Lines region) {
  std::vector<Line> kept(region.begin(), region.end());
  for (const Lines other : blocks) {
    if (other.data() == block.data()) continue;
    for (const Line& line : other) kept[&line - region.data()].blank_out();
  }
  return kept;
}

// Of the region as a whole, and of each block alone.
std::vector<Table> plain_tables_in(Lines region, Lines page) {
  // A post has no more, and each block costs a reading.
  constexpr std::size_t most_bytes = 60'000;
  constexpr std::size_t most_blocks = 24;
  if (text_of(page).size() > most_bytes) return {};
  std::vector<Table> tables = read_each_way(region, page);
  if (const auto blocks = blocks_of(region); blocks.size() > 1 && blocks.size() <= most_blocks) {
    for (const Lines block : blocks)
      std::ranges::move(read_each_way(with_only(block, blocks, region), page),
                        std::back_inserter(tables));
  }
  std::erase_if(tables, std::not_fn(is_plain));
  return tables;
}

}  // namespace

std::vector<Table> soundest_reading(const Regions& regions, Lines page) {
  std::vector<Table> readings = read_first_region(regions, page, {});
  if (regions.empty() || (!readings.empty() && is_sound(readings[0]))) return readings;
  const Table* held = readings.empty() ? nullptr : readings.data();
  const Lines region = *find_if(regions, [&](Lines one) {
    return held == nullptr ||
           std::ranges::binary_search(one, held->cases[0].line, {}, &Line::number);
  });
  std::vector<Table> others = plain_tables_in(region, page);
  std::erase_if(others,
                [&](const Table& one) { return held != nullptr && !displaces(one, *held); });
  if (others.empty()) return readings;
  // A question leads up to its tests, so of two as long the later is the likelier.
  Table best = std::ranges::max(others | std::views::reverse, {},
                                [](const Table& one) { return one.cases.size(); });
  best.is_one_of_several = true;
  if (held != nullptr) {
    best.warnings.push_back(fmt::format("line {}: another table starts here, and may be the tests",
                                        held->cases[0].line));
  }
  return {std::move(best)};
}

}  // namespace golfjudge::pasted
