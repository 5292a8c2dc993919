#include "judge/challenge/hosted/recent_answers.hpp"

#include <utility>

#include "judge/challenge/helpers/unanswered.hpp"

namespace golfjudge {

std::optional<Answer> RecentAnswers::find(const std::string& input) {
  const std::lock_guard lock(guard_);
  for (const auto* answers : {&newer_, &older_}) {
    if (const auto known = answers->find(input); known != answers->end()) return known->second;
  }
  return std::nullopt;
}

void RecentAnswers::add(const std::string& input, const Answer& answer) {
  constexpr std::size_t most_bytes = 2 << 20;
  const std::lock_guard lock(guard_);
  if (newer_bytes_ > most_bytes) {
    older_ = std::exchange(newer_, {});
    newer_bytes_ = 0;
  }
  newer_bytes_ += sizeof answer + input.size() + answer.text.size();
  newer_[input] = answer;
}

Answer RecentAnswers::recall(const std::string& input, const std::function<Answer()>& solve) {
  std::optional<Answer> found = find(input);
  if (!found) {
    // A refusal is kept as an answer whose text is its kind, and whose doubt is its message.
    try {
      found = solve();
    } catch (const Unanswered& none) {
      found = {none.kind, none.what()};
    } catch (const NoAnswer& none) {
      found = {std::string(unanswered), none.what()};
    }
    add(input, *found);
  }
  if (!found->doubt.empty()) throw Unanswered(found->text, found->doubt);
  return std::move(*found);
}

}  // namespace golfjudge
