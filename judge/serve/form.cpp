#include "judge/serve/form.hpp"

#include "judge/base/value_json.hpp"
#include "reference/core/names.hpp"

namespace golfjudge {
namespace {

std::string text_under(const std::string& key, const Value& value) {
  if (!value.is_string() && !value.is_number()) throw UserError(key + " takes a string");
  return value.text;
}

Texts texts_under(const std::string& key, const Value& object) {
  if (object.kind != Value::Kind::map) throw UserError(key + " takes an object of strings");
  Texts texts;
  for (const Value& pair : object.items)
    texts[pair.items[0].text] = text_under(pair.items[0].text, pair.items[1]);
  return texts;
}

}  // namespace

Form::Form(std::string_view json) {
  static const Words keys{"id",    "job",      "question", "entry", "seconds", "case",
                          "input", "expected", "field",    "text",  "html",    "conflict"};
  const Value whole = read_json(json);
  if (whole.kind != Value::Kind::map) throw UserError("a request is one JSON object");
  for (const Value& pair : whole.items) {
    const std::string& key = pair.items[0].text;
    const Value& value = pair.items[1];
    if (key == "fields") {
      fields = texts_under(key, value);
    } else if (key == "revisions") {
      revisions = texts_under(key, value);
    } else if (key == "saved") {
      saved = texts_under(key, value);
    } else if (key == "cases") {
      for (const Value& one : value.items) cases.push_back(texts_under(key, one));
    } else if (contains(keys, key)) {
      texts[key] = text_under(key, value);
    } else {
      throw unknown_name("key", key, keys);
    }
  }
  for (const auto& [field, text] : fields) require_field(field);
}

}  // namespace golfjudge
