// The real stage with no GPU, and a user's means to work it.
#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "core/games/list.hpp"
#include "tests/web/views/frames.hpp"
#include "web/views/stage.hpp"

namespace nimbell::ui {

class StageFixture : public ::testing::Test {
 protected:
  StageFixture() { stage.resize(kLaptop); }

  void draw(float seconds = 0) { draw_frame(stage, seconds); }
  std::vector<SeenText> texts() { return texts_of(stage); }

  void load(std::string text) {
    workspace.paste(std::move(text));
    draw();
  }

  bool has(std::string_view name) {
    draw();
    return std::ranges::count(stage.controls(), name, &Control::name) > 0;
  }

  Control control(const std::string& name) {
    if (!has(name)) throw std::runtime_error("The stage has no " + name);
    return *std::ranges::find(stage.controls(), name, &Control::name);
  }

  Point point_of(const std::string& name, float across = 0.5F) {
    const Rect rect = control(name).rect;
    return {rect.x + across * rect.width, rect.centre().y};
  }

  void press(Point point) {
    stage.move_pointer(point);
    Stage::press_pointer(true);
    draw();
  }

  // The movement and the release arrive in one frame.
  void release_at(Point point) {
    stage.move_pointer(point);
    Stage::press_pointer(false);
    draw();
  }

  void click(const std::string& name) {
    const Point point = point_of(name);
    press(point);
    release_at(point);
  }

  void wheel_over(const std::string& name, float pixels) {
    stage.move_pointer(point_of(name));
    Stage::turn_wheel({0, pixels});
    draw();
  }

  Typing typed(const std::string& field, std::string text) {
    return {field, control(field).subject, std::move(text)};
  }

  app::Workspace workspace{kGames};
  Stage stage{workspace, contents_of("build/fonts/regular.otf"),
              contents_of("build/fonts/bold.otf")};
};

}  // namespace nimbell::ui
