#pragma once

#include "reference/core/picture.hpp"

namespace golfjudge {

// A picture at one of its steps. The picture must have a grid, and outlive the scene.
// assets/scene.js does the same for pages.
class Scene {
 public:
  explicit Scene(const Picture& shown);

  // Only forward, and no further than the last step.
  void advance_to(std::int64_t wanted);
  bool is_at_end() const { return step == picture.last_step; }
  // The picture's own caption, after the step's slide if it has one.
  std::string caption() const;

  const Picture& picture;
  std::int64_t step = -1;
  std::vector<Cell> cells;
  std::vector<bool> trodden;
  int actor_cell = -1;
  Piece actor = Piece::none;
  int focus = 0;                        // the cell that changed last
  std::vector<const PanelLine*> panel;  // null where a line is unused

 private:
  void apply(const Change& change);

  std::size_t next_change_ = 0;
  std::string_view caption_;
  // A picture may have millions of slides, so it holds no caption for each.
  struct Slide {
    std::int64_t step = -1;
    int label = 0;
    int offset = 0;
  } last_slide_;
};

}  // namespace golfjudge
