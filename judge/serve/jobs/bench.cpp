#include "judge/serve/jobs/bench.hpp"

#include "judge/challenge/helpers/hosts_code.hpp"
#include "judge/challenge/open/challenge_options.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::optional<std::string> built_in_source_of(const PageQuestion& question) {
  const std::string& source = question.text("source");
  if (contains(Words{"", "samples", "output", "quine"}, source)) return std::nullopt;
  if (!contains(built_in_challenge_ids(), source))
    throw unknown_name("challenge", source, built_in_challenge_ids());
  return source;
}

std::string words_for_field(const std::string& field) {
  if (field == "second") return "the second version";
  return contains(entry_fields(), field) ? "the entry" : "the " + field.substr(field.find('.') + 1);
}

}  // namespace

Bench::Bench(PageQuestion question, const QuestionStore& store, const std::string& id)
    : question_(std::move(question)), built_in_(built_in_source_of(question_)) {
  StoredQuestion stored;
  if (!id.empty()) {
    store.with_folder(id, [&](const fs::path& kept) {
      stored = read_stored_question(kept);
      // Only these can make use of a file that the page does not know.
      if (!stored.own_keys.empty() || question_.has("checker") || question_.has("validator"))
        copy_other_files(kept, stored.files);
    });
  }
  layout_ = layout_of(question_, stored);
  for (const auto& [name, content] : layout_.contents) write_file(folder_ / name, content);
}

void Bench::copy_other_files(const fs::path& kept, const Words& known) const {
  for (const fs::path& file : files_in(kept)) {
    if (!contains(known, file.filename().native()) && is_within(kept, file))
      write_file(folder_ / file.filename(), read_file(file));
  }
}

std::vector<std::pair<std::string, std::string>> Bench::loose_options(
    const fs::path& folder) const {
  std::vector<std::pair<std::string, std::string>> given;
  for (const auto& [name, values] : layout_.options) {
    for (const std::string& value : values) {
      const bool is_file = page_setting(name)->is_text_of_a_file && !is_lambda_text(value);
      if (name != input_option.name)
        given.emplace_back(name, is_file ? (folder / value).native() : value);
    }
  }
  return given;
}

Request Bench::request(Request settings) const {
  settings.challenge = layout_.has_cases ? std::optional(folder_.native()) : built_in_;
  if (layout_.has_cases) return settings;
  const auto options = challenge_options_of(settings.challenge_options);
  for (const auto& [name, value] : loose_options(folder_))
    std::ranges::find(options, name, &Option::name)->set("--" + name, value);
  return settings;
}

InputChoice Bench::inputs() const {
  return {question_.has("input") ? std::optional(question_.text("input")) : std::nullopt};
}

// What was typed is the user's word, as on the command line. The rest of its file may not be.
EntrySource Bench::source(const std::string& entry) const {
  if (question_.text(entry).empty()) throw UserError(words_for_field(entry) + " is empty");
  EntryOptions options{.trusts_options_file = false, .may_have_rivals = false};
  for (const EntryOption& option : entry_options_of(options)) {
    const std::string field = entry + "." + option.name;
    if (option.reach == EntryOption::Reach::entry) {
      for (const std::string& value : question_.values(field, option))
        option.set("--" + option.name, value);
    } else if (layout_.files.contains(field) &&
               !trim(layout_.contents.at(layout_.files.at(field))).empty()) {
      option.set(field, folder_ / layout_.files.at(field));
    }
  }
  return {.place = folder_ / layout_.files.at(entry), .options = options};
}

std::string Bench::command(const std::string& entry, const fs::path& kept) const {
  const std::string& file = layout_.files.at(entry);
  Words words{"golfjudge", "judge", built_in_.value_or(kept), kept / file};
  if (!layout_.has_cases) {
    for (const auto& [name, value] : loose_options(kept))
      words.push_back("--" + name + (page_setting(name)->value.empty() ? "" : "=" + value));
  }
  const EntryOptions untrusting{.trusts_options_file = false, .may_have_rivals = false};
  if (load_entry(folder_ / file, untrusting).options.ignored_keys !=
      source(entry).load().options.ignored_keys)
    words.emplace_back("--trust-options");
  return shell_join(words);
}

std::string Bench::tidy(std::string text) const {
  const std::string root = folder_.native() + "/";
  if (text.find(folder_.native()) == std::string::npos) return text;
  if (const std::string lead = root + challenge_file_name + ": line "; text.starts_with(lead))
    text.erase(0, text.find(' ', lead.size()) + 1);
  for (const auto& [field, name] : layout_.files) {
    const std::string path = root + name;
    const std::string settings_path = path + ".toml";
    text = replace_all(std::move(text), settings_path, "its settings");
    if (text.starts_with(path + ":") && is_digit(text[path.size() + 1]))
      text.replace(path.size(), 1, ", line ");
    text = replace_all(std::move(text), path, words_for_field(field));
  }
  return replace_all(replace_all(std::move(text), root, ""), folder_.native(), "the question");
}

std::string Bench::field_blamed_by(const std::string& message) const {
  const std::string root = folder_.native() + "/";
  for (const auto& [field, name] : layout_.files) {
    if (message.starts_with(root + name + ":")) return field;
  }
  const std::string lead = root + challenge_file_name + ": line ";
  if (!message.starts_with(lead)) return "";
  const auto lines = split_lines(layout_.contents.at(challenge_file_name));
  const std::size_t number = std::strtoul(&message[lead.size()], nullptr, 10);
  if (number < 1 || number > lines.size()) return "";
  const std::string key(lines[number - 1].substr(0, lines[number - 1].find(' ')));
  return page_setting(key) != nullptr ? key : "";
}

}  // namespace golfjudge
