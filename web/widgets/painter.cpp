#include "web/widgets/painter.hpp"

#include <algorithm>
#include <cmath>

namespace nimbell::ui {
namespace {

// ImGui sizes a font from its ascent to its descent, and CSS by the em. This is Pretendard's ratio.
constexpr float kHeightPerEm = 1.193F;

ImDrawList& list() {
  return *ImGui::GetWindowDrawList();
}

Style styled(Style base, Emphasis emphasis) {
  return {base.size, colour_of(emphasis, base.colour), base.bold || emphasis != Emphasis::None};
}

// 1,234,567,890,123,456 as "1,234…456".
void cut_long_numbers(std::string& words) {
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::size_t kShortestCut = std::string_view("1,000,000,000,000").size();
  constexpr std::size_t kGroup = 3;
  for (std::size_t start = words.find_first_of(kDigits); start != std::string::npos;) {
    const std::size_t beyond = words.find_first_not_of("0123456789,", start);
    std::size_t end = words.find_last_of(kDigits, beyond) + 1;
    const std::size_t comma = words.find(',', start);
    if (end - start >= kShortestCut && comma <= start + kGroup) {
      const std::size_t from = comma + 1 + kGroup;
      words.replace(from, end - kGroup - from, "…");
      end = from;
    }
    start = words.find_first_of(kDigits, end);
  }
}

}  // namespace

void Painter::fill(Rect rect, Paint paint, float radius) const {
  list().AddRectFilled(to_device({rect.x, rect.y}), to_device({rect.right(), rect.bottom()}),
                       pack(paint), radius * surface_.ratio);
}

void Painter::outline(Rect rect, Paint paint, float radius, float thickness) const {
  // ImGui centres a stroke half a pixel inside the rectangle; this keeps all of it inside.
  const float stroke = std::max(1.0F, std::floor(thickness * surface_.ratio));
  const float in = (stroke - 1) / 2;
  const ImVec2 from = to_device({rect.x, rect.y});
  const ImVec2 to = to_device({rect.right(), rect.bottom()});
  list().AddRect({from.x + in, from.y + in}, {to.x - in, to.y - in}, pack(paint),
                 radius * surface_.ratio - in, 0, stroke);
}

void Painter::box(Rect rect, Paint inside, Paint edge, float radius, float thickness) const {
  // A slightly rounder fill does not show outside the edge's corners.
  constexpr float kExtraRadius = 0.5F;
  fill(rect, inside, radius + kExtraRadius);
  outline(rect, edge, radius, thickness);
}

void Painter::circle(Point centre, float radius, Paint paint) const {
  list().AddCircleFilled(to_device(centre), radius * surface_.ratio, pack(paint));
}

void Painter::polygon(std::span<const Point> convex_clockwise, Paint paint) const {
  for (const Point point : convex_clockwise)
    list().PathLineTo({point.x * surface_.ratio, point.y * surface_.ratio});
  list().PathFillConvex(pack(paint));
}

void Painter::line(Point from, Point to, Paint paint, float thickness) const {
  list().AddLine(to_device(from), to_device(to), pack(paint), thickness * surface_.ratio);
}

void Painter::arc(Point from, Point control, Point to, Paint paint) const {
  constexpr int kSegments = 40;
  constexpr float kThickness = 1.5F;
  list().AddBezierQuadratic(to_device(from), to_device(control), to_device(to), pack(paint),
                            kThickness * surface_.ratio, kSegments);
}

Rect Painter::panel(Rect rect) const {
  box(rect, Colour::Panel, Colour::Line, kPanelRadius);
  return rect.inset(kPanelPadding);
}

float Painter::width_of(const Text& text, Style style) const {
  return width_of(text.spans(language_), style);
}

void Painter::label(Rect rect, const Text& text, Style style, Align align) const {
  std::vector<Span> spans = text.spans(language_);
  Style fitted = shrunk_to_fit(spans, style, rect.width);
  float width = width_of(spans, fitted);
  if (width > rect.width + kFitTolerance) {
    for (Span& span : spans) cut_long_numbers(span.text);
    fitted = shrunk_to_fit(spans, style, rect.width);
    width = width_of(spans, fitted);
  }
  Point at{rect.x + times(static_cast<int>(align), (rect.width - width) / 2),
           rect.centre().y - fitted.line_height() / 2};
  for (const Span& span : spans) {
    draw(at, span.text, styled(fitted, span.emphasis), rect);
    at.x += width_of(span.text, styled(fitted, span.emphasis));
  }
}

float Painter::height_of(const Text& text, Style style, float width) const {
  const std::vector<Piece> pieces = wrap(text, style, width);
  return pieces.empty() ? 0 : std::ceil(pieces.back().offset.y + style.line_height());
}

void Painter::paragraph(Rect rect, const Text& text, Style style) const {
  // Each draw is rounded to a pixel, so words drawn one by one would be unevenly spaced.
  const std::vector<Piece> pieces = wrap(text, style, rect.width);
  for (auto piece = pieces.begin(); piece != pieces.end();) {
    Piece run = *piece++;
    for (; piece != pieces.end() && piece->style == run.style && piece->offset.x > 0; ++piece)
      run.text += piece->text;
    draw({rect.x + run.offset.x, rect.y + run.offset.y}, run.text, run.style, rect);
  }
}

ImVec2 Painter::to_device(Point point) const {
  return {std::round(point.x * surface_.ratio), std::round(point.y * surface_.ratio)};
}

std::vector<Painter::Piece> Painter::wrap(const Text& text, Style style, float width) const {
  std::vector<Piece> pieces;
  Point pen;
  // A word may run over several spans, as a name and its particle do, and they move down together.
  std::size_t word_start = 0;
  for (const Span& span : text.spans(language_)) {
    const Style look = styled(style, span.emphasis);
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view part = rest.substr(0, std::max<std::size_t>(rest.find(' '), 1));
      rest.remove_prefix(part.size());
      pieces.push_back({std::string(part), look, pen});
      pen.x += width_of(part, look);
      if (part == " ") {
        word_start = pieces.size();
      } else if (const float start = pieces[word_start].offset.x; pen.x > width && start > 0) {
        pen = {pen.x - start, pen.y + style.line_height()};
        for (Piece& piece : std::span(pieces).subspan(word_start))
          piece.offset = {piece.offset.x - start, pen.y};
      }
    }
  }
  return pieces;
}

