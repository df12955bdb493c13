// The canvas of Learn. One layout serves every screen of every lesson.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "web/lessons/course.hpp"
#include "web/widgets/canvas.hpp"

namespace nimbell::ui {

class LessonStage final : public Canvas {
 public:
  LessonStage(std::string regular_font, std::string bold_font)
      : Canvas(std::move(regular_font), std::move(bold_font)) {}

  Language language() const override { return course.language; }
  Text sentence() const override { return course.sentence(); }

  learn::Course course;

 private:
  float draw(Ui& ui, Rect screen) override;
  std::optional<float> tick(float seconds) override { return course.tick(seconds); }

  // Each cuts what it draws off the top of `column`.
  void draw_screen(Ui& ui, Rect& column, const learn::Screen& screen);
  void draw_panel(Ui& ui, Rect& column);
  void draw_end(Ui& ui, Rect& column);
  void draw_footer(Ui& ui, Rect& column);

  // A picture's height is known once it is drawn, and its panel lies under it. So the panel has the
  // height of the frame before, and a frame where that was wrong is drawn again.
  float panel_height_ = 0;
};

}  // namespace nimbell::ui
