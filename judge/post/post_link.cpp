#include "judge/post/post_link.hpp"

#include <map>

#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Stack Exchange drops control characters from a post, and shows tabs as spaces.
std::string visible_part(std::string_view code) {
  std::string visible(code);
  std::erase_if(visible, [](unsigned char c) { return c <= ' ' || c == 0x7F; });
  return visible;
}

// Whether three quarters of their pairs of adjacent bytes are shared.
bool is_close_code(std::string_view left, std::string_view right) {
  const auto pair_at = [](std::string_view text, std::size_t i) {
    return static_cast<unsigned char>(text[i - 1]) * 256 + static_cast<unsigned char>(text[i]);
  };
  std::map<int, int> unmatched;
  for (std::size_t i = 1; i < left.size(); ++i) ++unmatched[pair_at(left, i)];
  std::size_t shared = 0;
  for (std::size_t i = 1; i < right.size(); ++i) {
    if (unmatched[pair_at(right, i)]-- > 0) ++shared;
  }
  return shared > 0 && 4 * (2 * shared + 2) >= 3 * (left.size() + right.size());
}

// Where `code` stands in `whole`, at the start of a line or after an `f=`.
std::size_t place_in_link(std::string_view code, std::string_view whole) {
  for (std::size_t at = whole.find(code); at != std::string_view::npos;
       at = whole.find(code, at + code.size())) {
    const std::size_t before = whole.substr(0, at).find_last_not_of(" \t");
    if (before == std::string_view::npos || whole[before] == '\n' || whole[before] == '=')
      return at;
  }
  return std::string_view::npos;
}

// A link in another language holds a harness or a port. Python 2 and 3 count as one here.
bool is_in_posts_language(const PostedAnswer& link, const PostedAnswer& answer) {
  if (answer.language_title.empty() || link.language == answer.language) return true;
  if (link.language == nullptr) return false;
  if (answer.language == nullptr) return link.language->id != "bash";
  return split_words(link.language->name)[0] == split_words(answer.language->name)[0];
}

// Such a link holds an interpreter of the post's language, with the code as its input or beside it.
bool is_harness(const PostedAnswer& link, const PostedAnswer& answer) {
  if (link.language == nullptr || answer.language == nullptr) return false;
  const Language& linked = *link.language;
  const Language& posted = *answer.language;
  const bool is_in_a_shell = linked.id == "bash" && posted.id != "bash";
  return linked.id == posted.sources.host || is_in_a_shell ||
         (linked.can_run() && !posted.can_run());
}

std::string joined_parts(std::string_view first, std::string_view second) {
  Words parts{std::string(first), std::string(second)};
  std::erase(parts, "");
  return join(parts, "\n");
}

// What the link has around the code counts as header and footer.
void take_surroundings(PostedAnswer& answer, std::string_view whole) {
  const std::size_t at = place_in_link(answer.code, whole);
  std::string_view before = whole.substr(0, at);
  // Where functions are supported an anonymous one is named anyway, and a bare `f=` on a line of
  // its own is not valid in all of those languages.
  if (answer.language != nullptr && answer.language->function) {
    before = before.substr(0, before.rfind('\n') + 1);
  }
  answer.header = joined_parts(answer.header, trim_end(before));
  std::string_view after = trim_end(whole.substr(at + answer.code.size()));
  if (after.starts_with('\n')) after.remove_prefix(1);
  answer.footer = joined_parts(after, answer.footer);
}

}  // namespace

Likeness likeness_to_link(std::string_view code, const PostedAnswer& link) {
  if (trim_end(code) == trim_end(link.code)) return Likeness::same;
  if (unscored_flag(link.flags, link.language)) return Likeness::none;
  const std::string visible = visible_part(code);
  const std::string linked = visible_part(link.code);
  if (visible == linked) return Likeness::same_but_unprintables;
  if (place_in_link(code, link.code) != std::string_view::npos) return Likeness::contains;
  return is_close_code(visible, linked) ? Likeness::close : Likeness::none;
}

void take_from_best_link(PostedAnswer& answer, const std::vector<PostedAnswer>& links) {
  const PostedAnswer* best = nullptr;
  Likeness likeness = Likeness::none;
  for (const PostedAnswer& link : links) {
    if (is_harness(link, answer)) continue;
    const Likeness its = likeness_to_link(answer.code, link);
    if (its <= likeness || (its != Likeness::same && !is_in_posts_language(link, answer))) continue;
    best = &link;
    likeness = its;
  }
  if (best == nullptr) {
    if (links.empty()) return;
    if (answer.language_title.empty()) {
      answer.language = links[0].language;
      answer.language_title = links[0].language_title;
    }
    if (!unscored_flag(links[0].flags, links[0].language) && !is_harness(links[0], answer)) {
      answer.notes.emplace_back("the link holds other code than the post, and was not used");
    }
    return;
  }
  if (answer.language_title.empty() || (best->language == nullptr && answer.language != nullptr)) {
    answer.language_title = best->language_title;
  }
  answer.language = best->language;
  answer.site = best->site;
  answer.site_id = best->site_id;
  if (!best->flags.empty()) answer.flags = best->flags;
  answer.header = best->header;
  answer.footer = best->footer;
  append(answer.notes, best->notes);
  if (likeness == Likeness::contains) take_surroundings(answer, best->code);
  if (likeness == Likeness::close) {
    answer.notes.emplace_back("the link's code differs a little from the post's, which was used");
  }
}

}  // namespace golfjudge