float Painter::width_of(std::string_view words, Style style) const {
  return font_of(style)
             ->CalcTextSizeA(device_size(style), FLT_MAX, 0, words.data(),
                             words.data() + words.size())
             .x /
         surface_.ratio;
}

float Painter::width_of(std::span<const Span> spans, Style style) const {
  float width = 0;
  for (const Span& span : spans) width += width_of(span.text, styled(style, span.emphasis));
  return width;
}

Style Painter::shrunk_to_fit(std::span<const Span> spans, Style style, float width) const {
  while (style.size > kSmallestSize && width_of(spans, style) > width + kFitTolerance)
    style.size = std::max(style.size - 1, kSmallestSize);
  return style;
}

void Painter::draw(Point top_left, std::string_view words, Style style, Rect room) const {
  words = words.substr(0, words.find_last_not_of(' ') + 1);
  if (words.empty()) return;
  if (surface_.watcher) {
    const float top = top_left.y + (style.line_height() - style.size) / 2;
    surface_.watcher(
        {std::string(words), style, {top_left.x, top, width_of(words, style), style.size}, room});
  }
  // The second player's orange is too light for small text on a tinted ground.
  if (style.colour == Colour::Second) style.colour = Colour::SecondInk;
  top_left.y += (style.line_height() - device_size(style) / surface_.ratio) / 2;
  list().AddText(font_of(style), device_size(style), to_device(top_left), pack(style.colour),
                 words.data(), words.data() + words.size());
}

float Painter::device_size(Style style) const {
  return std::round(style.size * kHeightPerEm * surface_.ratio);
}

ImU32 Painter::pack(Paint paint) const {
  const std::uint32_t rgb = surface_.palette.at(static_cast<std::size_t>(paint.colour));
  return IM_COL32(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, std::lround(paint.alpha * 255));
}

}  // namespace nimbell::ui
