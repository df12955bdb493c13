// A row or column of equal cells, of any length, of which only those in sight are drawn.
//
// ImGui's own scrolling counts pixels in floats, which jitter past half a million rows.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "web/widgets/ui.hpp"

namespace nimbell::ui {

// The way in which the indices grow.
enum class Direction : std::uint8_t { Right, Left, Down };

struct Cells {
  std::string name;
  Rect area;
  Direction direction;
  std::size_t count;
  float pitch;  // stretched where cells overflow, so that none is cut off at rest
};

class Scroller {
 public:
  // The scroll bar lies along the bottom or the right of the area, and takes this much of it.
  static constexpr float kBar = 10;

  // Scrolls by wheel, by dragging the cells and by the bar.
  void draw(Ui& ui, Cells cells, const std::function<void(std::size_t, Rect)>& draw_cell);

  // Brings a cell into sight at the next draw.
  void reveal(std::size_t index) { wanted_ = index; }

  // The same, but only when the index is another than last time, so the user can scroll away.
  void follow(std::size_t index);

  // Goes back to the first cell whenever the cells come to stand for something else.
  void rewind_for(std::uint64_t subject, std::uint64_t detail = 0);
  bool at_start() const { return offset_ == 0; }

 private:
  struct Grip {
    Point pointer;
    double offset;
  };

  void take_input(Ui& ui, const Cells& cells, double in_sight);
  void draw_bar(Ui& ui, const Cells& cells, double in_sight) const;

  double offset_ = 0;  // in cells
  std::optional<std::size_t> wanted_;
  std::optional<std::size_t> followed_;
  std::array<std::uint64_t, 2> subject_{};
  std::optional<Grip> grip_;  // where a press on the cells began
};

}  // namespace nimbell::ui
