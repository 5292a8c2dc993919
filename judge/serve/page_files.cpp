#include "judge/serve/page_files.hpp"

#include <filesystem>

#include "judge/report/html/html_parts.hpp"

namespace golfjudge {

// assets/embed.cmake makes these. In the first, each file is its name and its text, and each of
// those ends with a record separator.
extern const std::string_view served_files;
extern const std::string_view editor_script;
extern const std::string_view editor_style;

namespace {

std::map<std::string_view, std::string_view> files_by_name() {
  std::map<std::string_view, std::string_view> files{{"editor.js", editor_script},
                                                     {"editor.css", editor_style},
                                                     {"player.js", page_script},
                                                     {"report.css", page_style}};
  std::string_view rest = served_files;
  const auto take = [&rest] {
    const std::string_view record = rest.substr(0, rest.find('\x1e'));
    rest.remove_prefix(record.size() + 1);
    return record;
  };
  while (rest.find('\x1e') != std::string_view::npos) {
    const std::string_view name = take();
    files[name] = take();
  }
  return files;
}

}  // namespace

std::optional<HttpReply> page_file(const std::string& name) {
  static const auto files = files_by_name();
  const auto file = files.find(name.empty() ? std::string_view("index.html") : name);
  if (file == files.end()) return std::nullopt;
  const std::string extension = std::filesystem::path(file->first).extension();
  return HttpReply{200, std::string(file->second),
                   extension == ".js" ? "text/javascript" : "text/" + extension.substr(1)};
}

}  // namespace golfjudge
