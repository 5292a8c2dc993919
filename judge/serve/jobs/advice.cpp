#include "judge/serve/jobs/advice.hpp"

#include <nlohmann/json.hpp>

#include "judge/serve/jobs/option_mentions.hpp"
#include "judge/serve/jobs/setting_words.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// They say together how an entry is called, and the parts of two ways need not go together.
const Words calling_settings{"call", "stdin", "argv", "answer", "style", "no-guess"};

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = to_upper(text[0]);
  return text;
}

// A first word that is a path or a name in code keeps its case.
std::string as_sentence(std::string text) {
  const std::string first = text.substr(0, text.find(' '));
  if (first.find_first_of("./(_") == std::string::npos) text = capitalised(std::move(text));
  const bool is_closed = text.empty() || text.ends_with('.') || text.ends_with(".\"") ||
                         text.find('\n') != std::string::npos;
  return is_closed ? text : text + ".";
}

// Where a doubt names no way to settle it, these are where its cause lies.
Words fields_behind(Cause cause) {
  static const std::map<Cause, Words> fields{{Cause::reading, {"tests"}},
                                             {Cause::range, {"tests"}},
                                             {Cause::calling, {"call", "footer"}},
                                             {Cause::comparison, {"compare"}},
                                             {Cause::language, {"lang", "flags"}},
                                             {Cause::chance, {"checker"}},
                                             {Cause::input, {"input"}},
                                             {Cause::majority, {"second"}}};
  return fields.contains(cause) ? fields.at(cause) : Words();
}

void add_choice(Json& choices, const Json& choice) {
  if (!choice.is_null() && !contains(choices, choice)) choices.push_back(choice);
}

}  // namespace

std::string plain_words(const std::string& text) { return without_options(text).text; }

Json choice_to_set(const std::string& label, const Texts& fields) {
  return {{"label", label}, {"set", fields}};
}

std::string Adviser::field_of(const std::string& name) const {
  const PageSetting* setting = page_setting(name);
  return setting != nullptr && setting->is_of_an_entry ? entry_ + "." + name : name;
}

Json Adviser::choice_to_edit(const std::string& name) const {
  if (name == "quine") return choice_to_set("It is a quine", {{"source", name}});
  if (name == "output" && question_.text("source") != name)
    return {{"label", "Give the whole output"}, {"set", {{"source", name}}}, {"focus", name}};
  const std::string field = field_of(name);
  if (const PageSetting* setting = page_setting(name);
      setting != nullptr && setting->value.empty()) {
    const bool is_on = !question_.values(field, *setting).empty();
    return choice_to_set((is_on ? "Turn off " : "Turn on ") + label_of_setting(name),
                         {{field, is_on ? "" : "true"}});
  }
  return {{"label", (question_.has(field) ? "Edit " : "Fill in ") + label_of_setting(name)},
          {"focus", field}};
}

Json Adviser::choice_of(const Words& options) const {
  Texts fields;
  Words deeds;
  const auto given = settings_given_by(options);
  for (auto [name, value] : given) {
    if (name == "cases") return {{"label", "Search again"}, {"job", job_}};
    const PageSetting* setting = page_setting(name);
    if (name == "cold") continue;  // many runs confirm a failure cold, too
    // The page judges the tests, and uses a spec only in its search.
    if (setting == nullptr || (name == "input" && options.size() > 2)) return {};
    if (name == "output" || name == "quine") return choice_to_edit(name);
    // Such a word is the user's to fill in.
    if (value == setting->value && !value.empty()) return choice_to_edit(name);
    if (name == "forbid" && value.empty()) value = nothing_forbidden;
    if (contains(calling_settings, name)) {
      for (const std::string& other : calling_settings) {
        if (question_.has(field_of(other))) fields.emplace(field_of(other), "");
      }
    }
    const std::string field = field_of(name);
    std::string& text = fields.try_emplace(field, question_.text(field)).first->second;
    text = setting->repeats && !text.empty() ? join(Words{text, value}, "\n") : value;
    deeds.push_back(words_for_setting(name, value));
  }
  // An error names the setting that is in force.
  const auto is_set = [&](const auto& one) { return question_.text(one.first) == one.second; };
  if (deeds.size() == 1 && page_setting(given[0].first) != nullptr &&
      std::ranges::all_of(fields, is_set))
    return choice_to_edit(given[0].first);
  return deeds.empty() ? Json() : choice_to_set(capitalised(join(deeds, ", and ")), fields);
}

Json Adviser::remark(const std::string& text) const {
  const PlainText plain = without_options(text);
  Json choices = Json::array();
  // Several values for one setting are a list to choose from.
  const auto given = settings_given_by(plain.options);
  const auto is_rival = [](const auto& one, const auto& other) {
    return one.first == other.first && !page_setting(one.first)->repeats;
  };
  if (std::ranges::adjacent_find(given, is_rival) == given.end()) {
    add_choice(choices, choice_of(plain.options));
  } else {
    for (const auto& [name, value] : given) add_choice(choices, choice_of({"--" + name, value}));
  }
  for (const std::string& name : plain.named) add_choice(choices, choice_to_edit(name));
  return {{"text", as_sentence(plain.text)}, {"cause", ""}, {"choices", choices}};
}

Json Adviser::doubt(const Doubt& doubt) const {
  Json said = remark(doubt.why);
  said["cause"] = cause_name(doubt.cause);
  Json& choices = said["choices"];
  for (const Words& options : doubt.settle_with) add_choice(choices, choice_of(options));
  const auto confirms = [](const Json& choice) {
    return choice.contains("set") && choice["set"].contains("separator");
  };
  if (doubt.cause == Cause::reading && std::ranges::count_if(choices, confirms) == 1 &&
      confirms(choices[0])) {
    choices[0]["label"] = "The tests are read right";
    add_choice(choices, choice_to_edit("tests"));
  }
  if (doubt.cause == Cause::answers || doubt.cause == Cause::chance) {
    for (Json& choice : choices) {
      if (choice.contains("set") && choice["set"].contains("compare"))
        choice["label"] = "Only the tests' own answers are right";
    }
  }
  if (!choices.empty()) return said;
  for (const std::string& name : fields_behind(doubt.cause))
    add_choice(choices, choice_to_edit(name));
  if (doubt.cause == Cause::reference) {
    for (const char* name : {"second", "checker", "validator"}) {
      if (doubt.why.find(name) != std::string::npos) add_choice(choices, choice_to_edit(name));
    }
  }
  if (doubt.why.find("samples") != std::string::npos) add_choice(choices, choice_to_edit("tests"));
  if (choices.empty()) choices.push_back({{"label", "Run it again"}, {"job", job_}});
  return said;
}

}  // namespace golfjudge
