#include "generators/guided/editor.hpp"

#include <algorithm>

#include "generators/core/shrinking.hpp"
#include "reference/core/literal.hpp"

namespace golfjudge::guided {
namespace {

// Most are short.
Span some_span(std::size_t count, Random& random) {
  const auto start = static_cast<std::size_t>(random.below(count));
  const auto length =
      static_cast<std::size_t>(random.percent(55) ? 0 : random.below(count - start));
  return {start, length + 1};
}

Values part_of(const Values& items, Span span) {
  return {items.begin() + span.start, items.begin() + span.start + span.length};
}

void drop_repeated_keys(Value& map) {
  std::set<std::string> keys;
  std::erase_if(map.items, [&](const Value& pair) {
    return !pair.is_list() || pair.items.size() != 2 || pair.items[0].has_items() ||
           !keys.insert(print_literal(pair.items[0])).second;
  });
}

}  // namespace

Values Editor::edited(Values input, const std::vector<Precedent>& fields) {
  if (input.empty()) return input;
  if (!materials_.dictionary.gaps.empty()) {
    close_a_gap(input[random_.below(input.size())]);
    return input;
  }
  for (const Value& value : input) gather(value);
  do {
    edit_fields(input, fields);
  } while (random_.percent(45));
  return input;
}

void Editor::gather(const Value& value) {
  constexpr std::size_t most_gathered = 40;
  if (numbers_.size() >= most_gathered) return;
  if (value.is_number()) numbers_.push_back(value);
  if (value.is_string()) strings_.push_back(value.text);
  if (value.is_string()) numbers_.push_back(Value::of(std::ssize(value.text)));
  if (value.has_items()) numbers_.push_back(Value::of(std::ssize(value.items)));
  for (const Value& item : value.items) gather(item);
}

void Editor::edit_fields(Values& input, const std::vector<Precedent>& fields) {
  static const Precedent none;
  std::size_t at = random_.below(input.size());
  const std::size_t second = random_.below(input.size());
  if (input[at].is_number() && input[second].has_items()) at = second;  // there is more to a list
  const Value* counterpart = at < other_.size() ? &other_[at] : nullptr;
  if (at != second && input[at].kind == input[second].kind && random_.percent(25)) {
    if (random_.percent(25)) return std::swap(input[at], input[second]);
    if (random_.percent(50)) {
      input[at] = input[second];
      return;
    }
    counterpart = &input[second];
  }
  if (counterpart != nullptr && input.size() > 1 && random_.percent(8)) {
    input[at] = *counterpart;
  } else {
    edit(input[at], at < fields.size() ? fields[at] : none, counterpart);
  }
}

void Editor::edit(Value& value, const Precedent& known, const Value* counterpart) {
  if (!known.samples.empty() && random_.percent(known.is_mixed() ? 25 : 4)) {
    value = known.is_mixed() && may_be_unusual() ? of_any_kind() : random_.pick(known.samples);
  } else if (value.is_number() && !value.is_zero_padded()) {
    value = edited_number(value, known);
  } else if (value.is_number()) {
    value.text = edited_token(value.text, known);
    if (!Value::number(value.text)) value = Value::of(0);
  } else if (value.is_string()) {
    value.text = edited_string(value.text, known, counterpart);
  } else if (value.kind == Value::Kind::boolean) {
    value = Value::boolean(!value.is_true());
  } else if (value.has_items()) {
    edit_list(value, known, counterpart);
    if (!value.is_list()) drop_repeated_keys(value);
  }
}

void Editor::edit_list(Value& list, const Precedent& known, const Value* counterpart) {
  static const Values nothing;
  Values& items = list.items;
  const Values& donor = counterpart != nullptr ? counterpart->items : nothing;
  const bool is_tuple = known.items.size() > 1;
  if (items.empty() || (!is_tuple && random_.percent(55)))
    return edit_sequence(items, donor, [&] { return item_for(list, known); });
  if (!is_tuple && random_.percent(12)) {
    // The same change to each, which keeps a grid's rows of one length.
    const std::uint64_t seed = random_.next();
    for (Value& item : items) {
      Random alike(seed);
      Editor(other_, materials_, alike).edit(item, known.item(0), nullptr);
    }
    return;
  }
  const std::size_t at = random_.below(items.size());
  const Values& peers = donor.empty() || random_.percent(50) ? items : donor;
  const Value peer = random_.pick(peers);
  edit(items[at], known.item(at), &peer);
}

Value Editor::item_for(const Value& list, const Precedent& known) {
  const Precedent& of_items = known.item(0);
  const bool takes_own = !list.items.empty() && (of_items.samples.empty() || random_.percent(50));
  if (!takes_own && of_items.samples.empty())
    return known.has(Value::Kind::string) ? Value::of(edited_string("", known, nullptr))
                                          : some_number();
  Value item = random_.pick(takes_own ? list.items : of_items.samples);
  if (random_.percent(60)) edit(item, of_items, nullptr);
  return item;
}

Value Editor::of_any_kind() {
  static const Values kinds = read_literal(R"([0, 7, -1, 2.5, 1.0, "", "a", "3", true, false,
                                               null, [], [1]])")
                                  ->items;
  return random_.pick(kinds);
}

void Editor::edit_sequence(Values& items, const Values& donor, const MakeItem& make_item) {
  constexpr std::size_t longest_grown = 200;
  const auto insert = [&](const Values& more) {
    const int end = random_.percent(50) ? 0 : static_cast<int>(items.size());
    const int at = random_.percent(35) ? end : random_.below(items.size() + 1);
    items.insert(items.begin() + at, more.begin(), more.end());
  };
  if (items.empty() && random_.percent(70)) return insert({make_item()});
  if (materials_.stage == Stage::zero_and_empty && random_.percent(15)) return items.clear();
  if (items.empty() || random_.percent(14)) {
    // Short, and of so few values that they meet.
    Values few;
    for (int left = random_.between(1, 4); left > 0; --left) few.push_back(make_item());
    items.resize(random_.between(1, random_.percent(60) ? 4 : 9));
    for (Value& item : items) item = random_.pick(few);
    return;
  }
  const Span span = some_span(items.size(), random_);
  const auto first = items.begin() + span.start;
  switch (random_.below(15)) {
    case 0:
    case 1:
      items = without(std::move(items), span);
      break;
    case 2:
      items = part_of(items, span);
      break;
    case 3:
      insert(part_of(items, span));
      break;
    case 4:
      items.insert(first, random_.between(1, 3), Value(*first));
      break;
    case 5:
      std::iter_swap(first, items.begin() + random_.below(items.size()));
      break;
    case 6:
      if (random_.percent(60)) std::ranges::stable_sort(items, comes_before);
      if (random_.percent(50)) std::ranges::reverse(items);
      break;
    case 7: {
      const Values half = part_of(items, span);
      items = half;
      items.insert(items.end(), half.rbegin() + random_.below(2), half.rend());
      break;
    }
    case 8:
      if (!donor.empty()) insert(part_of(donor, some_span(donor.size(), random_)));
      break;
    case 9:
      std::rotate(items.begin(), first, items.end());
      break;
    case 10: {
      const std::size_t length = std::min(longest_grown, items.size() * random_.between(2, 8));
      while (may_be_unusual() && items.size() < length) insert({make_item()});
      break;
    }
    case 11:
    case 12: {
      Value item = make_item();
      items[span.start] = std::move(item);
      break;
    }
    default:
      insert({make_item()});
  }
}

}  // namespace golfjudge::guided
