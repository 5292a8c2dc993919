#include "judge/serve/questions/question.hpp"

#include <set>

#include "judge/base/digest.hpp"
#include "judge/base/pattern.hpp"
#include "judge/challenge/open/challenge_options.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

std::vector<PageSetting> declared_page_settings() {
  const auto names_a_file = [](const Option& option) {
    return option.value == "FILE" || option.value == "X";
  };
  std::vector<PageSetting> all;
  ChallengeOptions of_question;
  for (const ChallengeOption& option : challenge_options_of(of_question))
    all.push_back({option, false, names_a_file(option)});
  all.push_back({input_option});
  EntryOptions of_entry;
  for (const EntryOption& option : entry_options_of(of_entry)) {
    if (option.reach == EntryOption::Reach::entry || names_a_file(option))
      all.push_back({option, true, names_a_file(option)});
  }
  return all;
}

Words named_fields() {
  Words fields{"title", "source", "tests", "site", "thread", "checker.lang", "validator.lang"};
  for (const std::string& entry : entry_fields())
    append(fields, {entry, entry + ".kind", entry + ".earlier"});
  for (const PageSetting& setting : page_settings()) {
    if (!setting.is_of_an_entry) {
      fields.push_back(setting.name);
      continue;
    }
    for (const std::string& entry : entry_fields()) fields.push_back(entry + "." + setting.name);
  }
  // That is one of the sources.
  std::erase(fields, "quine");
  return fields;
}

std::string owner_of_field(const std::string& field) { return field.substr(0, field.find('.')); }

}  // namespace

const std::vector<PageSetting>& page_settings() {
  static const std::vector<PageSetting> all = declared_page_settings();
  return all;
}

const PageSetting* page_setting(std::string_view name) {
  const auto found = std::ranges::find(page_settings(), name, &Option::name);
  return found != page_settings().end() ? &*found : nullptr;
}

const Words& entry_fields() {
  static const Words all{"entry",  "entry2", "entry3", "entry4", "entry5",
                         "entry6", "entry7", "entry8", "entry9", "second"};
  return all;
}

std::string sample_field(std::int64_t number, std::string_view extension) {
  return "sample" + std::to_string(number) + std::string(extension);
}

bool is_sample_field(const std::string& field) {
  return field.starts_with("sample") && field.find('\0') == std::string::npos &&
         pattern_matches("^sample[1-9][0-9]{0,2}[.](in|out)$", field);
}

void require_field(const std::string& field) {
  static const Words named = named_fields();
  if (!contains(named, field) && !is_sample_field(field)) throw unknown_name("field", field, named);
}

PageQuestion::PageQuestion(const Texts& texts) {
  for (const auto& [field, text] : texts) {
    require_field(field);
    set(field, text);
  }
}

const std::string& PageQuestion::text(const std::string& field) const {
  static const std::string none;
  const auto found = texts_.find(field);
  return found != texts_.end() ? found->second : none;
}

bool PageQuestion::has(const std::string& field) const { return !trim(text(field)).empty(); }

void PageQuestion::set(const std::string& field, std::string text) {
  if (text.empty()) {
    texts_.erase(field);
  } else {
    texts_[field] = std::move(text);
  }
}

Words PageQuestion::values(const std::string& field, const Option& option) const {
  // A question may ban spaces, or have a tab before each answer.
  const bool may_be_blank = option.value == "REGEX" || option.name == "separator";
  if (may_be_blank ? text(field).empty() : !has(field)) return {};
  if (option.value.empty() && text(field) == "false") return {};
  if (!option.repeats) return {text(field)};
  Words lines;
  for (const std::string_view line : split_lines(text(field))) {
    if (!line.empty()) lines.emplace_back(line);
  }
  return lines;
}

std::vector<std::int64_t> PageQuestion::samples() const {
  std::set<std::int64_t> numbers;
  for (const auto& [field, text] : texts_) {
    if (is_sample_field(field)) numbers.insert(std::stoll(field.substr(field.find('e') + 1)));
  }
  return {numbers.begin(), numbers.end()};
}

Texts PageQuestion::parts_of(const std::string& entry) const {
  Texts parts;
  for (const auto& [field, text] : texts_) {
    if (owner_of_field(field) == entry) parts[field.substr(entry.size())] = text;
  }
  parts.erase(".earlier");
  return parts;
}

PageQuestion PageQuestion::with_parts(const std::string& entry, const Texts& parts) const {
  PageQuestion changed = *this;
  for (const auto& [part, text] : parts_of(entry)) changed.set(entry + part, "");
  for (const auto& [part, text] : parts) {
    require_field(entry + part);
    changed.set(entry + part, text);
  }
  return changed;
}

std::string PageQuestion::title() const {
  constexpr std::size_t longest_title = 60;
  for (const char* field : {"title", "source", "tests", "entry"}) {
    for (std::string_view line : split_lines(start_of(text(field), 20 * longest_title))) {
      line.remove_prefix(std::min(line.find_first_not_of("#`* \t"), line.size()));
      if (!trim(line).empty()) return std::string(trim(start_of(line, longest_title)));
    }
  }
  return "Untitled";
}

std::string PageQuestion::digest_of_tests() const {
  static const Words idle{"title", "site", "thread", "input"};
  Words deciding;
  for (const auto& [field, text] : texts_) {
    if (!contains(idle, field) && !contains(entry_fields(), owner_of_field(field)))
      append(deciding, {field, sha256(text)});
  }
  return sha256(join(deciding, " ")).substr(0, 16);
}

}  // namespace golfjudge
