#include "judge/serve/keeping.hpp"

#include <nlohmann/json.hpp>

#include "judge/serve/questions/old_draft.hpp"

namespace golfjudge {

std::optional<Json> answer_about_questions(const std::string& name, const Form& form,
                                           const QuestionStore& store) {
  const std::string id = form.text("id");
  if (name == "list") return store.list();
  if (name == "open") return store.open(id);
  if (name == "create") return store.create(id, PageQuestion(form.fields));
  if (name == "import") return import_old_draft(store, form.saved);
  if (name == "save") return store.save(id, form.fields, form.revisions);
  if (name == "dismiss") {
    store.dismiss(id, form.text("conflict"));
  } else if (name == "delete") {
    store.remove(id);
  } else if (name == "restore") {
    store.restore(id);
  } else {
    return std::nullopt;
  }
  return Json::object();
}

}  // namespace golfjudge
