// A recorded program's variables, the game beside them, and the controls.
#pragma once

#include "web/app/stepper.hpp"
#include "web/widgets/scroller.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

class StepperView {
 public:
  // As View::draw().
  float draw(Ui& ui, Rect area, app::Stepper& stepper);

 private:
  void draw_variables(Ui& ui, Rect rect, const app::Stepper& stepper);

  Scroller variables_;
};

}  // namespace nimbell::ui
