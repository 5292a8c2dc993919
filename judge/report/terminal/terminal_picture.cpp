#include "judge/report/terminal/terminal_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/report/printable.hpp"
#include "judge/report/terminal/terminal.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

struct Look {
  std::string_view glyph;
  std::string_view colour;  // an SGR code
};

// In the order of `Ground`. The glyph stands for a cell with nothing on it.
constexpr std::array<Look, 8> ground_looks{{{" ", ""},
                                            {".", "48;5;253;38;5;16"},
                                            {".", "48;5;249;38;5;16"},
                                            {" ", "2"},
                                            {"D", "48;5;151;38;5;16"},
                                            {"r", "48;5;167;38;5;231"},
                                            {"g", "48;5;35;38;5;231"},
                                            {"b", "48;5;32;38;5;231"}}};

// In the order of `Piece`.
constexpr std::array<Look, 17> piece_looks{{{"", ""},
                                            {"+", ""},
                                            {"-", ""},
                                            {"|", ""},
                                            {"/", "1"},
                                            {"\\", "1"},
                                            {"/", "1;33"},
                                            {"\\", "1;33"},
                                            {"*", "1;38;5;226"},
                                            {"#", "48;5;180;38;5;16"},
                                            {"+", "48;5;111;38;5;16"},
                                            {"@", "1;48;5;92;38;5;231"},
                                            {"o", "1;38;5;166"},
                                            {">", "1"},
                                            {"v", "1"},
                                            {"<", "1"},
                                            {"^", "1"}}};

constexpr std::string_view fault_colour = "1;48;5;160;38;5;231";

Look look_of(Ground ground) { return ground_looks[static_cast<int>(ground)]; }
Look look_of(Piece piece) { return piece_looks[static_cast<int>(piece)]; }
bool is_paint(Ground ground) { return ground >= Ground::red; }

std::string painted(std::string_view text, Words codes, const Palette& palette) {
  std::erase(codes, "");
  return codes.empty() ? std::string(text) : palette.paint(join(codes, ";"), text);
}

struct ShownCell {
  Cell cell;
  bool is_trodden = false;
  bool is_fault = false;
};

std::string narrow_text(const ShownCell& shown) {
  const auto [ground, piece, label] = shown.cell;
  if (shown.is_fault) return "X";
  if (piece != Piece::none) return std::string(look_of(piece).glyph);
  if (label >= 0 && ground == Ground::goal) return std::to_string(label % 10);
  if (shown.is_trodden) return ground == Ground::none ? "·" : "•";
  return std::string(look_of(ground).glyph);
}

// Without colour, letters must say what it would have.
std::string wide_text(const ShownCell& shown, int columns, bool has_colour) {
  const auto [ground, piece, label] = shown.cell;
  std::string sign = shown.is_fault ? "X" : " ";
  std::string body;
  if (label >= 0) {
    const bool is_wanted = piece == Piece::box_wanted || piece == Piece::box_next;
    if (is_wanted && !shown.is_fault) sign = look_of(piece).glyph;
    body = std::to_string(label);
  } else if (is_paint(ground)) {
    if (!has_colour && !shown.is_fault) sign = look_of(ground).glyph;
    body = piece != Piece::none ? look_of(piece).glyph : shown.is_trodden ? "·" : " ";
  } else {
    body = narrow_text({shown.cell, shown.is_trodden});
  }
  const int padding = std::max(0, columns - 2 - static_cast<int>(display_width(body)));
  return std::string(padding, ' ') + sign + body + " ";
}

std::string cell_text(const ShownCell& shown, int columns, const Palette& palette) {
  const std::string text =
      columns == 1 ? narrow_text(shown) : wide_text(shown, columns, palette.is_on);
  if (shown.is_fault) return palette.paint(fault_colour, text);
  return painted(text,
                 {std::string(look_of(shown.cell.ground).colour),
                  std::string(look_of(shown.cell.piece).colour)},
                 palette);
}

// The part of a grid that fits a screen.
struct Viewport {
  int cell_columns;
  int left;
  int top;
  int width;
  int height;
};

Viewport viewport_of(const Scene& scene, Screen screen) {
  const Picture& picture = scene.picture;
  const int room = std::max(screen.columns - 3, 1);
  const int columns = picture.width * picture.cell_columns <= room ? picture.cell_columns : 1;
  const int width = std::min(picture.width, room);
  const int height = std::clamp(screen.rows, 1, picture.height);
  // Moving by half a screen at a time keeps an animation steady.
  const auto start = [](int focus, int shown, int all) {
    const int stride = std::max(shown / 2, 1);
    return std::clamp(focus / stride * stride - shown / 4, 0, all - shown);
  };
  return {columns, start(scene.focus % picture.width, width, picture.width),
          start(scene.focus / picture.width, height, picture.height), width, height};
}

