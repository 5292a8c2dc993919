// Sites that keep their fields as a JSON list in base64.

#include <nlohmann/json.hpp>

#include "judge/post/links/link_formats.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// None if the link only opens the site.
Words listed_fields(std::string_view rest, std::size_t fewest) {
  const std::size_t mark = rest.find('#');
  const std::size_t start = rest.find_first_not_of("#@", mark);
  if (start == std::string_view::npos) return {};
  const std::string text = base64_decode(percent_decode(rest.substr(start)));
  const auto is_shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < 2; };
  const auto list = nlohmann::json::parse(text, is_shallow, false);
  const auto is_text = [](const nlohmann::json& item) { return item.is_string(); };
  if (!list.is_array() || list.size() < fewest || !std::all_of(list.begin(), list.end(), is_text))
    throw damaged_link("it does not hold its site's list of fields");
  return list.get<Words>();
}

}  // namespace

LinkContents read_vyxal_link(std::string_view rest) {
  const Words fields = listed_fields(rest, 4);
  if (fields.empty()) return {};
  return {"vyxal", fields[1], fields[2], fields[3], {fields[0]}};
}

LinkContents read_dso_link(std::string_view rest) {
  const Words fields = listed_fields(rest, 5);
  if (fields.empty()) return {};
  LinkContents link{fields[0], fields[1], fields[2], fields[3]};
  // The flags are followed by the author's own arguments.
  for (const std::string_view word :
       split_words(fields.size() > 5 ? std::string_view(fields[5]) : "")) {
    if (!word.starts_with('-') || to_integer(word)) break;
    link.options.emplace_back(word);
  }
  return link;
}

}  // namespace golfjudge
