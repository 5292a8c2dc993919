#include "judge/app/harness.hpp"

#include "judge/base/pattern.hpp"
#include "judge/calling/spelling.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

using Fillings = std::map<std::string, std::string>;

// In one pass, so that a case's text is never taken for a placeholder.
std::string filled(std::string_view pattern, const Fillings& fillings) {
  std::string text;
  while (!pattern.empty()) {
    const std::string_view word = pattern.substr(0, pattern.find('}') + 1);
    const auto filling = fillings.find(std::string(word));
    text += filling != fillings.end() ? filling->second : pattern.substr(0, 1);
    pattern.remove_prefix(filling != fillings.end() ? word.size() : 1);
  }
  return text;
}

std::string as_lines(Words parts) {
  std::erase(parts, "");
  return join(parts, "\n");
}

// Reading the link drops all that follows the mark.
std::string with_added(const std::string& own, const std::string& added,
                       const std::string& comment) {
  if (added.empty()) return own;
  return as_lines({own, wrap(comment, harness_mark), added});
}

std::string header_with(const Entry& entry, const std::string& added) {
  const Posting& posting = entry.language->posting;
  return with_added(entry.header, added,
                    entry.header.empty() ? posting.first_comment : posting.comment);
}

// A "#!" line works only as the first.
bool takes_a_header(const Entry& entry) { return !entry.code.starts_with("#!"); }

std::string free_header(const Entry& entry) {
  Words lines;
  for (const auto& [when, line] : entry.language->posting.headers) {
    if (takes_a_header(entry) && pattern_matches(when, entry.code)) lines.push_back(line);
  }
  return as_lines(lines);
}

// Less the lines that are there for the linters.
std::string helper_code(const LinkHarness& harness, const Language& language) {
  if (harness.helpers.empty()) return "";
  const std::string comment(
      trim_end(language.posting.comment.substr(0, language.posting.comment.find("{}"))));
  const std::string source = read_file(harness.helpers);
  Words lines;
  for (const std::string_view line : split_lines(source)) {
    if (!trim(line).starts_with(comment) && line != "<?php" && !line.starts_with("#!"))
      lines.emplace_back(line);
  }
  return as_lines(lines);
}

// The first in a call that is not one of our own helpers.
std::string function_name(std::string_view call) {
  while (lowercase(call.substr(0, call.find('('))).find("golfjudge") != std::string::npos &&
         call.find(',') != std::string_view::npos)
    call.remove_prefix(call.find(',') + 1);
  call = trim(call);
  if (call.starts_with('(')) return std::string(call.substr(0, call.find(')') + 1));  // an operator
  return std::string(call.substr(0, call.find_first_of("([.- ")));
}

Fillings fillings_for(const LinkedCase& linked, const Entry& entry, const Calling& calling,
                      const LinkHarness& harness) {
  const Language& language = *entry.language;
  const Literals literals = harness.literals.value_or(
      language.function ? language.function->literals : language.literals);
  Words values = values_of_call(calling, *linked.test.input, literals);
  for (std::string& value : values) value = wrap(harness.each_value, value);
  const auto literal = [&](const Value& value) { return spell_literal(value, literals, ""); };
  const Invocation invocation = invocation_of(calling, *linked.test.input, &language);
  return {{"{label}", literal(Value::of(linked.label))},
          {"{expected}", literal(Value::of(linked.expected))},
          {"{call}", std::string(trim_end(invocation.input))},
          {"{values}", join(values, harness.between_values)},
          {"{returns}", literal(Value::boolean(calling.answer != AnswerSource::printed))},
          {"{stdin}", literal(Value::of(invocation.input))},
          {"{arguments}", literal(Value::of(invocation.arguments))},
          {"{flags}", literal(Value::of(entry.flags))},
          {"{name}", calling.call ? function_name(calling.call->written()) : ""}};
}

}  // namespace

LinkedCase linked_case(const Case& test, std::string_view answer) {
  return {test, std::string(trim_end(test.input->text())), std::string(trim_end(answer))};
}

Words values_of_call(const Calling& calling, const Input& input, const Literals& literals) {
  Words values;
  if (!calling.call) return values;
  const Fields fields = template_fields(input, calling.styles);
  for (const Place& place : calling.call->places()) {
    const Value value = value_at(place, fields);
    for (const Value& one : place.spread ? value.items : std::vector{value})
      values.push_back(spell_literal(one, literals, place.shape));
  }
  return values;
}

Surroundings surroundings_of(const Entry& entry) {
  const Posting& posting = entry.language->posting;
  for (const std::string& flag : entry.flags) {
    if (const auto found = posting.stand_ins.find(flag); found != posting.stand_ins.end())
      return {header_with(entry, found->second.header),
              with_added(entry.footer, found->second.footer, posting.comment)};
  }
  // Nothing may come between a header such as `f=` and the code.
  const std::string free = entry.header.empty() ? free_header(entry) : "";
  return {header_with(entry, free), entry.footer.empty() ? entry.optional_footer : entry.footer};
}

std::vector<Surroundings> harnesses_for(const Entry& entry, const std::vector<LinkedCase>& cases) {
  const Language& language = *entry.language;
  const Calling calling = Calling::of(entry.options.calling);
  const auto& harness = calling.call ? language.posting.function : language.posting.program;
  if (!harness || calling.answers_by_exit() || (calling.call && calling.stdin_layout)) return {};
  Fillings fillings;
  Words lines;
  for (const LinkedCase& linked : cases) {
    fillings = fillings_for(linked, entry, calling, *harness);
    lines.push_back(filled(harness->each_case, fillings));
  }
  fillings["{cases}"] = as_lines(lines);
  const std::string tests =
      as_lines({helper_code(*harness, language), filled(harness->run, fillings)});

  std::vector<Surroundings> all;
  for (const LinkHarness::Naming& naming : harness->namings) {
    // A program may end at any point, so its header starts it anew for each case.
    const std::string header =
        as_lines({calling.call ? "" : tests, filled(naming.header, fillings)});
    if (!header.empty() && !takes_a_header(entry)) continue;
    const std::string footer =
        as_lines({filled(naming.footer, fillings), calling.call ? tests : ""});
    all.push_back({header.empty() ? surroundings_of(entry).header
                                  : header_with(entry, as_lines({free_header(entry), header})),
                   with_added(entry.footer, footer, language.posting.comment)});
  }
  return all;
}

std::optional<Words> printed_results(std::string_view output,
                                     const std::vector<LinkedCase>& cases) {
  Words results;
  for (const LinkedCase& linked : cases) {
    const std::string opening = linked.label + " -> ";
    const std::size_t start = output.find(opening);
    if (start == std::string_view::npos) return std::nullopt;
    output.remove_prefix(start + opening.size());
    const std::size_t end = output.find("    expected: " + linked.expected + "\n");
    if (end == std::string_view::npos) return std::nullopt;
    results.emplace_back(output.substr(0, end));
    output.remove_prefix(end);
  }
  return results;
}

}  // namespace golfjudge
