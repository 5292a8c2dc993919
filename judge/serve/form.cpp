#include "judge/serve/form.hpp"

#include "judge/base/pattern.hpp"
#include "judge/base/value_json.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// A file's extension would tell its format.
std::string name_for_tests(std::string_view tests) {
  const std::string start = lowercase(trim(tests).substr(0, 40));
  const bool is_page = pattern_matches("^<(!doctype|html|div|p|pre|h[1-6]|table)[ >]", start);
  return is_page ? "tests.html" : "tests";
}

// The page's saved text has its own name for one of them.
std::string field_of(const Option& option) {
  return option.name == "lang" ? "language" : option.name;
}

std::vector<EntryOption> pages_options_of(EntryOptions& options) {
  std::vector<EntryOption> all = entry_options_of(options);
  std::erase_if(all, [](const EntryOption& one) { return one.reach == EntryOption::Reach::host; });
  return all;
}

}  // namespace

Form::Form(std::string_view json) {
  Words known{"id",      "job",    "challenge", "tests",   "compare", "separator",       "columns",
              "entry",   "header", "footer",    "kind",    "second",  "second_language", "spec",
              "seconds", "thread", "site",      "earlier", "rules"};
  EntryOptions unused;
  for (const EntryOption& option : pages_options_of(unused)) known.push_back(field_of(option));
  for (const std::string& field : known) fields_[field] = "";
  const Value whole = read_json(json);
  if (whole.kind != Value::Kind::map) throw UserError("a request is one JSON object");
  for (const Value& pair : whole.items) {
    const std::string& field = pair.items[0].text;
    if (!contains(known, field)) throw unknown_name("field", field, known);
    if (!pair.items[1].is_string()) throw UserError("the field " + field + " takes a string");
    fields_[field] = pair.items[1].text;
  }
}

std::optional<std::string> Form::given(const std::string& field) const {
  return trim(text(field)).empty() ? std::nullopt : std::optional(text(field));
}

Request Form::request(Request settings) const {
  settings.challenge = given("challenge");
  if (settings.challenge) {
    if (!contains(built_in_challenge_ids(), *settings.challenge))
      throw unknown_name("challenge", *settings.challenge, built_in_challenge_ids());
    return settings;
  }
  settings.challenge_options = {
      {given("separator"), given("columns")}, given("compare"), given("rules"), given("tests")};
  if (given("tests")) settings.challenge = name_for_tests(text("tests"));
  return settings;
}

EntrySource Form::entry() const {
  const PastedKind kind = text("kind") == "code"   ? PastedKind::code
                          : text("kind") == "post" ? PastedKind::post
                                                   : PastedKind::any;
  EntryOptions options;
  for (const EntryOption& option : pages_options_of(options)) {
    const std::string field = field_of(option);
    if (!given(field)) continue;
    for (const std::string& one : option.repeats ? shell_split(text(field)) : Words{text(field)})
      option.set("the field " + field, one);
  }
  return {.place = "the entry",
          .options = options,
          .pasted = PastedEntry{text("entry"), text("header"), text("footer"), kind}};
}

std::optional<EntrySource> Form::second_version() const {
  if (!given("second")) return std::nullopt;
  EntrySource second{.place = "the second version",
                     .options = {.language = given("second_language")},
                     .pasted = PastedEntry{text("second")}};
  if (second.options.language) return second;
  const Entry first = entry().load();
  if (first.language != nullptr) second.options.language = first.language->id;
  second.pasted->header = first.header;
  return second;
}

}  // namespace golfjudge
