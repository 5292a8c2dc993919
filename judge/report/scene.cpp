#include "judge/report/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace golfjudge {

Scene::Scene(const Picture& shown) : picture(shown), cells(shown.cells), trodden(cells.size()) {
  advance_to(0);
}

void Scene::advance_to(std::int64_t wanted) {
  while (step < std::min(wanted, picture.last_step)) {
    const Change& change = picture.changes[next_change_++];
    apply(change);
    if (change.ends_step) ++step;
  }
  if (is_at_end() && !picture.faults.empty()) focus = picture.faults.front();
}

std::string Scene::caption() const {
  if (last_slide_.step != step) return std::string(caption_);
  const int offset = last_slide_.offset;
  const char* along_column = offset < 0 ? "up" : "down";
  const char* along_row = offset < 0 ? "left" : "right";
  return fmt::format("No. {} slides {}. {}", last_slide_.label,
                     offset % picture.width == 0 ? along_column : along_row, caption_);
}

void Scene::apply(const Change& change) {
  const auto [kind, ends_step, subject, value] = change;
  switch (kind) {
    case Change::Kind::set:
      cells[focus = subject] = Cell::unpacked(value);
      break;
    case Change::Kind::slide:
      focus = subject + value;
      last_slide_ = {step + 1, cells[subject].label, value};
      cells[focus] = {cells[focus].ground, cells[subject].piece, cells[subject].label};
      cells[subject] = {cells[subject].ground};
      break;
    case Change::Kind::jump:
    case Change::Kind::walk:
      focus = actor_cell = subject;
      trodden[subject] = true;
      actor = static_cast<Piece>(value);
      break;
    case Change::Kind::caption:
      caption_ = picture.captions[subject];
      break;
    case Change::Kind::panel:
      panel.resize(std::max<std::size_t>(panel.size(), value + 1));
      panel[value] = &picture.panel_lines[subject];
      break;
  }
}

}  // namespace golfjudge
