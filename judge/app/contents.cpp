#include "judge/app/contents.hpp"

#include "judge/base/digest.hpp"

namespace golfjudge {
namespace {

Words contents_of(const Challenge& challenge) {
  Words contents{challenge.id(), challenge.rules->info.comparison};
  if (!challenge.given_checks.empty()) contents.push_back(challenge.given_checks);
  if (const Terms& terms = challenge.terms;
      terms.endless || terms.quine || terms.restrict_source() || terms.runs) {
    append(contents,
           {terms.endless ? "endless" : "", terms.quine ? "quine" : "", shell_join(terms.forbid),
            shell_join(terms.require), std::to_string(terms.runs.value_or(0))});
  }
  for (const Case& one : challenge.cases)
    append(contents, {one.input->text(), challenge.rules->solve(*one.input).text});
  for (const fs::path& path : files_in(challenge.folder))
    contents.push_back(sha256(read_file(path)));
  return contents;
}

Words contents_of(const Entry& entry) {
  const EntryOptions& options = entry.options;
  return {entry.language != nullptr ? entry.language->id : "",
          entry.code,
          entry.header,
          entry.footer,
          shell_join(entry.flags),
          shell_join(entry.command),
          shell_join(options.calling.as_words()),
          shell_join(options.excuses),
          std::to_string(options.time_limit.value_or(0)),
          std::to_string(options.memory_limit_mib.value_or(0)),
          std::to_string(options.output_limit_mib.value_or(0)),
          options.strict_exit ? "strict" : "",
          options.strict_reuse ? "reusable" : "",
          options.no_guess ? "exact" : ""};
}

}  // namespace

std::string digest_of(const Challenge& challenge, const Entry& entry, const Cases& cases) {
  Words contents = contents_of(challenge);
  append(contents, contents_of(entry));
  for (const Case& one : cases) append(contents, {one.name, one.input->text()});
  return sha256(shell_join(contents));
}

// Only of the entries and their options, since shards' reports may be written into the same folder.
std::string digest_of(const Challenge& challenge, const Contestants& contestants) {
  Words contents = contents_of(challenge);
  for (const Contestant& contestant : contestants.entries) {
    contents.push_back(contestant.name);
    try {
      append(contents, contents_of(contestant.load({.trusts_options_file = false})));
    } catch (const UserError&) {
      continue;  // its own report will say why
    }
  }
  return sha256(shell_join(contents));
}

}  // namespace golfjudge
