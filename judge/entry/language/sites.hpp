#pragma once

// The languages that Try It Online and Attempt This Online have.

#include "judge/entry/language/language.hpp"

namespace golfjudge {

// The first that has a language is the default, as its interpreters are the newer.
inline const Words link_sites{"ato", "tio"};

struct SiteLanguage {
  std::string site;
  std::string id;  // the site's own
  std::string name;
  std::string flag_list;  // "options" or "cflags"; empty where flags are arguments
  bool is_single_byte = false;
};

// Null if the site has no such id.
const SiteLanguage* site_language(std::string_view site, std::string_view id);
// The site's usual version of the language, or null.
const SiteLanguage* site_language_for(std::string_view site, const Language& language);
// The language of that name that is known here, else one that has only the site's id and name.
const Language& language_named_by(const SiteLanguage& listed);

}  // namespace golfjudge
