#include "web/views/stepper/stage.hpp"

namespace nimbell::ui {

void StepperStage::show(std::optional<trace::RecordedRun> recorded_run) {
  stepper_.reset();
  if (recorded_run) stepper_.emplace(std::move(*recorded_run));
}

// The stage is one of several panels here, and the page gives it its other margins.
float StepperStage::draw(Ui& ui, Rect screen) {
  constexpr float kTopMargin = 6;
  screen.cut_top(kTopMargin);
  return stepper_ ? view_.draw(ui, screen, *stepper_) : screen.bottom();
}

}  // namespace nimbell::ui
