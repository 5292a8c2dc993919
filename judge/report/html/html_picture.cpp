// Writes a picture as the data that assets/scene.js reads.

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "judge/report/html/html_parts.hpp"
#include "judge/report/json.hpp"
#include "judge/report/printable.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Five bits a character, lowest first; the sixth says that more follow.
void append_varying(std::string& text, std::size_t number) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (; number >= 32; number /= 32) text += digits[32 + number % 32];
  text += digits[number];
}

// A subject is given relative to the last one of its kind. Changes then repeat, so each is a short
// index into a table of the distinct ones.
void add_changes(Json& data, const std::vector<Change>& changes) {
  std::map<std::int64_t, std::size_t> known;
  std::vector<int> table;
  std::string indices;
  std::array<int, static_cast<int>(Change::Kind::panel) + 1> last_subjects{};
  for (const Change& change : changes) {
    const int kind = static_cast<int>(change.kind);
    const int head = kind * 2 + (change.ends_step ? 1 : 0);
    const int offset = change.subject - last_subjects[kind];
    last_subjects[kind] = change.subject;
    const std::int64_t key = (offset * (std::int64_t{1} << 33) + change.value) * 16 + head;
    const auto [entry, is_new] = known.try_emplace(key, known.size());
    if (is_new) table.insert(table.end(), {head, offset, change.value});
    append_varying(indices, entry->second);
  }
  data["table"] = table;
  data["changes"] = indices;
}

// Lines repeat often, so `panel` holds indices into `lines`.
void add_panel_lines(Json& data, const std::vector<PanelLine>& panel_lines) {
  std::map<std::string, std::size_t> known;
  Json lines = Json::array();
  std::vector<int> indices;
  for (const PanelLine& line : panel_lines) {
    Json chips = Json::array();
    for (const Chip& chip : line.chips) {
      chips.push_back({printable(chip.text), static_cast<int>(chip.tint), chip.is_active});
    }
    Json written{{"title", printable(line.title)}, {"chips", std::move(chips)}};
    const auto [entry, is_new] = known.try_emplace(written.dump(), known.size());
    if (is_new) lines.push_back(std::move(written));
    indices.push_back(static_cast<int>(entry->second));
  }
  data["lines"] = std::move(lines);
  data["panel"] = indices;
}

Json picture_data(const Picture& picture) {
  std::vector<int> cells(picture.cells.size());
  std::ranges::transform(picture.cells, cells.begin(), &Cell::packed);
  Json data{{"width", picture.width}, {"height", picture.height}, {"lastStep", picture.last_step},
            {"cells", cells},         {"faults", picture.faults}, {"captions", Json::array()},
            {"legend", Json::array()}};
  for (const std::string& caption : picture.captions)
    data["captions"].push_back(printable(caption));
  for (const LegendEntry& entry : picture.legend) {
    data["legend"].push_back({entry.sample.packed(), printable(entry.meaning)});
  }
  add_changes(data, picture.changes);
  add_panel_lines(data, picture.panel_lines);
  return data;
}

}  // namespace

std::string html_picture(const Picture& picture, bool opens_at_end) {
  if (!picture.has_grid()) return "";
  Json data = picture_data(picture);
  data["firstShown"] = opens_at_end || !picture.end_hides_start ? picture.last_step : 0;
  // With no '<' in it, nothing can end the element early.
  return fmt::format(R"(<figure class="player" tabindex="0">
<script type="application/json">{}</script>
<noscript>The picture needs JavaScript.</noscript>
</figure>
{})",
                     replace_all(data.dump(), "<", "\\u003c"), html_notes(picture.notes));
}

}  // namespace golfjudge
