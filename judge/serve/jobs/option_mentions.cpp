#include "judge/serve/jobs/option_mentions.hpp"

#include "judge/serve/jobs/setting_words.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t no_place = std::string::npos;

// Other words with two dashes may be an entry's own, or a compiler's.
bool is_only_for_commands(const std::string& name) {
  static const Words names{"allow-read",   "cases",       "cold",          "effort", "explain",
                           "generator",    "interpreter", "isolation",     "keep",   "large",
                           "memory-limit", "out",         "output-limit",  "html",   "json",
                           "markdown",     "minimize",    "slowest",       "save",   "seconds",
                           "seed",         "time-limit",  "trust-options", "wrong"};
  return contains(names, name);
}

std::string with_pages_phrases(std::string text) {
  static const std::vector<std::pair<std::string, std::string>> phrases{
      {"If there is, give", "If there is, empty the tests and search with"},
      {"--against an entry", "a second version"},
      {"--against", "a second version"},
      {" or --generator", ""},
      {"with no CHALLENGE", "with no tests"},
      {"a CHALLENGE", "some tests"},
      {" ('golfjudge list' shows them)", ""},
      {" ('golfjudge cases' shows what was)", ""},
      {": see 'golfjudge new'", ""},
      {"judging it needs an 'interactor' in a challenge.toml", "this page can't judge it"},
      {"give the file as --output", "give its code as --output"},
      {"so there is only 'fuzz', with", "so there is only the search, with"},
      {"the question has no generator, so there are only its own cases to 'judge'; to fuzz",
       "to search"},
      {"to 'judge'", "to judge"},
      {"only 'judge'", "nothing to search"},
      {",\nbut ", ", but "}};
  for (const auto& [ours, pages] : phrases) text = replace_all(std::move(text), ours, pages);
  // The install command shows its own steps.
  if (const std::size_t steps = text.find("', which runs: "); steps != no_place)
    text.erase(steps + 1, text.find(" .", steps) - steps);
  for (const Verdict verdict :
       {Verdict::wrong_answer, Verdict::runtime_error, Verdict::compile_error, Verdict::time_limit,
        Verdict::memory_limit, Verdict::output_limit}) {
    const std::string name = verdict_name(verdict);
    const std::string as_named = "gets " + name;
    const std::string in_words = "gets “" + replace_all(name, "_", " ") + "”";
    text = replace_all(std::move(text), as_named, in_words);
  }
  return text;
}

// Gives where the text goes on. Where the clause is the first, the option only loses its dashes.
std::size_t drop_clause_at(std::string& text, std::size_t place) {
  std::size_t start = no_place;
  for (const char* opening : {"; ", ". ", "\n", ", or ", ", which ", ", as that "}) {
    const std::size_t found = text.rfind(opening, place);
    if (found != no_place && (start == no_place || found > start)) start = found;
  }
  if (start == no_place) {
    text.erase(place, 2);
    return place;
  }
  std::size_t end = place;
  for (int depth = 0; end < text.size(); ++end) {
    depth += static_cast<int>(text[end] == '(') - static_cast<int>(text[end] == ')');
    if (depth < 0 || text[end] == '\n' || text.compare(end, 2, "; ") == 0 ||
        text.compare(end, 2, ". ") == 0)
      break;
  }
  text.erase(start, end - start);
  return start;
}

// Of the word that a shell would take from the front, without the punctuation after it.
std::size_t length_of_shell_word(std::string_view text) {
  bool is_quoted = false;
  std::size_t length = 0;
  for (; length < text.size() && (is_quoted || !is_space(text[length])); ++length) {
    if (text[length] == '\\' && !is_quoted) {
      ++length;
    } else if (text[length] == '\'') {
      is_quoted = !is_quoted;
    }
  }
  return is_quoted ? 0 : text.substr(0, length).find_last_not_of(",;:.)") + 1;
}

// The value that follows an option's name, and how long it is there. Absent if prose goes on.
std::optional<std::pair<std::string, std::size_t>> value_after(const std::string& name,
                                                               std::string_view rest) {
  if (!rest.starts_with(' ') && !rest.starts_with('=')) return std::nullopt;
  const std::string_view word = rest.substr(1, length_of_shell_word(rest.substr(1)));
  const bool is_prose = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz'") == no_place &&
                        !word.starts_with('\'') && !contains(usual_values_of(name), word);
  if (word.empty() || word.starts_with('(') || (rest[0] == ' ' && is_prose)) return std::nullopt;
  return std::pair(shell_split(word).at(0), word.size() + 1);
}

}  // namespace

PlainText without_options(std::string text) {
  PlainText plain;
  if (text.find("--against") != no_place) plain.named.emplace_back("second");
  text = with_pages_phrases(std::move(text));
  for (std::size_t at = text.find("--"); at != no_place; at = text.find("--", at)) {
    const std::size_t end =
        std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at), text.size());
    const std::string name = text.substr(at + 2, end - at - 2);
    const PageSetting* setting = page_setting(name);
    if ((at > 0 && !is_space(text[at - 1])) ||
        (setting == nullptr && !is_only_for_commands(name))) {
      at = end;
    } else if (setting == nullptr) {
      at = drop_clause_at(text, at);
    } else {
      const auto value = setting->value.empty()
                             ? std::nullopt
                             : value_after(name, std::string_view(text).substr(end));
      const bool is_given = value && value->first != setting->value;
      if (is_given) append(plain.options, {"--" + name, value->first});
      if (!is_given) plain.named.push_back(name);
      const std::string said =
          "“" + label_of_setting(name) + (is_given ? ": " + value->first : "") + "”";
      text.replace(at, end - at + (value ? value->second : 0), said);
      at += said.size();
    }
  }
  plain.text = std::move(text);
  return plain;
}

std::vector<std::pair<std::string, std::string>> settings_given_by(const Words& options) {
  std::vector<std::pair<std::string, std::string>> given;
  for (std::size_t at = 0; at < options.size(); ++at) {
    const std::size_t sign = options[at].find('=');
    const std::string name = options[at].substr(0, sign).substr(2);
    const PageSetting* setting = page_setting(name);
    const bool takes_next =
        (setting == nullptr || !setting->value.empty()) && at + 1 < options.size();
    given.emplace_back(name, sign != no_place ? options[at].substr(sign + 1)
                             : takes_next     ? options[++at]
                                              : "true");
  }
  return given;
}

}  // namespace golfjudge
