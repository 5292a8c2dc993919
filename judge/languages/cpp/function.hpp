// Calls a C++ entry. It is included after the entry, and c/calls.c is the main program.
#pragma once

#include <cstring>

#include "reading.hpp"
#include "writing.hpp"

namespace golfjudge {

// How an argument of type T is made and passed.
template <typename T>
struct Argument {
  static constexpr bool may_hold_answer = true;

  bool take(const Value*& next) { return golfjudge::read(*(given = next++), value); }
  T& passed() { return value; }

  T value{};
  const Value* given = nullptr;
};

template <typename Function>
struct Declared;
template <typename T>
struct Argument<Declared<void(T)>> : Argument<std::remove_cvref_t<T>> {
  static constexpr bool may_hold_answer = std::is_reference_v<T> || std::is_pointer_v<T>;
};

// A pair of iterators takes one value.
template <typename Items>
struct Begin;
template <typename Items>
struct Argument<Begin<Items>> : Argument<Items> {
  static inline Items* latest = nullptr;
  auto passed() { return this->value.begin(); }
  bool take(const Value*& next) {
    latest = &this->value;
    return Argument<Items>::take(next);
  }
};
template <typename Items>
struct End;
template <typename Items>
struct Argument<End<Items>> {
  static constexpr bool may_hold_answer = true;

  bool take(const Value*&) { return true; }
  auto passed() { return Argument<Begin<Items>>::latest->end(); }

  int value = 0;
  const Value* given = nullptr;
};

template <typename T>
constexpr int values_taken = 1;
template <typename Items>
constexpr int values_taken<End<Items>> = 0;

class Call {
 public:
  Call(const Value& arguments, int rank) : arguments_(arguments), rank_(rank) {}

  bool is_answered() const { return rank_ == 0; }

  // Makes the call if the arguments fit these types, and enough earlier offers fitted too.
  template <typename... Types, typename Function>
  void offer(Function function) {
    if (is_answered() || (values_taken<Types> + ... + 0) != arguments_.size) return;
    [&](Argument<Types>... arguments) {
      const Value* next = arguments_.items;
      if (!((arguments.take(next) && is_usable(arguments)) && ...) || --rank_ > 0) return;
      if constexpr (std::is_void_v<decltype(function(arguments.passed()...))>) {
        function(arguments.passed()...);
        golfjudge_start_result();
        if (!(write_if_asked(arguments) || ...) && !(write_if_changeable(arguments) || ...))
          std::fputs("null", stdout);
      } else {
        const auto result = function(arguments.passed()...);
        golfjudge_start_result();
        if (!(write_if_asked(arguments) || ...)) golfjudge::write(result);
      }
    }(Argument<Types>()...);
  }

 private:
  static bool is_usable(const auto& argument) {
    return argument.may_hold_answer || !argument.given->holds_answer;
  }

  static bool write_if_asked(const auto& argument) {
    if (argument.given == nullptr || !argument.given->holds_answer) return false;
    golfjudge::write(argument.value, argument.given);
    return true;
  }

  // The search never asks for a number that was changed in place.
  static bool write_if_changeable(const auto& argument) {
    if (!argument.may_hold_answer || argument.given == nullptr ||
        argument.given->kind != golfjudge_number)
      return false;
    golfjudge::write(argument.value, argument.given);
    return true;
  }

  const Value& arguments_;
  int rank_;
};

void offer_guesses(Call& call);

}  // namespace golfjudge

void golfjudge_answer(const char* name, const golfjudge_value* arguments) {
  const char* rank = std::strchr(name, '.');
  golfjudge::Call call(*arguments, rank != nullptr ? std::strtol(rank + 1, nullptr, 10) : 1);
  golfjudge::offer_guesses(call);
  if (call.is_answered()) return;
  if (golfjudge::met_large_number && rank == nullptr) golfjudge_refuse_number();
  golfjudge_refuse_call();
}
