#include "judge/challenge/open/challenge_options.hpp"

namespace golfjudge {
namespace {

struct ChallengeOptionSetter {
  std::string_view label;
  const std::string& text;

  void operator()(bool* field) const { *field = text != "false"; }
  void operator()(std::optional<std::int64_t>* count) const {
    *count = integer_option(label, text, 1, most_runs);
  }
  void operator()(Words* field) const { field->push_back(text); }
  void operator()(std::optional<std::string>* field) const { *field = text; }
};

}  // namespace

const Option input_option{"input", "SPEC", "As in 'n: int(1..100); a: list(int(-9..9), n)'"};

std::vector<ChallengeOption> challenge_options_of(ChallengeOptions& options) {
  using Topic = ChallengeOption::Topic;
  std::vector<ChallengeOption> all;
  Topic topic = Topic::tests;
  const auto add = [&](auto& field, const Option& option) {
    all.push_back({option, topic, &field});
  };
  add(options.rules,
      {"rules", "RULES", "golf, or contest: a program, its words compared, no failing exit"});
  add(options.compare,
      {"compare", "MODE",
       "exact, value, tokens, words, float[:EPS], truthy, consistent, any-order, any-form or "
       "sequence"});
  add(options.table.separator,
      {"separator", "TEXT", "What stands between an input and its answer"});
  add(options.table.columns, {"columns", "LIST", "What each column holds, as in in,in,skip,out"});
  add(options.table.skipped_lines,
      {"skip-lines", "LINES", "Read no case from these, as in 7,20-25; may repeat", true});
  add(options.table.problem,
      {"problem", "NAME", "Which of a file's several problems: its number, label or name"});

  topic = Topic::checker;
  add(options.checker,
      {"checker", "X", "A program, a function, or 'lambda INPUTS, answer[, expected]: ...'"});
  add(options.protocol,
      {"protocol", "NAME", "How a checker that is a program is called: icpc, testlib or oj"});

  topic = Topic::validator;
  add(options.validator,
      {"validator", "X",
       "Says which are legal: a program, a function, 'lambda ...' or a .ctd file"});

  topic = Topic::kind;
  add(options.output, {"output", "FILE", "There is no input, and this is the output"});
  add(options.terms.endless, {"endless", "", "The output need only start so, and must go on"});
  add(options.terms.quine, {"quine", "", "There is no input, and the output is the entry's code"});
  add(options.terms.forbid, {"forbid", "REGEX", "The code must not match this; may repeat", true});
  add(options.terms.require, {"require", "REGEX", "The code must match this; may repeat", true});
  add(options.terms.runs, {"runs", "N", "Run every case N times; any failure rejects"});
  return all;
}

void ChallengeOption::set(std::string_view label, const std::string& text) const {
  std::visit(ChallengeOptionSetter{label, text}, field);
}

}  // namespace golfjudge
