#pragma once

#include "judge/calling/layout.hpp"
#include "judge/entry/options/calling_options.hpp"
#include "judge/process/run.hpp"
#include "reference/core/input.hpp"

namespace golfjudge {

enum class AnswerSource {
  usual,      // what a function returns, and otherwise what is printed
  printed,    // whatever is returned
  returned,   // whatever is printed
  argument,   // as the call left it
  exit_code,  // as a number
  success,    // true if the exit code is 0
  crash,      // false by crashing without a word, and never in another way
};

// How an input reaches an entry, and where its answer comes from. The default is a program that
// reads the stored format on stdin.
struct Calling {
  // Throws UserError.
  static Calling of(const CallingOptions& options);

  std::optional<Layout> call;
  std::optional<Layout> stdin_layout;
  std::optional<Layout> argv_layout;
  AnswerSource answer = AnswerSource::usual;
  Styles styles;

  bool answers_by_exit() const {
    return answer == AnswerSource::exit_code || answer == AnswerSource::success ||
           answer == AnswerSource::crash;
  }
  // For one that does. Absent if the run did not end in such a way.
  std::optional<Value> answer_in_exit(const RunFacts& facts) const;
  // As in f(0), for a function that reads stdin but must have a parameter.
  bool has_idle_argument() const;
  bool changes_the_order_of(const Fields& fields) const;
  // Those of all its layouts.
  std::vector<Place> places() const;
  CallingOptions options() const;
  // As options to paste; empty for the default.
  Words as_options() const;
  // What counts as false in its answers, besides false and nothing.
  std::vector<Value> falsy_values(const Language* language) const;
  // Throws UserError if an entry in that language, which may be null, can't be called so.
  void require_support(const Language* language) const;
};

using Callings = std::vector<Calling>;

// All that one run of a program is given.
struct Invocation {
  enum class Arguments {
    constant,  // the same for every case, so a warm interpreter can start with them
    varying,
    optional,  // they vary, but only repeat the input
  };

  // How `input` holds many runs, if it does; see process/warm_protocol.hpp.
  enum class Packing { none, calls, series };

  bool calls_function = false;  // then its language's wrapper is what runs
  std::string input;
  Words arguments;
  Arguments arguments_are = Arguments::constant;
  std::optional<Value> watched;  // the argument that is to hold the answer, before the call
  bool is_endless = false;       // its output is wanted as it comes
  Packing packing = Packing::none;
};

// Runs that differ only in their stdin.
struct Batch {
  bool calls_function = false;
  Words inputs;
};

Invocation invocation_of(const Calling& calling, const Input& input, const Language* language);
// Those runs that are given nothing but stdin. None if the language's server takes one at a time.
Batch batch_of(const Calling& calling, const std::vector<InputPtr>& inputs,
               const Language* language);
// Whether the entry gets the input's own text, and not only its fields.
bool reads_input_as_written(const Calling& calling);
// What every invocation under it has in common.
Invocation outline_of(const Calling& calling);

// The input's own, and `input`: the whole text without its final newline.
Fields template_fields(const Input& input, const Styles& styles);

}  // namespace golfjudge
