#include "generators/ctd/token_drawer.hpp"

#include <array>
#include <cmath>

#include "generators/typed/patterns.hpp"

namespace golfjudge::ctd {
namespace {

std::string with_point(const Integer& steps, std::size_t decimals) {
  std::string digits = abs(steps).str();
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (decimals > 0) digits.insert(digits.size() - decimals, ".");
  return (steps < 0 ? "-" : "") + digits;
}

std::string with_exponent(const Integer& steps, std::size_t decimals, std::size_t shown) {
  std::string digits = abs(steps).str();
  const std::int64_t exponent = std::ssize(digits) - 1 - static_cast<std::int64_t>(decimals);
  digits.resize(shown + 1, '0');
  return (steps < 0 ? "-" : "") + digits.insert(1, ".") + "e" + std::to_string(exponent);
}

// So many numbers beside the plainest.
Interval near_plainest(const Interval& allowed, const Integer& width) {
  const Integer plainest = allowed.nearest(0);
  return {allowed.nearest(plainest - width), allowed.nearest(plainest + width)};
}

}  // namespace

Interval Narrowing::of(Interval allowed, const Integer& scale) const {
  if (low) allowed.low = std::max(allowed.low, low->ceiling_times(scale));
  if (high) allowed.high = std::min(allowed.high, high->floor_times(scale));
  return allowed;
}

TokenDrawer::Habit& TokenDrawer::habit_of(const Command& command) {
  if (const auto found = habits_.find(command.number); found != habits_.end()) return found->second;
  return habits_[command.number] = {
             typed::any_lean(random_), random_.percent(90),
             static_cast<std::size_t>(random_.pick(std::array{0, 1, 1, 2, 2, 3, 6, 6})),
             random_.pick(std::array{0, 0, 20, 50, 85}), typed::Fill::any(random_)};
}

Integer TokenDrawer::draw_count(Interval allowed, int depth, const Setting& setting) {
  if (allowed.high >= 0) allowed.low = std::max(allowed.low, Integer(0));
  if (manner_.is_plain && setting.tries < 3) return allowed.low;
  const bool takes_all = manner_.is_full && (depth == 1 || random_.percent(50));
  const std::size_t reach =
      takes_all ? setting.room : std::lround(std::pow(setting.room, 1.0 / depth));
  if (manner_.is_full && setting.tries < 3) {
    if (depth > 1 && allowed.high > 20 && random_.percent(25)) return allowed.nearest(1);
    // A second miss must differ from the first, to show where the limit is.
    return allowed.nearest(allowed.nearest(reach) - setting.tries % 2);
  }
  return typed::draw_size(allowed, std::max<std::size_t>(2, reach >> (setting.tries / 3)),
                          manner_.is_stretched, random_);
}

std::size_t TokenDrawer::draw_rounds(const Setting& setting) {
  const Interval allowed = setting.narrowing.of({0, INT32_MAX});
  return allowed.is_empty() ? 0 : typed::to_count(draw_count(allowed, 1, setting));
}

// What must not repeat keeps a pattern only where it can be laid out beforehand.
Integer TokenDrawer::fill_number(Habit& habit, const Role& role, const Interval& allowed,
                                 const Setting& setting) {
  if (role.unique_in.empty())
    return habit.fill.value_at(setting.round, setting.rounds, allowed, random_);
  if (setting.round == 0) {
    habit.list.clear();
    if (allowed.high - allowed.low + 1 >= setting.rounds)
      habit.list = habit.fill.items(setting.rounds, allowed, true, random_);
  }
  const bool is_laid_out =
      setting.round < habit.list.size() && allowed.holds(habit.list[setting.round].number);
  return is_laid_out ? habit.list[setting.round].number : typed::uniform_in(allowed, random_);
}

Integer TokenDrawer::draw_number(const Command& command, Interval allowed, const Setting& setting) {
  static const typed::Type single;
  static const typed::Type list{.kind = typed::Type::Kind::list, .parts = {single}};
  static const Integer farthest = Integer(1) << 1024;
  static const Integer deepest = -farthest;
  static const Role no_role;
  if (allowed.is_empty()) return allowed.low;
  if (allowed.high > farthest || allowed.low < deepest) allowed = near_plainest(allowed, farthest);
  const Role& role = command.target ? roles_[command.target->variable] : no_role;
  if (role.depth > 0 && command.kind == Command::Kind::integer)
    return draw_count(allowed, role.depth, setting);
  // Past its last round, a loop may be waiting for a sentinel.
  if (setting.tries == 0 && (manner_.is_plain || setting.round >= setting.rounds))
    return allowed.nearest(manner_.is_plain ? 0 : -random_.below(2));
  if (setting.is_chained && setting.round + 1 < setting.rounds && setting.narrowing.low)
    allowed.high = allowed.low + (allowed.high - allowed.low) / (setting.rounds - setting.round);

  Habit& habit = habit_of(command);
  const bool is_distinct = !role.unique_in.empty() && role.unique_in[0]->operands.size() == 1;
  if (manner_.window > 0 && habit.keeps_to_window && setting.tries < 6)
    allowed = near_plainest(allowed, manner_.window + (is_distinct ? setting.rounds - 1 : 0));
  if (manner_.is_full && setting.rounds > 2 && setting.tries == 0)
    return fill_number(habit, role, allowed, setting);
  if (setting.round == 0 && setting.tries == 0) {
    habit.list.clear();
    typed::Type wanted = list;
    wanted.is_distinct = is_distinct;
    if (setting.rounds > 2 && (is_distinct || random_.percent(50)))
      habit.list = typed::draw_items(wanted, allowed, setting.rounds, earlier_, random_)
                       .value_or(habit.list);
  }
  Integer number;
  if (setting.tries == 0 && setting.round < habit.list.size() &&
      allowed.holds(habit.list[setting.round].number)) {
    number = habit.list[setting.round].number;
  } else if (setting.tries > 1 ? random_.percent(70)
                               : manner_.window > 0 || habit.lean == typed::Lean::even) {
    number = typed::uniform_in(allowed, random_);
  } else {
    const auto lean =
        setting.tries == 0 && random_.percent(60) ? habit.lean : typed::any_lean(random_);
    number = typed::draw_single(single, allowed, lean, earlier_, random_);
  }
  constexpr std::size_t most_remembered = 24;
  if (earlier_.numbers.size() < most_remembered) earlier_.numbers.push_back(number);
  return number;
}

std::string TokenDrawer::draw_real(const Demand& demand, const Setting& setting) {
  const auto [fewest, most] = demand.decimals.value_or(std::pair<std::size_t, std::size_t>(0, 100));
  const bool has_exponent = demand.command.notation == Command::Notation::scientific;
  const std::size_t finest = has_exponent ? 100 : std::min<std::size_t>(most, 1000);
  std::size_t decimals = std::min(habit_of(demand.command).decimals, finest);
  const auto steps = [&] {
    const Integer scale = ten_to_the(decimals);
    return setting.narrowing.of({demand.low.ceiling_times(scale), demand.high.floor_times(scale)},
                                scale);
  };
  if (setting.tries > 2) decimals = std::min<std::size_t>(6, finest);
  while (decimals < finest && steps().is_empty()) ++decimals;
  const Integer number = draw_number(demand.command, steps(), setting);
  if (has_exponent) {
    const std::size_t shown = std::min(most, std::max(fewest, abs(number).str().size()));
    return with_exponent(number, decimals, shown);
  }
  const std::size_t padding = fewest - std::min(fewest, decimals);
  return with_point(number * ten_to_the(padding), decimals + padding);
}

std::string TokenDrawer::draw_text(const Demand& demand, const Setting& setting) {
  const regular::Regex& regex = *demand.regex;
  Habit& habit = habit_of(demand.command);
  // A length that one line had to have is the best guess for the next.
  if (setting.tries > 0) habit.lengths = setting.narrowing;
  const Interval allowed =
      habit.lengths.of({regex.least_length(), regex.greatest_length().value_or(10'000'000)});
  if (allowed.is_empty() || (manner_.is_plain && setting.tries == 0)) return regex.shortest();
  if (setting.tries == 0 && !habit.texts.empty() && random_.percent(habit.repeat_chance)) {
    const std::string earlier = random_.pick(habit.texts);
    return random_.percent(25) ? regex.edit(earlier, random_, manner_.words).value_or(earlier)
                               : earlier;
  }
  Setting roomier = setting;
  if (!manner_.is_full) roomier.room += 6;
  std::string text =
      regex.draw(random_, typed::to_count(draw_count(allowed, 1, roomier)), manner_.words);
  if (setting.tries > 0 && !habit.texts.empty()) habit.texts.pop_back();
  if (habit.texts.size() < 16) habit.texts.push_back(text);
  return text;
}

std::string TokenDrawer::draw(const Demand& demand, const Setting& setting) {
  if (demand.regex != nullptr) return draw_text(demand, setting);
  if (demand.command.kind == Command::Kind::real) return draw_real(demand, setting);
  const Interval allowed = setting.narrowing.of({demand.low.integer(), demand.high.integer()});
  return typed::decimal_text(draw_number(demand.command, allowed, setting));
}

}  // namespace golfjudge::ctd