Words grid_lines(const Scene& scene, const Viewport& view, const Palette& palette) {
  std::vector<bool> is_fault(scene.cells.size());
  for (const int index : scene.picture.faults) is_fault[index] = scene.is_at_end();
  Words lines;
  for (int y = view.top; y < view.top + view.height; ++y) {
    std::string& line = lines.emplace_back("  ");
    for (int x = view.left; x < view.left + view.width; ++x) {
      const int index = y * scene.picture.width + x;
      ShownCell shown{scene.cells[index], scene.trodden[index], is_fault[index]};
      if (index == scene.actor_cell) shown.cell.piece = scene.actor;
      line += cell_text(shown, view.cell_columns, palette);
    }
  }
  return lines;
}

std::string panel_text(const PanelLine& line, const Palette& palette) {
  std::string text = palette.dim(fmt::format("{:<11}", printable(line.title)));
  for (const Chip& chip : line.chips) {
    const std::string inside = printable(chip.text);
    text += painted(chip.is_active ? "[" + inside + "]" : " " + inside + " ",
                    {std::string(look_of(chip.tint).colour), chip.is_active ? "1" : ""}, palette);
  }
  return text;
}

// Beside the grid if there is room, else below it.
void add_panel(Words& lines, const Scene& scene, int grid_columns, Screen screen,
               const Palette& palette) {
  constexpr int panel_columns = 54;
  const bool is_beside = grid_columns + panel_columns <= screen.columns;
  std::size_t row = is_beside ? 0 : lines.size();
  for (const PanelLine* line : scene.panel) {
    if (line == nullptr) continue;
    if (row == lines.size()) lines.emplace_back(is_beside ? grid_columns : 0, ' ');
    lines[row++] += "  " + panel_text(*line, palette);
  }
}

std::string cut_text(const Picture& picture, const Viewport& view) {
  if (view.width == picture.width && view.height == picture.height) return "";
  const Point first{picture.origin.x + view.left, picture.origin.y + view.top};
  return fmt::format("cut to fit: columns {} to {}, rows {} to {}", first.x,
                     first.x + view.width - 1, first.y, first.y + view.height - 1);
}

std::string key_and_notes(const Picture& picture, const Palette& palette) {
  Words entries;
  for (const LegendEntry& entry : picture.legend) {
    entries.push_back(cell_text({entry.sample}, 1, palette) + " " + printable(entry.meaning));
  }
  if (!picture.faults.empty()) {
    entries.push_back(cell_text({.is_fault = true}, 1, palette) + " where the output goes wrong");
  }
  return (entries.empty() ? "" : "  " + join(entries, "   ") + "\n") +
         notes_text(picture.notes, palette);
}

}  // namespace

std::string terminal_frame(const Scene& scene, Screen screen, const Palette& palette) {
  constexpr int caption_rows = 4;
  const int panel_rows = static_cast<int>(scene.panel.size());
  const Viewport view =
      viewport_of(scene, {screen.columns, screen.rows - caption_rows - panel_rows});
  Words lines = grid_lines(scene, view, palette);
  add_panel(lines, scene, 2 + view.width * view.cell_columns, screen, palette);
  lines.push_back("  " +
                  palette.dim(fmt::format("Step {} of {}: ", with_commas(scene.step),
                                          with_commas(scene.picture.last_step))) +
                  printable(scene.caption()));
  if (const std::string cut = cut_text(scene.picture, view); !cut.empty()) {
    lines.push_back("  " + palette.yellow(cut));
  }
  for (std::string& line : lines) line.resize(trim_end(line).size());
  return join_lines(lines);
}

std::string terminal_still(const Picture& picture, Screen screen, const Palette& palette) {
  return terminal_storyboard(picture, picture.end_hides_start ? 2 : 1, screen, palette);
}

std::string terminal_storyboard(const Picture& picture, int most_frames, Screen screen,
                                const Palette& palette) {
  const std::int64_t gaps = std::min<std::int64_t>(most_frames - 1, picture.last_step);
  Scene scene(picture);
  std::string text;
  for (std::int64_t frame = 0; frame <= gaps; ++frame) {
    scene.advance_to(frame == gaps ? picture.last_step : picture.last_step * frame / gaps);
    text += "\n" + terminal_frame(scene, screen, palette);
  }
  return text + key_and_notes(picture, palette);
}

}  // namespace golfjudge
