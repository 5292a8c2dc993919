#include "judge/serve/questions/layout.hpp"

#include "judge/base/pattern.hpp"
#include "judge/base/settings.hpp"
#include "judge/challenge/helpers/hosts_code.hpp"
#include "judge/serve/questions/entry_form.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::string format_line() { return "format = " + std::to_string(stored_format) + "\n"; }

std::string toml_list(Words values) {
  for (std::string& value : values) value = toml_quote(value);
  return "[" + join(values, ", ") + "]";
}

// A value that is not fit for its option is kept all the same, as a string.
std::string toml_line(const Option& option, const Words& values) {
  if (values.empty()) return "";
  const bool is_bare = option.value.empty()
                           ? values[0] == "true"
                           : option.value == "N" && values[0].size() < 10 &&
                                 values[0] == std::to_string(to_integer(values[0]).value_or(0));
  return option.name + " = " +
         (option.repeats ? toml_list(values)
          : is_bare      ? values[0]
                         : toml_quote(values[0])) +
         "\n";
}

bool looks_like_a_page(std::string_view text) {
  return pattern_matches("^<(!doctype|html|div|p|pre|h[1-6]|table)[ >]",
                         lowercase(trim(text).substr(0, 40)));
}

class QuestionFilesWriter {
 public:
  QuestionFilesWriter(PageQuestion question, const StoredQuestion& stored)
      : question_(std::move(question)), own_keys_(stored.own_keys), own_names_(stored.own_names) {}

  QuestionFiles write() {
    add_cases();
    for (const char* role : {"checker", "validator"}) add_helper(role);
    add_challenge_file();
    for (const std::string& entry : entry_fields()) {
      add_entry(entry);
      add_text(entry + ".earlier", entry + ".earlier.md");
    }
    add_text("thread", "thread.txt");
    add_page_file();
    return std::move(layout_);
  }

 private:
  void add_file(const std::string& field, const std::string& usual_name) {
    const std::string& name = own_names_.contains(field) ? own_names_.at(field) : usual_name;
    if (!layout_.contents.emplace(name, question_.text(field)).second)
      throw UserError("the page needs " + name + " for other text; name another file in " +
                      challenge_file_name);
    layout_.files[field] = name;
  }

  void add_text(const std::string& field, const std::string& name) {
    if (!question_.text(field).empty()) add_file(field, name);
  }

  std::string own_keys_of(const std::string& owner) const {
    return own_keys_.contains(owner) ? own_keys_.at(owner) : "";
  }

  // Those of the sources that are not in use are kept too.
  void add_cases() {
    add_text("tests", looks_like_a_page(question_.text("tests")) ? "tests.html" : "tests.txt");
    add_text("output", "output.txt");
    for (const std::int64_t number : question_.samples()) {
      for (const char* extension : {".in", ".out"}) {
        layout_.contents["samples/" + std::to_string(number) + extension] =
            question_.text(sample_field(number, extension));
      }
    }
    const std::string& source = question_.text("source");
    auto& options = layout_.options;
    if (source.empty() && question_.has("tests")) options["tests"] = {layout_.files.at("tests")};
    if (source == "samples" && !question_.samples().empty()) options["tests"] = {"samples"};
    if (source == "output" && question_.has("output"))
      options["output"] = {layout_.files.at("output")};
    if (source == "quine") options["quine"] = {"true"};
    layout_.has_cases = !options.empty();
    // The words of a pasted question still count, such as a ban on some signs.
    if (layout_.has_cases && source != "samples" && question_.has("tests"))
      options["tests"] = {layout_.files.at("tests")};
  }

  void add_helper(const std::string& role) {
    if (!question_.has(role)) return;
    const std::string& code = question_.text(role);
    const std::string& language = question_.text(role + ".lang");
    if ((language.empty() || language == "python3") && is_lambda_text(code)) {
      layout_.options[role] = {code};
      return;
    }
    const bool is_ctd = language == "ctd";
    const std::string name =
        role + (is_ctd ? ".ctd" : form_of_entry(code, "code", language).extension);
    layout_.contents[name] = code;
    layout_.options[role] = {name};
    if (!is_ctd && !language.empty())
      layout_.contents[name + ".toml"] = format_line() + "lang = " + toml_quote(language) + "\n";
  }

  void add_challenge_file() {
    std::string text = format_line();
    if (question_.has("title")) text += "title = " + toml_quote(question_.text("title")) + "\n";
    if (layout_.options.contains("tests"))
      text += "tests = " + toml_quote(layout_.options["tests"][0]) + "\n";
    for (const PageSetting& setting : page_settings()) {
      if (setting.is_of_an_entry) continue;
      Words& values = layout_.options[setting.name];
      if (values.empty() && !setting.is_text_of_a_file)
        values = question_.values(setting.name, setting);
      text += toml_line(setting, values);
    }
    layout_.contents[challenge_file_name] = text + own_keys_of(challenge_file_name);
  }

  void imply(const std::string& field, const std::string& text) {
    if (question_.has(field) || text.empty()) return;
    question_.set(field, text);
    implied_.push_back(field);
  }

  EntryForm form_of(const std::string& entry) const {
    return form_of_entry(question_.text(entry), question_.text(entry + ".kind"),
                         question_.text(entry + ".lang"));
  }

  // Unless it says otherwise, a second version is like the first.
  void liken_to_first(const std::string& entry) {
    if (question_.has(entry + ".lang") || form_of(entry).is_posted) return;
    const EntryForm first = form_of("entry");
    if (first.language != nullptr && (first.is_posted || question_.has("entry.lang")))
      imply(entry + ".lang", first.language->id);
    imply(entry + ".header", question_.text("entry.header"));
  }

  void add_entry(const std::string& entry) {
    if (question_.parts_of(entry).empty() && own_keys_of(entry).empty()) return;
    if (entry == "second") liken_to_first(entry);
    EntryForm form = form_of(entry);
    if (!form.names_a_language) {
      imply(entry + ".lang", "python3");
      form = form_of(entry);
    }
    add_file(entry, entry + form.extension);
    std::string options;
    for (const PageSetting& setting : page_settings()) {
      if (!setting.is_of_an_entry) continue;
      const std::string field = entry + "." + setting.name;
      Words values = question_.values(field, setting);
      if (setting.is_text_of_a_file) {
        add_text(field, field + extension_of(form.language));
        if (!values.empty()) values = {layout_.files.at(field)};
      }
      options += toml_line(setting, values);
    }
    options += own_keys_of(entry);
    if (!options.empty())
      layout_.contents[entry + form.extension + ".toml"] = format_line() + options;
  }

  void add_page_file() {
    std::string text = format_line();
    if (!implied_.empty()) text += "implied = " + toml_list(implied_) + "\n";
    text += "\n[fields]\n";
    for (const auto& [field, value] : question_.texts()) {
      if (field == "source" || field == "site" || field.ends_with(".kind") ||
          field == "checker.lang" || field == "validator.lang")
        text += toml_quote(field) + " = " + toml_quote(value) + "\n";
    }
    text += "\n[files]\n";
    for (const auto& [field, name] : layout_.files)
      text += toml_quote(field) + " = " + toml_quote(name) + "\n";
    layout_.contents[page_file_name] = text;
  }

  PageQuestion question_;
  const Texts& own_keys_;
  const Texts& own_names_;
  Words implied_;  // fields that are blank, though the files give them
  QuestionFiles layout_;
};

}  // namespace

QuestionFiles layout_of(const PageQuestion& question, const StoredQuestion& stored) {
  return QuestionFilesWriter(question, stored).write();
}

}  // namespace golfjudge
