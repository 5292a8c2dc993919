#pragma once

// What a file's name would say of text that has none.

#include "judge/post/posted.hpp"

namespace golfjudge {

struct EntryForm {
  std::string extension;
  const Language* language = nullptr;  // null if it is not known
  bool is_posted = false;
  bool names_a_language = true;  // which a post need not
};

// `kind` is "code", "post", or empty if the text must tell. `language` is an id, or empty for a
// post's own and else Python's.
EntryForm form_of_entry(const std::string& text, const std::string& kind,
                        const std::string& language);
// For any other source, such as a header.
std::string extension_of(const Language* language);

}  // namespace golfjudge
