#include "generators/ctd/changes.hpp"

#include <array>
#include <utility>

#include "generators/core/shrinking.hpp"

namespace golfjudge::ctd {
namespace {

using Items = std::vector<const Item*>;
using Rounds = std::vector<const Round*>;

template <typename Test>
Items items_where(const Record& record, Test test) {
  Items items;
  for (const Item& item : record.items) {
    if (test(item)) items.push_back(&item);
  }
  return items;
}

Items items_of(const Record& record, const Command* command) {
  return items_where(record, [&](const Item& item) { return item.command == command; });
}

bool is_integer_item(const Item& item) { return item.command->kind == Command::Kind::integer; }
Integer number_in(std::string_view text) { return Scalar::of_numeral(text).floor_times(1); }

// Puts rounds in place of a span, moves the count along, and does alike in the loops that share it.
void replace_rounds(Plan& plan, const Record& record, const Item& loop, Span span,
                    const Rounds& added) {
  const auto is_twin = [&](const Item& item) {
    return &item == &loop || (loop.counter != nullptr && item.counter == loop.counter &&
                              item.rounds.size() == loop.rounds.size());
  };
  for (const Item* twin : items_where(record, is_twin)) {
    Rounds rounds;
    for (const Round& round : twin->rounds) rounds.push_back(&round);
    rounds = without(std::move(rounds), span);
    rounds.insert(rounds.begin() + span.start, added.begin(), added.end());
    plan.rounds[twin] = std::move(rounds);
  }
  const auto growth = std::ssize(added) - static_cast<std::int64_t>(span.length);
  if (loop.counter != nullptr)
    plan.texts[loop.counter] = (number_in(loop.counter->text) + growth / loop.rounds_a_unit).str();
}

void edit_loop(Plan& plan, const Record& record, const Item& loop, const Record& other,
               Random& random) {
  const Items theirs = items_of(other, loop.command);
  const Item& source = theirs.empty() || random.percent(60) ? loop : *random.pick(theirs);
  const std::size_t unit = std::max<std::int64_t>(1, loop.rounds_a_unit);
  const auto some = [&] { return unit * random.pick(std::array{0, 1, 1, 1, 2, 4}); };
  const std::size_t start = random.below(loop.rounds.size() + 1);
  const Span span{start, std::min(loop.rounds.size() - start, random.percent(40) ? 0 : some())};
  Rounds added(std::min<std::size_t>(
      1000, loop.counter == nullptr && random.percent(50) ? span.length : some()));
  std::size_t from = random.below(source.rounds.size() + 1);
  for (const Round*& round : added) {
    if (!source.rounds.empty() && random.percent(70))
      round = &source.rounds[from++ % source.rounds.size()];
  }
  replace_rounds(plan, record, loop, span, added);
}

std::string edited_integer(const Item& item, const Record& record, const Dictionary& dictionary,
                           Random& random) {
  const Integer number = number_in(item.text);
  const Item& any = *random.pick(items_where(record, is_integer_item));
  const int nudge = random.pick(std::array{0, 0, 1, -1});
  switch (random.below(6)) {
    case 0:
    case 1:
      return (number + random.pick(std::array{1, -1, 1, -1, 2, -2, 3, -3})).str();
    case 2:
      return (random.percent(50) ? number * 2 : number / 2).str();
    case 3:
      return (number_in(any.text) + nudge).str();
    default:
      if (dictionary.numbers.empty() || random.percent(50)) return "";
      return (number_in(random.pick(dictionary.numbers)) + nudge).str();
  }
}

std::string edited_token(const Item& item, const Record& record, const Record& other,
                         const Dictionary& dictionary, Random& random) {
  const Items alike = items_of(random.percent(70) ? record : other, item.command);
  if (!alike.empty() && random.percent(20)) return std::string(random.pick(alike)->text);
  if (is_integer_item(item)) return edited_integer(item, record, dictionary, random);
  if (!item.command->regex) return "";
  const std::string text(item.text);
  return item.command->regex->edit(text, random, dictionary.strings).value_or(text);
}

std::vector<Span> boldest_spans(std::size_t count, std::size_t most) {
  std::vector<Span> spans = removal_spans(count);
  if (spans.size() > most) spans.resize(most);
  return spans;
}

std::vector<std::string> simpler_numbers(const Item& item) {
  const std::string text(item.text);
  std::vector<std::string> simpler{"0", "1"};
  if (!is_integer_item(item)) {
    for (std::size_t length = 1; length < std::min<std::size_t>(text.size(), 20); ++length)
      simpler.push_back(text.substr(0, length));
    return simpler;
  }
  const Integer number = number_in(text);
  if (number < 0) simpler.push_back(text.substr(1));
  for (std::size_t digits = 1; digits < std::min<std::size_t>(text.size(), 20); ++digits)
    simpler.push_back(ten_to_the(digits).str());
  for (Integer step = number / 2; step != 0 && simpler.size() < 90; step /= 2)
    simpler.push_back((number - step).str());
  return simpler;
}

void add_text_changes(std::vector<Change>& changes, const Record& record, const Item& item,
                      std::size_t most) {
  const std::string_view text = item.text;
  for (const Span span : boldest_spans(text.size(), most)) {
    changes.emplace_back(
        [&item, span](Plan& plan) { plan.texts[&item] = without(std::string(item.text), span); });
    // The same columns of a grid, with any number that may be its width.
    changes.emplace_back([&record, &item, span](Plan& plan) {
      for (const Item& any : record.items) {
        if (any.command == item.command && any.text.size() == item.text.size())
          plan.texts[&any] = without(std::string(any.text), span);
        if (is_integer_item(any) && any.text == std::to_string(item.text.size()))
          plan.texts[&any] = std::to_string(item.text.size() - span.length);
      }
    });
  }
  if (!item.command->regex || item.command->regex->alphabet().empty()) return;
  const char plainest = item.command->regex->alphabet()[0];
  for (std::size_t at = 0; at < std::min(text.size(), most); ++at) {
    changes.emplace_back(
        [&item, at, plainest](Plan& plan) { (plan.texts[&item] = item.text)[at] = plainest; });
  }
}

}  // namespace

void add_edit(Plan& plan, const Record& record, const Record& other, const Dictionary& dictionary,
              Random& random) {
  if (record.items.empty()) return;
  // By command first, or the few counts and loops would drown among what they count.
  std::map<std::size_t, Items> by_command;
  for (const Item& item : record.items) by_command[item.command->number].push_back(&item);
  const Items alike = random.pick(by_command).second;
  const Item& item = *random.pick(alike);
  if (item.command->is_loop()) {
    edit_loop(plan, record, item, other, random);
  } else if (random.percent(10)) {
    const Item* partner = random.pick(alike);
    plan.texts[&item] = partner->text;
    plan.texts[partner] = item.text;
  } else {
    plan.texts[&item] = edited_token(item, record, other, dictionary, random);
  }
}

std::vector<Change> simplifications(const Record& record) {
  constexpr std::size_t most_changes = 20'000;
  const std::size_t most_spans = record.items.size() > 3000 ? 64 : 600;
  std::vector<Change> changes;
  for (const Item& loop : record.items) {
    if (changes.size() > most_changes) break;
    const std::size_t unit = std::max<std::int64_t>(1, loop.rounds_a_unit);
    const std::size_t count = loop.rounds.size();
    std::vector<Span> spans;
    for (const Span span : boldest_spans(count / unit, most_spans))
      spans.push_back({span.start * unit, span.length * unit});
    for (std::size_t at = 1; unit > 1 && at + unit <= std::min(count, most_spans); ++at)
      spans.push_back({at, unit});
    for (const Span span : spans)
      changes.emplace_back(
          [&record, &loop, span](Plan& plan) { replace_rounds(plan, record, loop, span, {}); });
  }
  std::map<std::string_view, int> times;
  for (const Item& item : record.items) ++times[item.text];
  for (const Item& item : record.items) {
    if (changes.size() > 2 * most_changes) break;
    if (item.command->kind == Command::Kind::regex) {
      add_text_changes(changes, record, item, most_spans);
    } else if (item.command->is_token()) {
      const bool leads_equals = std::exchange(times[item.text], 0) > 1;
      for (const std::string& simpler : simpler_numbers(item)) {
        changes.emplace_back([&item, simpler](Plan& plan) { plan.texts[&item] = simpler; });
        if (!leads_equals) continue;
        changes.emplace_back([&record, &item, simpler](Plan& plan) {
          for (const Item& any : record.items) {
            if (any.text == item.text && any.command->kind == item.command->kind)
              plan.texts[&any] = simpler;
          }
        });
      }
    }
  }
  return changes;
}

}  // namespace golfjudge::ctd
