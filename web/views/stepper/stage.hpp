// The canvas of My code, which shows a recording if there is one.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "web/views/stepper/view.hpp"
#include "web/widgets/canvas.hpp"

namespace nimbell::ui {

class StepperStage final : public Canvas {
 public:
  StepperStage(std::string regular_font, std::string bold_font)
      : Canvas(std::move(regular_font), std::move(bold_font)) {}

  void show(std::optional<trace::RecordedRun> recorded_run);
  const std::optional<app::Stepper>& stepper() const { return stepper_; }
  std::optional<app::Stepper>& stepper() { return stepper_; }

  void set_language(Language language) { language_ = language; }
  Language language() const override { return language_; }
  Text sentence() const override { return stepper_ ? stepper_->sentence() : Text(); }

 private:
  float draw(Ui& ui, Rect screen) override;
  std::optional<float> tick(float /*seconds*/) override { return std::nullopt; }

  Language language_ = Language::English;
  std::optional<app::Stepper> stepper_;
  StepperView view_;
};

}  // namespace nimbell::ui
