#include "judge/entry/posted_entry.hpp"

#include "judge/entry/score.hpp"

namespace golfjudge {
namespace {

class KnownLanguages final : public LanguageGuide {
 public:
  const Language* by_title(std::string_view title) const override {
    return language_by_title(title);
  }

  const Language* by_site_id(std::string_view site, std::string_view id) const override {
    return language_by_site_id(site, id);
  }

  Facts facts(const Language* language) const override {
    if (language == nullptr) return {};
    return {.id = language->id,
            .name = language->name,
            .has_functions = language->function.has_value(),
            .flags_in_arguments = language->flags_in_arguments,
            .unscored_flags = language->unscored_flags,
            .has_bare_flags = language->has_bare_flags,
            .has_own_file = !language->folder.empty(),
            .can_run = language->can_run(),
            .host = language->sources.host};
  }

  Length length(std::string_view code, const Language* language) const override {
    const Score score = score_code(code, language);
    return {score.bytes, score.chars, score.exact.value_or(score.bytes)};
  }

  std::string from_code_page(std::string_view bytes, const Language* language) const override {
    return language == nullptr ? std::string(bytes) : golfjudge::from_code_page(bytes, *language);
  }
};

}  // namespace

const LanguageGuide& known_languages() {
  static const KnownLanguages guide;
  return guide;
}

}  // namespace golfjudge
