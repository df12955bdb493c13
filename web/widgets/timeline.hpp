// A chart over a long axis of whole numbers: drag to scrub, wheel or pinch to zoom, and drag the
// axis to pan. Any game can use it: it asks for the exact extent of each pixel column.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/support/extent.hpp"
#include "web/app/viewport.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

class Timeline {
 public:
  using Range = Extent<std::uint64_t>;

  struct Column {
    app::Slice slice;
    std::array<Range, 2> series;  // an empty one is not drawn
  };

  enum class Shape : std::uint8_t { Bands, Bars };

  struct Chart {
    std::string name;
    Shape shape;
    std::array<Colour, 2> colours;
    std::uint64_t last;
    std::uint64_t cursor;
    std::function<std::array<Range, 2>(app::Slice)> extents;

    // The colour of a dot under a column, if it has one.
    std::function<std::optional<Colour>(const Column&)> mark;
    std::function<void(std::uint64_t)> scrub;

    // Written beside the bands, so that colour is not all that tells them apart.
    std::array<Text, 2> names{};
  };

  // The height of a chart whose plot is this high.
  static float height_for(const Ui& ui, float plot_height);

  void draw(Ui& ui, Rect area, const Chart& chart);

  // The zoom buttons.
  void add_buttons(Toolbar& toolbar, std::uint64_t cursor);

  // Call when the data has changed: columns are otherwise kept while the view stands still.
  void invalidate() { columns_.clear(); }

  app::Viewport viewport;

 private:
  void take_input(Ui& ui, Rect plot, Rect axis, const Chart& chart);
  void take_scrubbing(Ui& ui, Rect plot, double fraction, const Chart& chart);
  void gather(float width, const Chart& chart);
  void draw_axis(Ui& ui, Rect plot, Rect axis) const;
  void draw_overview(Ui& ui, Rect axis) const;
  void draw_cursor(Ui& ui, Rect plot, std::uint64_t cursor) const;
  void zoom_at(std::uint64_t index, double factor);

  std::vector<Column> columns_;
  std::uint64_t followed_ = UINT64_MAX;
  std::uint64_t before_press_ = 0;  // where the cursor was
  std::uint64_t pressed_at_ = 0;
};

}  // namespace nimbell::ui
