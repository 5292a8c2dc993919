#include "generators/guided/string_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "reference/core/strings.hpp"

namespace golfjudge::guided {
namespace {

constexpr std::size_t tokens_of_a_date = 5;
constexpr std::size_t digits_of_a_year = 4;

// Only its start, which is all that a dial or a year has.
int number_in(const std::string& digits) { return std::stoi(digits.substr(0, 9)); }

bool has_leading_zero(const std::string& digits) { return digits.size() > 1 && digits[0] == '0'; }

std::string one_of(const std::vector<std::string>& regexes) {
  return regexes.size() == 1 ? regexes[0] : "(" + join(regexes, "|") + ")";
}

std::string digits_between(int low, int high) {
  if (low == 0 && high == 9) return "\\d";
  return low == high ? std::to_string(low) : fmt::format("[{}-{}]", low, high);
}

// `padding` goes before a number of one digit. The first is 0 or 1, and the last has two digits.
std::string numbers_between(int first, int last, const std::string& padding) {
  const int whole_tens = (last + 1) / 10;
  const bool starts_whole = first == 0 && padding == "0";
  std::vector<std::string> parts;
  if (!starts_whole) parts.push_back(padding + digits_between(first, 9));
  if (const int from = starts_whole ? 0 : 1; from < whole_tens)
    parts.push_back(digits_between(from, whole_tens - 1) + "\\d");
  if (last % 10 != 9) parts.push_back(std::to_string(last / 10) + digits_between(0, last % 10));
  return one_of(parts);
}

std::string times_between(std::size_t fewest, std::size_t most) {
  if (fewest == most) return most == 1 ? "" : fmt::format("{{{}}}", most);
  return most == 1 ? "?" : fmt::format("{{{},{}}}", fewest, most);
}

std::string as_literal(const std::string& token) {
  return std::string_view("\\.^$*+?()[]{}|").find(token[0]) == std::string_view::npos
             ? token
             : "\\" + token;
}

}  // namespace

bool StringPattern::DateOrder::holds_a_date(const Tokens& tokens) const {
  if (tokens[year].size() != digits_of_a_year || tokens[month].size() > 2 || tokens[day].size() > 2)
    return false;
  const int number_of_year = number_in(tokens[year]);
  const auto date =
      std::chrono::year(number_of_year) / number_in(tokens[month]) / number_in(tokens[day]);
  return number_of_year > 0 && date.ok();
}

StringPattern::StringPattern(const std::vector<Tokens>& examples) : places_(examples[0].size()) {
  for (const Tokens& tokens : examples) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string& token = tokens[at];
      Place& place = places_[at];
      place.seen.insert(token);
      if (!is_digit(token[0])) continue;
      place.fewest = std::min(place.fewest, token.size());
      place.most = std::max(place.most, token.size());
      place.is_padded |= has_leading_zero(token);
      place.least = std::min(place.least, number_in(token));
      place.greatest = std::max(place.greatest, number_in(token));
      has_dials_ |=
          place.is_padded || (at > 1 && tokens[at - 1] == ":" && is_digit(tokens[at - 2][0]));
    }
  }
  find_dates(examples);
}

void StringPattern::find_dates(const std::vector<Tokens>& examples) {
  const Tokens& first = examples[0];
  for (std::size_t at = 0; date_orders_.empty() && at + tokens_of_a_date <= first.size(); ++at) {
    if (!is_digit(first[at][0]) || !is_digit(first[at + 2][0]) || !is_digit(first[at + 4][0]) ||
        first[at + 1] != first[at + 3] || first[at + 1].find_first_of("-/.") != 0)
      continue;
    for (const DateOrder order :
         {DateOrder{at, at + 2, at + 4}, {at + 4, at + 2, at}, {at + 4, at, at + 2}}) {
      if (!std::ranges::all_of(examples,
                               [&](const Tokens& tokens) { return order.holds_a_date(tokens); }))
        continue;
      date_orders_.push_back(order);
      date_start_ = at;
    }
  }
  if (date_orders_.empty()) return;
  const auto [year, month, day] = date_orders_[0];
  for (const Tokens& tokens : examples) {
    if (number_in(tokens[month]) != 2 || number_in(tokens[day]) != 29) continue;
    std::string date;
    for (std::size_t at = date_start_; at < date_start_ + tokens_of_a_date; ++at)
      date += as_literal(tokens[at]);
    leap_days_.insert(date);
  }
}

