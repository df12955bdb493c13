// Why a pile of some size has its value, and a chart of all the values.
#pragma once

#include <optional>

#include "web/app/heaps_play.hpp"
#include "web/widgets/scroller.hpp"
#include "web/widgets/timeline.hpp"

namespace nimbell::ui {

class MexPanel {
 public:
  explicit MexPanel(app::HeapsSession& session) : session_(session) {}

  // The panel explains the chosen pile's size, until the user picks another size.
  void follow(fimber::Pile size);
  void on_solved(bool fresh);

  float least_height(Ui& ui, float width);
  void draw(Ui& ui, Rect rect);

 private:
  Text title() const;
  float title_room(Ui& ui, float width);
  float caption_height(const Ui& ui, float width) const;
  Text sentence() const;
  Toolbar tools(Ui& ui);
  void pick(fimber::Pile size);
  void draw_strip(Ui& ui, Rect area);
  void draw_reached(Ui& ui, Rect area);
  void draw_chart(Ui& ui, Rect area);

  app::HeapsSession& session_;
  std::optional<fimber::Pile> followed_;
  fimber::Pile size_ = 0;
  fimber::Pile last_ = 0;  // of the chart
  Scroller reached_;
  Timeline timeline_;
};

}  // namespace nimbell::ui
