#include "judge/entry/options/options.hpp"

#include "reference/core/errors.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

struct OptionSetter {
  std::string_view label;
  const std::string& text;

  void operator()(bool* field) const {
    if (!contains(Words{"", "true", "false"}, text))
      throw UserError(std::string(label) + " must be true or false");
    *field = text != "false";
  }
  void operator()(std::optional<double>* seconds) const {
    *seconds = number_option(label, text, shortest_time_limit, longest_time_limit);
  }
  void operator()(std::optional<std::int64_t>* mib) const {
    *mib = integer_option(label, text, 1, largest_size_limit_mib);
  }
  void operator()(Words* field) const { field->push_back(text); }
  void operator()(auto* field) const { *field = text; }
};

}  // namespace

std::vector<EntryOption> entry_options_of(EntryOptions& options) {
  using Reach = EntryOption::Reach;
  std::vector<EntryOption> all;
  auto topic = EntryOption::Topic::entry;
  const auto add = [&](auto& field, const Option& option, Reach reach = Reach::entry) {
    all.push_back({option, topic, reach, &field});
  };
  CallingOptions& calling = options.calling;
  add(options.language, {"lang", "ID", "Its language (default: from the shebang or extension)"});
  add(options.interpreter,
      {"interpreter", "COMMAND", "Use this in place of the language's own program"}, Reach::host);
  add(options.flags,
      {"flags", "FLAGS", "Options for the interpreter or compiler, as in --flags=-p"});
  add(calling.call,
      {"call", "TEMPLATE", "It is a function, called like this: 'f({board},{throws})'"});
  add(calling.answer,
      {"answer", "SOURCE", "Where its answer is: printed, returned, exit-code, success or crash"});
  add(calling.stdin_layout,
      {"stdin", "TEMPLATE", "It wants this layout on stdin: '{w} {h}\\n{x} {y}'"});
  add(calling.argv_layout, {"argv", "TEMPLATE", "It wants these arguments"});
  add(calling.styles.names,
      {"style", "NAME", "One of the challenge's other notations; may repeat", true});
  add(options.no_guess, {"no-guess", "", "Never try another way of calling than the one given"});
  add(options.header, {"header", "FILE", "Unscored code to put before it"}, Reach::host);
  add(options.footer, {"footer", "FILE", "Unscored code to put after it"}, Reach::host);
  add(options.footer_if_needed,
      {"footer-if-needed", "", "Use the footer only if it fails without, as with a link's"});
  add(options.count_final_newline,
      {"count-final-newline", "", "The file's last newline is part of the code"});

  topic = EntryOption::Topic::limits;
  add(options.time_limit, {"time-limit", "SECONDS", "Of CPU time, and of time on the clock"},
      Reach::host);
  add(options.memory_limit_mib, {"memory-limit", "MIB", "For all its processes together"},
      Reach::host);
  add(options.output_limit_mib, {"output-limit", "MIB", "Of stdout"}, Reach::host);
  add(options.allow_read,
      {"allow-read", "PATH", "Something more that it may read; may repeat", true}, Reach::host);
  add(options.strict_exit,
      {"strict-exit", "", "A non-zero exit fails even when the output is right"});
  add(options.strict_reuse,
      {"strict-reuse", "", "A function that fails when called again is rejected"});
  add(options.excuses,
      {"excuse", "FAULT", "Skip cases lost to recursion, memory or time; may repeat", true});
  return all;
}

bool EntryOption::is_set() const {
  return std::visit([]<typename Field>(const Field* kept) { return *kept != Field(); }, field);
}

void EntryOption::set(std::string_view label, const std::string& text) const {
  std::visit(OptionSetter{label, text}, field);
}

Words CallingOptions::as_words() const {
  Words options;
  if (call) append(options, {"--call", *call});
  if (answer) append(options, {"--answer", *answer});
  if (stdin_layout) append(options, {"--stdin", *stdin_layout});
  if (argv_layout) append(options, {"--argv", *argv_layout});
  for (const std::string& style : styles.names) append(options, {"--style", style});
  return options;
}

}  // namespace golfjudge
