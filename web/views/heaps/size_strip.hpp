// A row of pile sizes that ends at the chosen one, with an arc from each that one move reaches.
#pragma once

#include <functional>
#include <optional>

#include "core/games/heaps/values.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

struct SizeFace {
  Text words;
  Text label;  // for screen readers
  Colour colour = Colour::Ink;
};

struct SizeStrip {
  static constexpr float kHeight = 92;

  const fimber::MoveSet& moves;
  fimber::Pile chosen;
  fimber::Pile last;  // that has a face; those beyond the chosen one fill any room that is left
  std::function<SizeFace(fimber::Pile)> face;
  std::function<void(fimber::Pile)> pick;
  std::optional<fimber::Period> period{};  // each round of it gets a bar under its sizes

  void draw(Ui& ui, Rect area) const;
};

}  // namespace nimbell::ui
