// Reads back what layout.cpp writes.

#include "judge/base/settings.hpp"
#include "judge/challenge/helpers/hosts_code.hpp"
#include "judge/challenge/tests/test_set.hpp"
#include "judge/serve/questions/layout.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t largest_settings_mib = 64;

class QuestionFilesReader {
 public:
  explicit QuestionFilesReader(fs::path folder) : folder_(std::move(folder)) {}

  StoredQuestion read() {
    const auto page = settings_in(page_file_name);
    if (!page) return {};
    const Settings fields = page->table("fields");
    for (const std::string& field : fields.keys()) take(field, fields.text(field));
    const Settings files = page->table("files");
    const auto challenge = settings_in(challenge_file_name);
    for (const std::string& field : files.keys()) {
      if (field != "tests" && field != "output") take_file(field, files.text(field));
    }
    if (challenge) take_source(*challenge);
    for (const char* field : {"tests", "output"}) {
      const bool is_named = challenge && challenge->has(field) && !names_samples(*challenge, field);
      take_cases(is_named ? *challenge : files, field);
    }
    for (const std::string& entry : entry_fields()) {
      if (files.has(entry)) take_options(files.text(entry) + ".toml", entry);
    }
    if (challenge) take_challenge_file(*challenge);
    take_samples();
    for (const std::string& field : page->texts("implied")) take(field, "");
    return std::move(stored_);
  }

 private:
  // A folder may have come from a stranger, and what is read here is shown and posted.
  bool has_file(const std::string& name) {
    if (!is_within(folder_, folder_ / name))
      throw UserError((folder_ / name).string() + " leads out of its question's folder");
    if (!fs::is_regular_file(folder_ / name)) return false;
    stored_.files.push_back(name);
    return true;
  }

  std::optional<Settings> settings_in(const std::string& name) {
    if (!has_file(name)) return std::nullopt;
    return Settings::read(folder_ / name, largest_settings_mib);
  }

  void take(const std::string& field, std::string text) {
    require_field(field);
    stored_.question.set(field, std::move(text));
  }

  void take_file(const std::string& field, const std::string& name) {
    if (!has_file(name)) return;
    std::string text = read_file(folder_ / name);
    if (!is_utf8(text)) text = decode_source(text);
    // The page would judge it with other characters, and then save those.
    if (!is_utf8(text))
      throw UserError((folder_ / name).string() + " is not UTF-8, which the page needs");
    take(field, std::move(text));
  }

  void take_options(const std::string& name, const std::string& entry) {
    const auto file = settings_in(name);
    for (const std::string& key : file ? file->keys() : Words()) {
      const PageSetting* setting = page_setting(key);
      if (setting == nullptr || !setting->is_of_an_entry) {
        if (key != "format") stored_.own_keys[entry] += file->line_of(key);
      } else if (setting->is_text_of_a_file) {
        take_file(std::string(entry).append(".").append(key), file->text(key));
      } else {
        take(std::string(entry).append(".").append(key), join(file->as_typed(key), "\n"));
      }
    }
  }

  static bool names_samples(const Settings& file, std::string_view key) {
    return (fs::path(file.text(key)) / "").lexically_normal() == "samples/";
  }

  // The commands go by this file, so the page's own note counts only where it is silent.
  void take_source(const Settings& file) {
    if (file.has("tests")) take("source", names_samples(file, "tests") ? "samples" : "");
    if (file.has("output")) take("source", "output");
    if (file.flag("quine")) take("source", "quine");
  }

  void take_cases(const Settings& file, const std::string& field) {
    if (!file.has(field)) return;
    const fs::path name = fs::path(file.text(field)).lexically_normal();
    if (name.has_parent_path() || fs::is_directory(folder_ / name))
      file.fail(field, "the page takes one file in the question's own folder, or `samples`");
    take_file(field, name);
    if (name != field + ".txt" && name != field + ".html") stored_.own_names[field] = name;
  }

  void take_challenge_file(const Settings& file) {
    for (const std::string& key : file.keys()) {
      // These follow from the source.
      if (contains(Words{"format", "tests", "output", "quine"}, key)) continue;
      const PageSetting* setting = page_setting(key);
      if (key != "title" && (setting == nullptr || setting->is_of_an_entry)) {
        stored_.own_keys[challenge_file_name] += file.line_of(key);
        continue;
      }
      const std::string text = join(file.as_typed(key), "\n");
      if (key == "title" || !setting->is_text_of_a_file || is_lambda_text(text)) {
        take(key, text);
        continue;
      }
      take_file(key, text);
      has_file(text + ".toml");
    }
  }

  // Those that a command has added get the next numbers.
  void take_samples() {
    std::int64_t last = 0;
    for (const fs::path& input : input_files_in(folder_ / "samples")) {
      fs::path name = input.lexically_relative(folder_);
      last = std::max(last + 1, to_integer(name.stem().native()).value_or(0));
      take_file(sample_field(last, ".in"), name);
      for (const char* extension : {".ans", ".out"})
        take_file(sample_field(last, ".out"), name.replace_extension(extension));
    }
  }

  fs::path folder_;
  StoredQuestion stored_;
};

}  // namespace

StoredQuestion read_stored_question(const fs::path& folder) {
  return QuestionFilesReader(folder).read();
}

}  // namespace golfjudge
