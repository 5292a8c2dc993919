#include "judge/serve/jobs/setting_words.hpp"

#include <nlohmann/json.hpp>

#include "judge/challenge/open/challenge.hpp"
#include "judge/serve/jobs/advice.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

Json setting_json(const PageSetting& setting) {
  static const Texts own_about{
      {"lang", "Its language"},
      {"flags", "Options for the interpreter or compiler, such as -p"},
      {"call", "It is a function, called like this: f({b},{a})"},
      {"stdin", "It wants this layout on stdin: {w} {h}\\n{x} {y}"},
      {"input", "What the question allows: n: int(1..100); a: list(int(-9..9), n)"},
      {"checker", "A function or a program, such as lambda n, answer: n % answer == 0"},
      {"validator", "Says which inputs are legal, such as lambda n: n > 0"}};
  const auto about = own_about.find(setting.name);
  return {{"key", setting.name},
          {"scope", setting.is_of_an_entry ? "entry" : "question"},
          {"label", label_of_setting(setting.name)},
          {"about", about != own_about.end()
                        ? about->second
                        : replace_all(setting.about, "may repeat", "one on each line")},
          {"type", setting.is_text_of_a_file ? "code"
                   : setting.value.empty()   ? "switch"
                   : setting.repeats         ? "lines"
                                             : "text"},
          {"values", usual_values_of(setting.name)}};
}

}  // namespace

std::string label_of_setting(const std::string& name) {
  static const Texts labels{{"lang", "Language"},
                            {"input", "Inputs"},
                            {"argv", "Arguments"},
                            {"no-guess", "No guessing"},
                            {"second", "Second version"}};
  if (labels.contains(name)) return labels.at(name);
  return to_upper(name[0]) + replace_all(name.substr(1), "-", " ");
}

Words usual_values_of(const std::string& name) {
  static const std::map<std::string, Words> values{
      {"rules", {"golf", "contest"}},
      {"compare",
       {"exact", "value", "tokens", "words", "float", "truthy", "consistent", "any-order",
        "any-form", "sequence"}},
      {"protocol", {"icpc", "testlib", "oj"}},
      {"answer", {"printed", "returned", "exit-code", "success", "crash"}},
      {"excuse", excusable_faults}};
  return values.contains(name) ? values.at(name) : Words();
}

std::string words_for_setting(const std::string& name, const std::string& value) {
  static const Texts patterns{{"call", "call it as {}"},
                              {"stdin", "give it {} on stdin"},
                              {"argv", "give it the arguments {}"},
                              {"answer", "take its answer as {}"},
                              {"style", "use the style {}"},
                              {"flags", "run it with the flags {}"},
                              {"lang", "run it as {}"},
                              {"no-guess", "run it just as it is"},
                              {"compare", "compare by {}"},
                              {"rules", "use {} rules"},
                              {"separator", "split each case at {}"},
                              {"columns", "take the columns as {}"},
                              {"skip-lines", "leave out lines {}"},
                              {"excuse", "excuse cases lost to {}"},
                              {"forbid", "forbid {}"},
                              {"require", "require {}"},
                              {"problem", "take problem {}"},
                              {"runs", "run each case {} times"}};
  if (name == "forbid" && value == nothing_forbidden) return "forbid nothing";
  if (name == "runs" && value == "1") return "run each case once";
  if (name == "flags" && trim(value).empty()) return "run it with no flags";
  if (patterns.contains(name)) return replace_all(patterns.at(name), "{}", value);
  return value == "true" ? "turn on " + label_of_setting(name)
                         : "set " + label_of_setting(name) + " to " + value;
}

Json page_choices() {
  Json choices;
  for (const std::string& id : built_in_challenge_ids())
    choices["challenges"].push_back(
        {{"id", id}, {"name", open_challenge(id, {}).rules->info.title}});
  LanguageList all = languages();
  std::ranges::sort(all, {}, [](const Language& language) { return lowercase(language.name); });
  for (const Language& language : all)
    choices["languages"].push_back({{"id", language.id}, {"name", language.name}});
  for (const PageSetting& setting : page_settings()) {
    // These two are sources.
    if (setting.name != "output" && setting.name != "quine")
      choices["settings"].push_back(setting_json(setting));
  }
  return choices;
}

}  // namespace golfjudge
