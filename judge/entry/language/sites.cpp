#include "judge/entry/language/sites.hpp"

#include "judge/base/settings.hpp"
#include "judge/process/installation.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::vector<SiteLanguage> read_sites() {
  std::vector<SiteLanguage> all;
  for (const std::string& site : link_sites) {
    const Settings file =
        Settings::read(installation().languages / "shared/sites" / (site + ".toml"));
    const Settings names = file.table("names");
    const Words single_byte = file.texts("single_byte");
    const Words options = file.texts("options");
    const Words cflags = file.texts("cflags");
    for (const std::string& id : names.keys()) {
      const bool has_options = !file.has("options") || contains(options, id);
      all.push_back({site, id, names.text(id),
                     has_options            ? "options"
                     : contains(cflags, id) ? "cflags"
                                            : "",
                     contains(single_byte, id)});
    }
  }
  return all;
}

const std::vector<SiteLanguage>& site_languages() {
  static const std::vector<SiteLanguage> all = read_sites();
  return all;
}

// By their names in lower case, so that both sites share one.
std::map<std::string, Language> bare_site_languages() {
  std::map<std::string, Language> all;
  for (const SiteLanguage& listed : site_languages()) {
    all.insert_or_assign(lowercase(listed.name),
                         Language{.id = lowercase(listed.id),
                                  .name = listed.name,
                                  .code_page = {.is_assumed = listed.is_single_byte}});
  }
  return all;
}

std::multimap<const Language*, const SiteLanguage*> versions_by_language() {
  std::multimap<const Language*, const SiteLanguage*> versions;
  for (const SiteLanguage& listed : site_languages())
    versions.emplace(language_by_site_id(listed.site, lowercase(listed.id)), &listed);
  return versions;
}

}  // namespace

const SiteLanguage* site_language(std::string_view site, std::string_view id) {
  for (const SiteLanguage& listed : site_languages()) {
    if (listed.site == site && std::ranges::equal(listed.id, id, {}, to_lower, to_lower))
      return &listed;
  }
  return nullptr;
}

const SiteLanguage* site_language_for(std::string_view site, const Language& language) {
  const std::string prefix = std::string(site) + ":";
  for (const std::string& id : language.site_ids) {
    if (id.starts_with(prefix)) return site_language(site, id.substr(prefix.size()));
  }
  const auto distance = [&](const SiteLanguage& listed) {
    return std::pair(lowercase(listed.name) != lowercase(language.name), listed.name.size());
  };
  static const auto versions = versions_by_language();
  const SiteLanguage* best = nullptr;
  for (auto [version, end] = versions.equal_range(&language); version != end; ++version) {
    const SiteLanguage& listed = *version->second;
    if (listed.site == site && (best == nullptr || distance(listed) < distance(*best)))
      best = &listed;
  }
  return best;
}

const Language& language_named_by(const SiteLanguage& listed) {
  static const auto bare = bare_site_languages();
  const std::string name = lowercase(listed.name);
  const Language* known = language_by_title(name);
  return known != nullptr && lowercase(known->name) == name ? *known : bare.at(name);
}

}  // namespace golfjudge
