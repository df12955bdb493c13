// Why one pile wins or loses: a strip of the sizes, and their period.
#pragma once

#include <optional>

#include "web/app/heaps_play.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

class OutcomePanel {
 public:
  explicit OutcomePanel(app::HeapsSession& session) : session_(session) {}

  // The panel explains the pile in play, until the user picks another size.
  void follow(fimber::Pile size);
  void on_solved();

  float height(const Ui& ui, float width) const;
  void draw(Ui& ui, Rect rect);

 private:
  bool wins(fimber::Pile size) const;
  fimber::Pile stand_in() const;
  Text title() const;
  Text sentence() const;

  app::HeapsSession& session_;
  std::optional<fimber::Pile> followed_;
  fimber::Pile size_ = 0;
  std::optional<fimber::Period> period_;
  Text proof_;
};

}  // namespace nimbell::ui
