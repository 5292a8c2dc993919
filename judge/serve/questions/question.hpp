#pragma once

// All that is typed or chosen for one question, as texts by name. None can name a file, an
// interpreter or a limit.

#include <map>

#include "judge/base/option.hpp"
#include "judge/base/shell_words.hpp"

namespace golfjudge {

using Texts = std::map<std::string, std::string>;

// An option that the page may set. An entry's is the field ENTRY.NAME.
struct PageSetting : Option {
  bool is_of_an_entry = false;
  bool is_text_of_a_file = false;  // the commands take a path, and the page what it would hold
};

const std::vector<PageSetting>& page_settings();
// Null if the page has none of that name.
const PageSetting* page_setting(std::string_view name);

// "entry", "entry2" and so on, and "second".
const Words& entry_fields();
// "sample3.in"
std::string sample_field(std::int64_t number, std::string_view extension);
bool is_sample_field(const std::string& field);
// Throws UserError.
void require_field(const std::string& field);

class PageQuestion {
 public:
  PageQuestion() = default;
  // Throws UserError for a name that is no field's.
  explicit PageQuestion(const Texts& texts);

  const Texts& texts() const { return texts_; }
  const std::string& text(const std::string& field) const;
  // Whether it is more than white space.
  bool has(const std::string& field) const;
  void set(const std::string& field, std::string text);

  // As the command line would give them: none if it is unset, and a line each if it repeats.
  Words values(const std::string& field, const Option& option) const;
  // The numbers of those with an input or an output.
  std::vector<std::int64_t> samples() const;
  // An entry's code under "", and its settings under ".lang" and so on. Its earlier post is no part
  // of a version.
  Texts parts_of(const std::string& entry) const;
  // With those in place of all that the entry has.
  PageQuestion with_parts(const std::string& entry, const Texts& parts) const;
  // Its own, or else one made from its tests.
  std::string title() const;
  // Of the tests and the settings, which decide with an entry what its verdict is.
  std::string digest_of_tests() const;

 private:
  Texts texts_;  // none is empty
};

}  // namespace golfjudge
