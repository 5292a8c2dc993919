#include "judge/entry/claim.hpp"

#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Since then, a language with flags is a language of its own, and they cost nothing.
constexpr std::int64_t start_of_2018 = 1'514'764'800;

// A flag cost what it added to the shortest command: its letters, and perhaps a dash and a space.
struct FlagPrice {
  FlagPrice(const Words& flags, const Language* language) {
    for (const std::string& flag : flags) {
      if (language != nullptr && !language->free_flags.empty() &&
          pattern_matches(language->free_flags, flag))
        continue;
      const std::int64_t letters = std::ssize(flag) - flag.starts_with('-');
      least += letters;
      most += letters + 2;
    }
  }

  std::int64_t least = 0;
  std::int64_t most = 0;
};

bool add_flags(Entry& entry, std::optional<std::int64_t> created) {
  if (created >= start_of_2018) return false;
  // Flags were often shown on a "#!" line, which was not itself counted.
  Words flags = entry.flags;
  std::int64_t shown = 0;
  if (const Words shebang = shebang_words(entry.code); shebang.size() > 1) {
    flags.assign(shebang.begin() + 1, shebang.end());
    shown = static_cast<std::int64_t>(entry.code.find('\n') + 1);
  }
  const FlagPrice price(flags, entry.language);
  const std::int64_t claimed = entry.claimed_score.value_or(0) - entry.score->bytes + shown;
  const bool is_claimed = claimed >= price.least && claimed <= price.most;
  if (price.least == 0 || (!is_claimed && (!created || shown > 0))) return false;
  const std::int64_t cost = is_claimed ? claimed : price.least;
  entry.score->add(cost - shown);
  entry.notes.push_back(
      fmt::format("its score includes {} for {}, as flags were counted before 2018",
                  count_of(cost, "byte"), shell_join(flags)));
  return true;
}

void add_imports(Entry& entry) {
  const std::int64_t claimed = entry.claimed_score.value_or(0) - entry.score->bytes;
  for (const std::string_view line : split_lines(entry.header)) {
    const std::string_view import = trim(line);
    if (!pattern_matches("^(import|using|use|from|require|#include|#import)[ <]", import) ||
        (claimed != std::ssize(import) && claimed != std::ssize(import) + 1))
      continue;
    entry.score->add(claimed);
    entry.notes.push_back(fmt::format("its score includes {} for {} in its link's header",
                                      count_of(claimed, "byte"), quote(import)));
    return;
  }
}

}  // namespace

void add_counted_extras(Entry& entry, std::optional<std::int64_t> created) {
  if (entry.score && !entry.claims_characters && !add_flags(entry, created)) add_imports(entry);
}

std::optional<bool> claim_agrees(const Entry& entry) {
  if (!entry.score) return std::nullopt;
  const Score& score = *entry.score;
  if (entry.fractional_claim)
    return is_close_to_claim(score.exact.value_or(score.bytes), *entry.fractional_claim);
  if (!entry.claimed_score) return std::nullopt;
  return entry.claimed_score == (entry.claims_characters ? score.chars : score.bytes);
}

std::optional<std::string> claim_remark(const Entry& entry) {
  if (claim_agrees(entry).value_or(true)) return std::nullopt;
  const Score& score = *entry.score;
  const std::string claim =
      entry.fractional_claim
          ? fmt::format("{:g} bytes", *entry.fractional_claim)
          : count_of(*entry.claimed_score, entry.claims_characters ? "character" : "byte");
  const bool may_have_page = is_only_a_name(entry.language) && entry.claimed_score == score.chars;
  return fmt::format("the post claims {}, but its code measures {:g}{}", claim,
                     entry.claims_characters ? score.chars : score.exact.value_or(score.bytes),
                     may_have_page
                         ? " in UTF-8; its language may have a code page that is not known here"
                     : entry.flags.empty() ? ""
                                           : " (flags are not counted)");
}

}  // namespace golfjudge
