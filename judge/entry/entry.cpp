#include "judge/entry/entry.hpp"

#include <utility>

#include "judge/base/pattern.hpp"
#include "judge/entry/claim.hpp"
#include "judge/entry/options/strangers_options.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

constexpr std::size_t largest_source_mib = 8;

std::string without_final_newline(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

std::string read_source(const fs::path& path) { return decode_source(read_entry_file(path)); }

bool is_only_a_link(std::string_view text) {
  return is_answer_link(trim(text)) && split_words(text).size() == 1;
}

// In such a file, the bytes of a byte order mark or of a line end are commands like any other.
bool is_saved_in_code_page(const std::string& bytes, const Language* language) {
  if (language == nullptr || language->code_page.characters.empty() || is_utf8(bytes)) return false;
  const std::string text = decode_source(bytes);
  return !is_utf8(text) || !score_code(replace_all(text, "\n", ""), language).remark.empty();
}

void take_source_file(Entry& entry, const std::string& bytes, std::string code) {
  if (entry.language == nullptr) {
    entry.language = language_of_file(entry.file, code);
    entry.language_is_guessed = true;
  }
  if (!entry.options.count_final_newline) code = without_final_newline(std::move(code));
  entry.code =
      is_saved_in_code_page(bytes, entry.language) ? from_code_page(bytes, *entry.language) : code;
  // The options on a "#!" line are part of how the entry runs, as in `#!/usr/bin/awk -f`.
  if (entry.language != nullptr && entry.language->reads_shebang) return;
  const Words shebang = shebang_words(entry.code);
  for (std::size_t i = 1; i < shebang.size(); ++i) {
    if (shebang[i] != "-f") entry.flags.push_back(shebang[i]);
  }
}

// Some posts give the whole command, as in perl -pe '...'.
void unwrap_command(PostedAnswer& posted) {
  if (posted.language == nullptr ||
      !pattern_matches("^[a-z0-9]+( +-[[:alnum:]]+)* +-[[:alnum:]]*[eE] *'[^']*'$", posted.code))
    return;
  const std::size_t opening = posted.code.find('\'');
  Words words = shell_split(posted.code.substr(0, opening));
  if (!contains(posted.language->programs, words[0])) return;
  words.back().pop_back();
  std::erase(words, "-");
  posted.flags.assign(words.begin() + 1, words.end());
  posted.code = posted.code.substr(opening + 1, posted.code.size() - opening - 2);
}

void take_posted(Entry& entry, PostedAnswer posted) {
  unwrap_command(posted);
  entry.is_posted = true;
  entry.language_is_guessed = entry.language == nullptr;
  entry.language = posted.language;
  if (posted.language == nullptr ||
      (entry.language_is_guessed && language_by_title(posted.language_title) == nullptr))
    entry.unknown_language = posted.language_title;
  entry.is_for_older_version =
      entry.language != nullptr && contains(entry.language->older_sites, posted.site);
  entry.code = std::move(posted.code);
  entry.header = std::move(posted.header);
  entry.optional_footer = std::move(posted.footer);
  entry.flags = std::move(posted.flags);
  entry.notes = std::move(posted.notes);
  entry.claimed_score = posted.claimed_score;
  entry.fractional_claim = posted.fractional_claim;
  entry.flags_are_from_prose = posted.flags_are_from_prose;
  entry.claims_characters = posted.claims_characters;
  entry.struck_scores = std::move(posted.struck_scores);
  entry.site = std::move(posted.site);
  entry.site_id = std::move(posted.site_id);
}

void take_file(Entry& entry, const std::string& bytes) {
  std::string content = decode_source(bytes);
  const std::string extension = lowercase(entry.file.extension().native());
  const bool is_html = extension == ".html" || extension == ".htm";
  if (is_html || extension == ".md" || extension == ".markdown") {
    try {
      take_posted(entry, is_html ? read_html_post(content, entry.language)
                                 : read_post(content, entry.language));
    } catch (const UserError& error) {
      throw UserError(entry.name + ": " + error.what());
    }
  } else if (is_only_a_link(content)) {
    take_posted(entry, read_link(trim(content), entry.language));
  } else {
    take_source_file(entry, bytes, std::move(content));
  }
}

void add_score(Entry& entry) {
  if (entry.language != nullptr && !entry.language->unscored.empty()) {
    entry.notes.push_back("it has no score here: " + entry.language->unscored);
    return;
  }
  if (const auto flag = unscored_flag(entry.flags, entry.language)) {
    entry.notes.push_back("with " + *flag +
                          " this is not the code that is scored, so it has no score");
    return;
  }
  entry.score = score_code(entry.code, entry.language);
  if (!entry.score->remark.empty()) entry.notes.push_back(entry.score->remark);
}

void apply_options_and_score(Entry& entry) {
  const EntryOptions& options = entry.options;
  if (options.flags) {
    entry.flags = shell_split(*options.flags);
    entry.flags_are_from_prose = false;
  }
  if (options.header) entry.header = without_final_newline(read_source(*options.header));
  if (options.footer) {
    entry.footer = without_final_newline(read_source(*options.footer));
    entry.optional_footer = options.footer_if_needed ? std::exchange(entry.footer, "") : "";
  }
  add_score(entry);
  if (entry.is_posted) add_counted_extras(entry, std::nullopt);
}

}  // namespace

std::string read_entry_file(const fs::path& path) { return read_file(path, largest_source_mib); }

Entry load_entry(const std::string& place, const EntryOptions& given,
                 const std::optional<std::string>& bytes) {
  const bool is_link = is_answer_link(place);
  Entry entry{.name = is_link ? "the linked entry" : place, .options = given};
  if (!is_link) entry.file = place;
  if (std::error_code too_long; !is_link && fs::exists(place + ".toml", too_long)) {
    entry.options = with_options_file(given, place + ".toml");
  }
  const EntryOptions& options = entry.options;
  if (options.language) entry.language = &language_by_id(*options.language);
  if (is_link) {
    take_posted(entry, read_link(place, entry.language));
  } else {
    take_file(entry, bytes ? *bytes : read_entry_file(place));
  }
  if (!given.trusts_options_file) distrust_options_file(entry, given);
  apply_options_and_score(entry);
  return entry;
}

Entry posted_entry(const std::string& name, const ThreadPost& post, const EntryOptions& given) {
  Entry entry{.name = name, .options = given};
  take_posted(entry,
              post.is_html ? read_html_post(post.body, nullptr) : read_post(post.body, nullptr));
  add_score(entry);
  add_counted_extras(entry, post.created);
  return entry;
}

Entry command_entry(const Words& command, const EntryOptions& given) {
  if (given.language || given.interpreter || given.flags || given.calling.call || given.header ||
      given.footer) {
    throw UserError(
        "--lang, --interpreter, --flags, --call, --header and --footer need an entry's "
        "code, and can't go with '-- COMMAND'");
  }
  return {.name = shell_join(command), .options = given, .command = command};
}

}  // namespace golfjudge
