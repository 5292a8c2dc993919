#include "judge/post/links/link_formats.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// No UTF-8 text has these bytes.
constexpr char tio_next_field = '\xFF';
constexpr char tio_named_list = '\xFE';
constexpr char tio_settings = '\xF5';

LinkContents read_tio_state(std::string_view state) {
  const Words lists = split_fields(state.substr(0, state.find(tio_settings)), tio_named_list);
  const Words fields = split_fields(lists[0], tio_next_field);
  constexpr std::size_t first_argument = 5;
  if (fields.size() < first_argument) throw damaged_link("it lacks some of TIO's fields");
  LinkContents link{.language_id = fields[0],
                    .header = fields[1],
                    .code = fields[2],
                    .footer = fields[3],
                    .arguments = Words(fields.begin() + first_argument, fields.end())};
  for (std::size_t i = 1; i < lists.size(); ++i) {
    const Words list = split_fields(lists[i], tio_next_field);
    if (list[0] == "cflags" || list[0] == "options") {
      link.options.insert(link.options.end(), list.begin() + 1, list.end());
    } else if (list.size() > 1) {
      link.notes.push_back("the link's " + quote(list[0]) + " list was not used");
    }
  }
  return link;
}

LinkContents read_tio_query(const std::string& language_id, std::string_view query) {
  LinkContents link{.language_id = language_id,
                    .header = base64_decode(query_value(query, "header")),
                    .code = base64_decode(query_value(query, "code")),
                    .footer = base64_decode(query_value(query, "footer"))};
  for (const std::string& argument : split_fields(query_value(query, "args"), '+')) {
    link.arguments.push_back(base64_decode(argument));
  }
  return link;
}

// Older links name the language in the host or the path.
std::string tio_language_in_address(std::string_view host, std::string_view path) {
  constexpr std::string_view nexus = "/nexus/";
  if (path.starts_with(nexus)) return split_fields(path.substr(nexus.size()), '/')[0];
  return host.ends_with(".tryitonline.net") ? split_fields(host, '.')[0] : "";
}

}  // namespace

std::string write_tio_link(const LinkContents& link) {
  const std::string between(1, tio_next_field);
  Words fields{link.language_id, link.header, link.code, link.footer, link.input};
  if (link.option_list.empty()) append(fields, link.options);
  append(fields, link.arguments);
  std::string state = join(fields, between);
  if (!link.option_list.empty() && !link.options.empty())
    state += tio_named_list + link.option_list + between + join(link.options, between);
  return "https://tio.run/##" + packed_link(state, '@', '/');
}

LinkContents read_tio_link(std::string_view host, std::string_view rest) {
  const Words parts = split_fields(percent_decode(rest), '#');
  if (parts.size() > 3) throw damaged_link("it has too many '#' signs");
  const std::string language_id =
      parts.size() == 3 ? parts[1] : tio_language_in_address(host, parts[0]);
  const std::string& data = parts.back();
  const bool has_data = parts.size() == 3 || (parts.size() == 2 && !language_id.empty());
  if (!has_data || data.empty()) return {};

  LinkContents link;
  if (data.find("code=") != std::string::npos) {
    link = read_tio_query(language_id, data);
  } else {
    const std::string start = language_id.empty() ? "" : language_id + tio_next_field;
    link = read_tio_state(start + inflate_link(base64_decode(data)));
  }
  // Before it was renamed perl5, TIO's Perl took its options as arguments.
  if (link.language_id == "perl") append(link.options, link.arguments);
  return link;
}

}  // namespace golfjudge
