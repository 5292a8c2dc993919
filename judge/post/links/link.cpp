#include <cctype>

#include "judge/post/links/link_formats.hpp"
#include "judge/post/posted.hpp"
#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct LinkAddress {
  bool has_scheme = false;
  std::string host;
  std::string_view rest;

  bool is_on(const std::string& site) const { return host == site || host.ends_with('.' + site); }
  // Empty unless its links hold their code.
  std::string site() const {
    if (is_on("tio.run") || is_on("tryitonline.net")) return "tio";
    if (is_on("ato.pxeger.com")) return "ato";
    if (is_on("vyxal.pythonanywhere.com")) return "vyxal";
    return is_on("dso.surge.sh") ? "dso" : "";
  }
  LinkContents contents() const {
    if (site() == "tio") return read_tio_link(host, rest);
    if (site() == "ato") return read_ato_link(rest);
    return site() == "dso" ? read_dso_link(rest) : read_vyxal_link(rest);
  }
};

LinkAddress link_address(std::string_view link) {
  link = trim(link);
  if (link.starts_with('<') && link.ends_with('>')) link = link.substr(1, link.size() - 2);
  LinkAddress address;
  for (const std::string_view scheme : {"https://", "http://"}) {
    if (lowercase(link.substr(0, scheme.size())) != scheme) continue;
    address.has_scheme = true;
    link.remove_prefix(scheme.size());
  }
  if (link.starts_with("//")) link.remove_prefix(2);
  address.host = lowercase(link.substr(0, link.find_first_of("/?# \n")));
  address.rest = link.substr(address.host.size());
  return address;
}

// The other arguments are the author's test input.
bool is_flag_argument(std::string_view argument) {
  return argument.size() > 1 && argument[0] == '-' &&
         (argument[1] == '-' || std::isalpha(static_cast<unsigned char>(argument[1])) != 0);
}

Words flags_of_link(const LinkContents& link, const Language* language) {
  Words flags = link.options;
  if (language != nullptr && language->flags_in_arguments) {
    std::copy_if(link.arguments.begin(), link.arguments.end(), std::back_inserter(flags),
                 is_flag_argument);
  }
  std::erase(flags, "");
  if (contains(join(flags, ""), '\0')) throw damaged_link("a flag has a null byte in it");
  return flags;
}

std::string without_harness(const std::string& part) {
  const std::size_t mark = part.find(harness_mark);
  if (mark == std::string::npos) return part;
  const std::size_t line_before = part.rfind('\n', mark);
  return part.substr(0, line_before == std::string::npos ? 0 : line_before);
}

}  // namespace

bool is_answer_link(std::string_view text) {
  const LinkAddress address = link_address(text);
  if (address.has_scheme) return true;
  return !address.site().empty() && address.rest.find_first_of("#?") != std::string_view::npos;
}

PostedAnswer read_link(std::string_view link, const Language* chosen) {
  const LinkAddress address = link_address(link);
  const std::string site = address.site();
  if (site.empty()) {
    throw UserError(
        "a link to " + quote(address.host) +
        " can't be read: nothing is downloaded, and only TIO, ATO, Vyxal and DSO links hold their "
        "code; save the code as a file, or the post as a .md file");
  }
  const LinkContents contents = address.contents();
  if (contents.code.empty()) throw UserError("the link holds no code");

  const std::string id = lowercase(contents.language_id);
  PostedAnswer answer{.language = chosen != nullptr ? chosen : language_by_site_id(site, id),
                      .language_title = id,
                      .site = site,
                      .site_id = id,
                      .code = contents.code,
                      .header = without_harness(contents.header),
                      .footer = without_harness(contents.footer),
                      .notes = contents.notes};
  answer.flags = flags_of_link(contents, answer.language);
  for (std::string* part : {&answer.header, &answer.code, &answer.footer}) {
    if (!is_utf8(*part) && answer.language != nullptr)
      *part = from_code_page(*part, *answer.language);
  }
  if (chosen == nullptr && (id == "javascript-v8" || id == "javascript-spidermonkey")) {
    answer.notes.push_back("the link is for " + id + ", whose built-ins differ from Node's");
  }
  return answer;
}

}  // namespace golfjudge
