#include "judge/serve/questions/old_draft.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/digest.hpp"
#include "judge/serve/questions/entry_form.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string field_of_old_name(const std::string& name) {
  static const Texts renamed{
      {"challenge", "source"}, {"language", "entry.lang"},   {"second_language", "second.lang"},
      {"spec", "input"},       {"earlier", "entry.earlier"}, {"kind", "entry.kind"}};
  if (renamed.contains(name)) return renamed.at(name);
  const PageSetting* setting = page_setting(name);
  return setting != nullptr && setting->is_of_an_entry ? "entry." + name : name;
}

// They stood on one line.
std::string styles_by_line(const std::string& styles) {
  try {
    return join(shell_split(styles), "\n");
  } catch (const UserError&) {
    return styles;
  }
}

PageQuestion question_of_old_draft(const Texts& saved) {
  Texts texts;
  for (const auto& [name, text] : saved) texts[field_of_old_name(name)] = text;
  PageQuestion question(texts);
  question.set("entry.style", styles_by_line(question.text("entry.style")));
  if (question.has("entry.footer")) question.set("entry.footer-if-needed", "true");
  // Some language was always chosen, and a post that named its own took no notice.
  for (const std::string entry : {"entry", "second"}) {
    const EntryForm form = form_of_entry(question.text(entry), question.text(entry + ".kind"), "");
    if (form.is_posted && form.names_a_language) question.set(entry + ".lang", "");
  }
  return question;
}

}  // namespace

Json import_old_draft(const QuestionStore& store, const Texts& saved) {
  const PageQuestion question = question_of_old_draft(saved);
  const auto is_typed = [](const auto& field) { return field.first != "entry.lang"; };
  const std::string id =
      "draft-" + sha256(json_document({{"fields", question.texts()}})).substr(0, 12);
  if (std::ranges::none_of(question.texts(), is_typed) || store.knows(id)) return Json::object();
  return store.create(id, question);
}

}  // namespace golfjudge
