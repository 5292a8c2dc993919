#include "judge/table/rows/rows.hpp"

namespace golfjudge::pasted {
namespace {

std::string dedented(const Parts& lines) {
  std::size_t indent = nowhere;
  for (const std::string_view line : lines) indent = std::min(indent, line.find_first_not_of(' '));
  std::string text;
  for (const std::string_view line : lines) {
    if (!text.empty() || !trim(line).empty())
      text.append(trim_end(line.substr(std::min(indent, line.size())))) += '\n';
  }
  return std::string(trim_end(text));
}

// An arrow such as → takes several bytes and one column.
bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

std::size_t offset_of_column(std::string_view text, std::size_t column) {
  return find_if(text, [&](char byte) { return starts_character(byte) && column-- == 0; }) -
         text.begin();
}

}  // namespace

std::optional<Sides> split_at_gutter(Lines lines, const Line& guide, std::size_t from,
                                     std::size_t to) {
  const std::size_t first_column = count_if(guide.text.substr(0, from), starts_character);
  const std::size_t end_column = count_if(guide.text.substr(0, to), starts_character);
  Parts left;
  Parts right;
  for (const Line& line : lines) {
    const std::size_t start = offset_of_column(line.text, first_column);
    const std::size_t end = offset_of_column(line.text, end_column);
    if (&line != &guide && !trim(line.text.substr(start, end - start)).empty()) return std::nullopt;
    left.push_back(line.text.substr(0, start));
    right.push_back(line.text.substr(end));
  }
  return Sides{dedented(left), dedented(right)};
}

}  // namespace golfjudge::pasted
