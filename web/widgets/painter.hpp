// Shapes and text on an ImGui draw list.
//
// ImGui runs in device pixels and callers think in CSS pixels. The painter converts and rounds,
// which keeps edges and glyphs sharp at fractional pixel ratios too.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/text.hpp"
#include "web/widgets/geometry.hpp"
#include "web/widgets/metrics.hpp"
#include "web/widgets/palette.hpp"

namespace nimbell::ui {

struct Style {
  static constexpr float kLineSpacing = 1.4F;

  float size = kBodySize;
  Colour colour = Colour::Ink;
  bool bold = false;

  float line_height() const { return size * kLineSpacing; }
  bool operator==(const Style&) const = default;
};

inline constexpr Style kBody{};
inline constexpr Style kStrong{.bold = true};
inline constexpr Style kTitle{kNoteSize, Colour::Muted, true};
inline constexpr Style kNote{kNoteSize};
inline constexpr Style kMutedNote{kNoteSize, Colour::Muted};
inline constexpr Style kCaption{kCaptionSize, Colour::Muted};
inline constexpr Style kFinePrint{kFinePrintSize, Colour::Muted};

enum class Align : std::uint8_t { Left, Centre, Right };

// A colour, perhaps see-through.
struct Paint {
  Paint(Colour base, float opacity = 1) : colour(base), alpha(opacity) {}

  Colour colour;
  float alpha;
};

// A run of words on one line, as it was drawn.
struct DrawnText {
  std::string words;
  Style style;
  Rect rect;
  Rect room;  // that its label or paragraph was given
};

using TextWatcher = std::function<void(DrawnText)>;

struct Surface {
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
  Palette palette{};
  float ratio = 1;  // device pixels to a CSS pixel
  TextWatcher watcher;
};

class Painter {
 public:
  Painter(const Surface& surface, Language language) : surface_(surface), language_(language) {}

  Language language() const { return language_; }

  void fill(Rect rect, Paint paint, float radius = 0) const;
  void outline(Rect rect, Paint paint, float radius, float thickness = kHairline) const;
  void box(Rect rect, Paint inside, Paint edge, float radius, float thickness = kHairline) const;
  void circle(Point centre, float radius, Paint paint) const;
  void polygon(std::span<const Point> convex_clockwise, Paint paint) const;
  void line(Point from, Point to, Paint paint, float thickness = kHairline) const;
  void arc(Point from, Point control, Point to, Paint paint) const;

  // A white card with a border. Returns the room inside.
  Rect panel(Rect rect) const;

  float width_of(const Text& text, Style style) const;

  // One line, centred in the rectangle's height. It shrinks rather than spill, and where that is
  // not enough, very long numbers lose their middles.
  void label(Rect rect, const Text& text, Style style = kBody, Align align = Align::Left) const;

  // Lines that break between words, in Korean too.
  float height_of(const Text& text, Style style, float width) const;
  void paragraph(Rect rect, const Text& text, Style style = kBody) const;

  ImVec2 to_device(Point point) const;
  Point from_device(ImVec2 point) const {
    return {point.x / surface_.ratio, point.y / surface_.ratio};
  }

 private:
  struct Piece {
    std::string text;
    Style style;
    Point offset;
  };

  std::vector<Piece> wrap(const Text& text, Style style, float width) const;
  float width_of(std::string_view words, Style style) const;
  float width_of(std::span<const Span> spans, Style style) const;
  Style shrunk_to_fit(std::span<const Span> spans, Style style, float width) const;
  void draw(Point top_left, std::string_view words, Style style, Rect room) const;
  ImFont* font_of(Style style) const { return style.bold ? surface_.bold : surface_.regular; }
  float device_size(Style style) const;
  ImU32 pack(Paint paint) const;

  const Surface& surface_;
  Language language_;
};

}  // namespace nimbell::ui
