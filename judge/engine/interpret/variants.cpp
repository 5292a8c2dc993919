#include "judge/engine/interpret/variants.hpp"

#include "judge/base/pattern.hpp"

namespace golfjudge {
namespace {

bool suits(const FlagGuess& guess, const std::string& code) {
  return pattern_matches(guess.when, code) &&
         (guess.unless.empty() || !pattern_matches(guess.unless, code));
}

}  // namespace

std::vector<Entry> variants_of(const Entry& entry) {
  std::vector<Entry> variants;
  const auto add = [&](const std::string& note) -> Entry& {
    variants.push_back(entry);
    variants.back().notes.push_back(note);
    return variants.back();
  };
  if (entry.flags_are_from_prose)
    add("it was run without the flags that its post mentions").flags.clear();
  if (!entry.optional_footer.empty())
    add("it needs the link's footer, which was run with it").footer = entry.optional_footer;
  // A header may set the author's own input, which would then stand for every case's.
  const bool has_linked_header = !entry.header.empty() && !entry.options.header;
  if (has_linked_header) add("it was run without the link's header").header.clear();
  // Flags such as jq's --null-input are then a part of that harness.
  if (has_linked_header && !entry.flags.empty() && !entry.options.flags) {
    Entry& bare = add("it was run without the link's header and flags");
    bare.header.clear();
    bare.flags.clear();
  }
  const bool has_flags = entry.options.flags ||
                         (!entry.flags.empty() && !entry.flags_are_from_prose) ||
                         shebang_words(entry.code).size() > 1;
  if (entry.language == nullptr || (has_flags && !has_linked_header)) return variants;
  for (const FlagGuess& guess : entry.language->flag_guesses) {
    if (guess.flags == entry.flags || entry.options.flags || !suits(guess, entry.code)) continue;
    Entry& variant =
        add("it needs flags, and was run with --flags=" + shell_quote(shell_join(guess.flags)));
    variant.flags = guess.flags;
    if (has_linked_header) variant.header.clear();
  }
  return variants;
}

}  // namespace golfjudge
