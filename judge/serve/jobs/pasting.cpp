#include "judge/serve/jobs/pasting.hpp"

#include <fmt/format.h>

#include "judge/base/pattern.hpp"
#include "judge/entry/language/sites.hpp"
#include "judge/post/answer_section.hpp"
#include "judge/post/markup/page_text.hpp"
#include "judge/post/post_writing.hpp"
#include "judge/serve/questions/entry_form.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// As Markdown. An editor's or a viewer's HTML has code with no heading, and is no post.
std::optional<std::string> post_copied_as(const std::string& html) {
  if (!pattern_matches("<(h[1-6]|strong|b|p)[ >]", html)) return std::nullopt;
  const PostOutline outline = outline_post(html);
  const PostHeading heading = first_answer(outline).heading;
  if (heading.title.empty() || (heading.unit == ScoreUnit::none && !heading.claim))
    return std::nullopt;
  const PostedAnswer posted = read_html_post(html, nullptr);
  const auto is_own = [&](const std::string& address) {
    try {
      return read_link(address, nullptr).site_id == posted.site_id;
    } catch (const UserError&) {
      return false;
    }
  };
  const auto link = std::ranges::find_if(outline.addresses, is_own);
  const double claim = heading.fractional_claim.value_or(heading.claim.value_or(0));
  return write_post(
      {.language_name = heading.title,
       .flags = posted.flags_are_from_prose ? Words() : posted.flags,
       .struck_scores = heading.struck_scores,
       .score = fmt::format("{} {}", claim, posted.claims_characters ? "chars" : "bytes"),
       .code = posted.code,
       .site = posted.site,
       .link = link != outline.addresses.end() ? "https://" + *link : ""});
}

// A few lines from one block of code are to stay as they are.
bool is_question_in_html(const std::string& html) {
  return pattern_matches("<table[ >]", html) ||
         (pattern_matches("<pre[ >]", html) && pattern_matches("<(p|h[1-6])[ >]", html));
}

// Its link's id for the language, where that names another version than the usual one.
std::string version_id(const Entry& entry) {
  const SiteLanguage* linked = site_language(entry.site, entry.site_id);
  const bool is_special = linked != nullptr &&
                          linked != site_language_for(entry.site, *entry.language) &&
                          &language_by_id(entry.site_id) == entry.language;
  return is_special ? entry.site_id : entry.language->id;
}

// The last newline of typed code is not counted.
std::string as_typed_code(const std::string& code) {
  return code.ends_with('\n') ? code + "\n" : code;
}

}  // namespace

Pasted pasted_into(const std::string& field, const std::string& text, const std::string& html) {
  const bool takes_a_post = contains(entry_fields(), field) || field.ends_with(".earlier");
  try {
    if (field == "thread" && html.find("data-answerid") != std::string::npos)
      return {"thread", html};
    if (field == "tests" && is_question_in_html(html)) return {"question", page_text(html)};
    if (const auto post = takes_a_post ? post_copied_as(html) : std::nullopt)
      return {"post", *post};
  } catch (const UserError&) {
    return pasted_into(field, text, "");
  }
  return {takes_a_post && form_of_entry(text, "", "").is_posted ? "post" : "plain", text};
}

Texts unpacked_post(const Entry& entry, const PageQuestion& question, const std::string& name) {
  if (!entry.is_posted || entry.language == nullptr ||
      !is_utf8(entry.header + entry.code + entry.optional_footer))
    return {};
  const std::string code = as_typed_code(entry.code);
  Texts fields{{name, code}, {name + ".kind", form_of_entry(code, "", "").is_posted ? "code" : ""}};
  const auto fill = [&](const std::string& field, const std::string& text) {
    if (!question.has(field) && !text.empty()) fields[field] = text;
  };
  fill(name + ".lang", version_id(entry));
  fill(name + ".flags", shell_join(entry.flags));
  fill(name + ".header", as_typed_code(entry.header));
  fill(name + ".footer", as_typed_code(entry.optional_footer));
  if (fields.contains(name + ".footer")) fields[name + ".footer-if-needed"] = "true";
  if (name == "second") return fields;
  if (contains(link_sites, entry.site)) fill("site", entry.site);
  if (!is_answer_link(trim(question.text(name)))) fill(name + ".earlier", question.text(name));
  return fields;
}

}  // namespace golfjudge
