// Points and rectangles, in CSS pixels. Layout is done by cutting pieces off a rectangle.
#pragma once

#include <algorithm>

namespace nimbell::ui {

struct Point {
  float x = 0;
  float y = 0;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  bool empty() const { return width <= 0 || height <= 0; }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

  Rect inset(float dx, float dy) const { return {x + dx, y + dy, width - 2 * dx, height - 2 * dy}; }
  Rect inset(float both) const { return inset(both, both); }
  Rect moved(float dx, float dy) const { return {x + dx, y + dy, width, height}; }

  Rect within(const Rect& other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }

  // Part of the way to another rectangle.
  Rect towards(const Rect& to, float t) const {
    const auto mix = [t](float a, float b) { return a + (b - a) * t; };
    return {mix(x, to.x), mix(y, to.y), mix(width, to.width), mix(height, to.height)};
  }

  // Each returns the piece, and leaves what remains after the piece and a gap.
  Rect cut_top(float size, float gap = 0) {
    const Rect piece{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return piece;
  }

  Rect cut_bottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }

  Rect cut_left(float size, float gap = 0) {
    const Rect piece{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return piece;
  }

  Rect cut_right(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }
};

// A count as a length. Layout does this so often that the cast would drown it.
template <class Count>
constexpr float times(Count count, float length) {
  return static_cast<float>(count) * length;
}

}  // namespace nimbell::ui
