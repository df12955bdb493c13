// The real stage with no GPU, and a user's means to work it.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "core/problems/list.hpp"
#include "tests/web/views/legibility.hpp"
#include "web/views/stage.hpp"

namespace nimbell::ui {

// The stage's share of some screens.
inline constexpr Screen kSmallPhone{320, 240};
inline constexpr Screen kPhone{360, 240};
inline constexpr Screen kTablet{768, 880};
inline constexpr Screen kLaptop{1280, 574};
inline constexpr Screen kLaptopBesideInput{935, 663};

inline std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

class StageFixture : public ::testing::Test {
 protected:
  StageFixture() { stage.resize(kLaptop); }

  void draw(float seconds = 0) {
    stage.build(seconds);
    stage.take_requests();
    // What a renderer would do.
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
      texture->SetStatus(texture->WantDestroyNextFrame ? ImTextureStatus_Destroyed
                                                       : ImTextureStatus_OK);
    }
  }

  // In the order of drawing.
  std::vector<SeenText> texts() {
    std::vector<SeenText> seen;
    int frame = 0;
    stage.watch_text([&](DrawnText text) {
      if (std::exchange(frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) seen.clear();
      const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
      const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
      seen.push_back({std::move(text), {from.x, from.y, to.x - from.x, to.y - from.y}});
    });
    draw();
    stage.watch_text({});
    return seen;
  }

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

  app::Workspace workspace{kProblems};
  Stage stage{workspace, contents_of("build/fonts/regular.otf"),
              contents_of("build/fonts/bold.otf")};
};

}  // namespace nimbell::ui
