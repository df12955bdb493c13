#include "web/widgets/scroller.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nimbell::ui {
namespace {

constexpr float kShortestThumb = 24;
constexpr float kThumbInset = 3;

// How far a press may wander and still be a click.
constexpr float kDragSlop = 6;

// Cells that were cut to fit may be too long by this share of one.
constexpr double kRoundingError = 0.001;

float length_of(const Cells& cells) {
  return cells.direction == Direction::Down ? cells.area.height : cells.area.width;
}

// How much of a movement on the screen is toward higher indices.
float along(Direction direction, Point movement) {
  if (direction == Direction::Down) return movement.y;
  return direction == Direction::Right ? movement.x : -movement.x;
}

// The part of `area` that starts `start` along it.
Rect part_of(Rect area, Direction direction, float start, float length) {
  if (direction == Direction::Down) return {area.x, area.y + start, area.width, length};
  return {direction == Direction::Right ? area.x + start : area.right() - start - length, area.y,
          length, area.height};
}

Rect cut_bar(Rect& area, Direction direction) {
  return direction == Direction::Down ? area.cut_right(Scroller::kBar)
                                      : area.cut_bottom(Scroller::kBar);
}

}  // namespace

void Scroller::follow(std::size_t index) {
  if (std::exchange(followed_, index) != index) reveal(index);
}

void Scroller::rewind_for(std::uint64_t subject, std::uint64_t detail) {
  const std::array now{subject, detail};
  if (subject_ == now) return;
  *this = {};
  subject_ = now;
}

void Scroller::draw(Ui& ui, Cells cells, const std::function<void(std::size_t, Rect)>& draw_cell) {
  const float whole_cells =
      std::max(std::floor(length_of(cells) / cells.pitch + float{kRoundingError}), 1.0F);
  if (times(cells.count, 1) > whole_cells || cells.pitch > length_of(cells))
    cells.pitch = length_of(cells) / whole_cells;
  const double in_sight = length_of(cells) / cells.pitch;
  const double beyond = static_cast<double>(cells.count) - in_sight;
  const double hidden = beyond > kRoundingError ? beyond : 0;
  const bool upright = cells.direction == Direction::Down;
  const unsigned grabs = upright ? kGrabUpright : kGrabSideways;
  ui.add({.name = cells.name,
          .rect = cells.area,
          .kind = Control::Kind::Area,
          .grabs = hidden > 0 ? grabs : 0U});

  if (const auto wanted = std::exchange(wanted_, std::nullopt)) {
    const auto index = static_cast<double>(*wanted);
    offset_ = std::min(std::max(offset_, index + 1 - in_sight), index);
  }
  if (hidden > 0) take_input(ui, cells, in_sight);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) grip_.reset();
  offset_ = std::clamp(offset_, 0.0, hidden);
  if (hidden > 0) draw_bar(ui, cells, in_sight);

  Rect area = cells.area;
  if (hidden > 0 || !upright) cut_bar(area, cells.direction);
  const auto end = std::min(cells.count, static_cast<std::size_t>(std::ceil(offset_ + in_sight)));
  ui.clipped(area, [&] {
    for (auto index = static_cast<std::size_t>(offset_); index < end; ++index) {
      const auto start = static_cast<float>((static_cast<double>(index) - offset_) * cells.pitch);
      draw_cell(index, part_of(area, cells.direction, start, cells.pitch));
    }
  });
}

void Scroller::take_input(Ui& ui, const Cells& cells, double in_sight) {
  const ImGuiIO& io = ImGui::GetIO();
  // Most mice have only the upright wheel, so it scrolls rows too.
  if (ui.is_over(cells.area))
    offset_ += (io.MouseWheel + along(cells.direction, {io.MouseWheelH, 0})) / cells.pitch;

  Rect body = cells.area;
  const Rect bar = cut_bar(body, cells.direction);
  if (ui.hold(cells.name + "-bar", bar).held) {
    const Point centre = bar.centre();
    const Point from_centre{ui.pointer().x - centre.x, ui.pointer().y - centre.y};
    const double fraction =
        0.5 + along(cells.direction, from_centre) / (length_of(cells) - kShortestThumb);
    offset_ = fraction * (static_cast<double>(cells.count) - in_sight);
  }

  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    grip_ = ui.is_over(body) ? std::optional(Grip{ui.pointer(), offset_}) : std::nullopt;
  if (grip_ && ImGui::IsMousePosValid()) {
    const Point moved{ui.pointer().x - grip_->pointer.x, ui.pointer().y - grip_->pointer.y};
    if (std::hypot(moved.x, moved.y) > kDragSlop) ui.take_press_as_drag();
    if (ui.press().dragged) offset_ = grip_->offset - along(cells.direction, moved) / cells.pitch;
  }
}

void Scroller::draw_bar(Ui& ui, const Cells& cells, double in_sight) const {
  Rect area = cells.area;
  const Rect bar = cut_bar(area, cells.direction);
  const auto count = static_cast<double>(cells.count);
  const float thumb =
      std::max(static_cast<float>(in_sight / count) * length_of(cells), kShortestThumb);
  const auto start = static_cast<float>(offset_ / (count - in_sight)) * (length_of(cells) - thumb);
  ui.fill(part_of(bar, cells.direction, start, thumb).inset(kThumbInset),
          ui.is_over(bar) ? Colour::Stone : Colour::Edge, kBarRadius);
}

}  // namespace nimbell::ui
