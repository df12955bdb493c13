// The polygon with its lines, in which a move is made by choosing two corners.
#pragma once

#include <cstddef>
#include <optional>

#include "web/app/polygon_play.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

class PolygonFigure {
 public:
  explicit PolygonFigure(app::PolygonSession& session) : session_(session) {}

  float least_height(Ui& ui, float width);
  void draw(Ui& ui, Rect rect);

  // The first corner of the user's move.
  std::optional<fimber::Corner> chosen() const { return chosen_; }
  void forget_choice() { chosen_.reset(); }

 private:
  struct Ring;

  Toolbar tools(Ui& ui);
  std::optional<fimber::Chord> chord_to(fimber::Corner corner) const;
  bool can_choose(fimber::Corner corner) const;
  Text choose(fimber::Corner corner);
  void draw_lines(Ui& ui, const Ring& ring) const;
  void draw_corner(Ui& ui, const Ring& ring, fimber::Corner corner);

  app::PolygonSession& session_;
  std::optional<fimber::Corner> chosen_;
  std::size_t turns_seen_ = 0;
};

}  // namespace nimbell::ui
