#pragma once

// Posts and links, read with the languages that are known here.

#include "judge/entry/language/language.hpp"
#include "judge/post/posted.hpp"

namespace golfjudge {

const LanguageGuide& known_languages();

inline PostedAnswer read_link(std::string_view link, const Language* chosen) {
  return read_link(link, chosen, known_languages());
}

inline PostedAnswer read_post(std::string_view markdown, const Language* chosen) {
  return read_post(markdown, chosen, known_languages());
}

inline PostedAnswer read_html_post(std::string_view html, const Language* chosen) {
  return read_html_post(html, chosen, known_languages());
}

}  // namespace golfjudge