// Hours, months, days and minutes end at one of these. Those that end at 12 or 31 start at 1.
std::optional<StringPattern::Dial> StringPattern::dial_at(std::size_t at) const {
  const Place& place = places_[at];
  const bool is_in_date = at >= date_start_ && at < date_start_ + tokens_of_a_date;
  if (!has_dials_ || place.most > 2 || is_in_date) return std::nullopt;
  const bool follows_colon = at > 0 && places_[at - 1].seen.contains(":");
  for (const int last : {12, 23, 31, 59}) {
    if (place.greatest <= last && (!follows_colon || last == 59))
      return Dial{last == 12 || last == 31 ? std::min(place.least, 1) : 0, last};
  }
  return Dial{0, 99};
}

bool StringPattern::allows(const Tokens& tokens) const {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string& token = tokens[at];
    const Place& place = places_[at];
    if (!is_digit(token[0])) continue;
    if (has_leading_zero(token) && !place.is_padded && (!has_dials_ || place.fewest != place.most))
      return false;
    if (has_dials_ &&
        (token.size() < place.fewest || token.size() > std::max<std::size_t>(place.most, 2)))
      return false;
    const auto dial = dial_at(at);
    if (dial && (number_in(token) < dial->first || number_in(token) > dial->last)) return false;
  }
  return std::ranges::all_of(date_orders_,
                             [&](const DateOrder& order) { return order.holds_a_date(tokens); });
}

bool StringPattern::is_of_another_century(const Tokens& tokens) const {
  if (date_orders_.empty()) return false;
  const std::size_t at = date_orders_[0].year;
  const int century = number_in(tokens[at]) / 100;
  return century < places_[at].least / 100 || century > places_[at].greatest / 100;
}

std::string StringPattern::regex_of_date() const {
  const auto [year, month, day] = date_orders_[0];
  const auto padding_at = [&](std::size_t at) -> std::string {
    if (places_[at].fewest == 2) return has_dials_ ? "0" : "";
    return places_[at].is_padded ? "0?" : "";
  };
  const std::string mark = as_literal(*places_[date_start_ + 1].seen.begin());
  const auto in_order = [&](const std::string& months, const std::string& days) {
    return month < day ? months + mark + days : days + mark + months;
  };
  const std::string zero = padding_at(month);
  // Where either part may be the month, both must do for one.
  const int last_day = date_orders_.size() > 1 ? 12 : 28;
  std::vector<std::string> days{
      in_order(numbers_between(1, 12, zero), numbers_between(1, last_day, padding_at(day)))};
  if (date_orders_.size() == 1) {
    days.push_back(in_order("(" + zero + "[13-9]|1[0-2])", "(29|30)"));
    days.push_back(in_order("(" + zero + "[13578]|1[02])", "31"));
  }
  std::vector<std::string> centuries;
  for (int century = places_[year].least / 100; century <= places_[year].greatest / 100; ++century)
    centuries.push_back(std::to_string(century));
  constexpr std::size_t most_named = 6;
  const std::string years = places_[year].is_padded || centuries.size() > most_named
                                ? "[1-9]\\d{3}"
                                : one_of(centuries) + "\\d\\d";
  std::vector<std::string> dates{year < month ? years + mark + one_of(days)
                                              : one_of(days) + mark + years};
  dates.insert(dates.end(), leap_days_.begin(), leap_days_.end());
  return one_of(dates);
}

std::string StringPattern::regex_at(std::size_t at) const {
  const Place& place = places_[at];
  if (place.most == 0) {
    std::vector<std::string> words;
    std::ranges::transform(place.seen, std::back_inserter(words), as_literal);
    return one_of(words);
  }
  if (const auto dial = dial_at(at)) {
    const char* padding = place.fewest == 2 ? "0" : place.is_padded ? "0?" : "";
    return numbers_between(dial->first, dial->last, padding);
  }
  if (place.is_padded) return "\\d" + times_between(place.fewest, place.most);
  const std::size_t fewest = has_dials_ ? place.fewest : 1;
  const std::string positive =
      place.most == 1 ? "[1-9]" : "[1-9]\\d" + times_between(fewest - 1, place.most - 1);
  return place.least == 0 ? one_of({"0", positive}) : positive;
}

std::optional<std::string> StringPattern::regex() const {
  std::string whole;
  for (std::size_t at = 0; at < places_.size(); at += at == date_start_ ? tokens_of_a_date : 1)
    whole += at == date_start_ ? regex_of_date() : regex_at(at);
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"'; };
  return std::ranges::all_of(whole, is_plain) ? std::optional(whole) : std::nullopt;
}

}  // namespace golfjudge::guided
