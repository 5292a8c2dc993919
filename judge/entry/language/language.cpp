#include "judge/entry/language/language.hpp"

#include "judge/base/pattern.hpp"
#include "judge/entry/language/sites.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// "C++ (gcc)" becomes "c++ gcc ", and "Python3" becomes "python 3 ". "C--" and "J-uby" stay whole.
std::string title_words(std::string_view title) {
  const std::string plain = lowercase(title);
  std::string words;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const char c = plain[at];
    const bool before_version = c == '-' && is_digit(plain[at + 1]);
    const bool in_word =
        !is_space(c) && !before_version && !contains(std::string_view("()[],.:;/_'\"`"), c);
    const bool after_word = !words.empty() && words.back() != ' ';
    if (after_word && (!in_word || is_digit(c) != is_digit(words.back()))) words += ' ';
    if (in_word) words += c;
  }
  return words.ends_with(' ') ? words : words + ' ';
}

// A language with a file comes first, and so keeps a name that another has too.
std::map<std::string, const Language*> languages_by_words() {
  std::map<std::string, const Language*> known;
  LanguageList all = languages();
  all.insert(all.end(), named_languages().begin(), named_languages().end());
  for (const Language& language : all) {
    Words names = language.aliases;
    append(names, {language.id, language.name});
    for (const std::string& name : names) known.try_emplace(title_words(name), &language);
  }
  return known;
}

const Language* with_longest_name_in(std::string words) {
  static const auto known = languages_by_words();
  while (words.size() > 1) {
    if (const auto found = known.find(words); found != known.end()) return found->second;
    words.erase(words.rfind(' ', words.size() - 2) + 1);
  }
  return nullptr;
}

}  // namespace

const Language& language_by_id(std::string_view id) {
  for (const Language& language : languages(lowercase(id) + '\n')) {
    if (language.id == lowercase(id)) return language;
  }
  for (const Language& language : languages()) {
    if (language.id == lowercase(id) || contains(language.aliases, lowercase(id))) return language;
  }
  for (const Language& language : named_languages()) {
    if (language.id == lowercase(id)) return language;
  }
  for (const std::string& site : link_sites) {
    if (site_language(site, id) != nullptr) return *language_by_site_id(site, lowercase(id));
  }
  Words ids;
  for (const Language& language : languages()) ids.push_back(language.id);
  throw unknown_name("language", id, ids);
}

const Language* language_by_title(std::string_view title) {
  const Language* whole = with_longest_name_in(title_words(title));
  // As in "Bash+coreutils".
  const std::size_t plus = title.find('+', 2);
  return whole != nullptr || plus == std::string_view::npos
             ? whole
             : language_by_title(title.substr(0, plus));
}

const Language* language_by_site_id(std::string_view site, std::string_view id) {
  for (const Language& language : languages()) {
    if (contains(language.site_ids, std::string(site) + ":" + std::string(id))) return &language;
  }
  if (const Language* whole = language_by_title(id)) return whole;
  if (const Language* part = language_by_title(replace_all(std::string(id), "-", " "))) return part;
  const SiteLanguage* listed = site_language(site, id);
  return listed != nullptr ? &language_named_by(*listed) : nullptr;
}

const Language* language_by_program(std::string_view program_name) {
  // python3.12 is python3, and lua5.3 is lua.
  for (std::string_view name = program_name; !name.empty(); name.remove_suffix(1)) {
    for (const Language& language : languages('"' + std::string(name) + '"')) {
      if (contains(language.programs, name)) return &language;
    }
    if (!is_digit(name.back()) && name.back() != '.') break;
  }
  return nullptr;
}

const Language* language_of_file(const fs::path& path, std::string_view code) {
  if (const Words words = shebang_words(code); !words.empty()) {
    if (const Language* named = language_by_program(fs::path(words[0]).filename().native())) {
      return named;
    }
  }
  const Language* usual = nullptr;
  for (const Language& language : languages('"' + lowercase(path.extension().native()) + '"')) {
    if (!contains(language.extensions, lowercase(path.extension().native()))) continue;
    if (!language.recognise.empty() && pattern_matches(language.recognise, code)) return &language;
    if (usual == nullptr || (!usual->recognise.empty() && language.recognise.empty())) {
      usual = &language;
    }
  }
  return usual;
}

Words shebang_words(std::string_view code) {
  if (!code.starts_with("#!")) return {};
  Words words;
  for (const std::string_view word : split_words(code.substr(2, code.find('\n') - 2))) {
    const bool belongs_to_env = fs::path(word).filename() == "env" || word == "-S";
    if (!words.empty() || !belongs_to_env) words.emplace_back(word);
  }
  return words;
}

}  // namespace golfjudge
