// Draws a canvas with no GPU.
#pragma once

#include <filesystem>
#include <fstream>

#include "tests/web/views/legibility.hpp"
#include "web/widgets/canvas.hpp"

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

inline void draw_frame(Canvas& canvas, float seconds = 0) {
  canvas.build(seconds);
  canvas.take_requests();
  // What a renderer would do.
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    texture->SetStatus(texture->WantDestroyNextFrame ? ImTextureStatus_Destroyed
                                                     : ImTextureStatus_OK);
  }
}

// In the order of drawing.
inline std::vector<SeenText> texts_of(Canvas& canvas) {
  std::vector<SeenText> seen;
  int frame = 0;
  canvas.watch_text([&](DrawnText text) {
    if (std::exchange(frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) seen.clear();
    const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
    seen.push_back({std::move(text), {from.x, from.y, to.x - from.x, to.y - from.y}});
  });
  draw_frame(canvas);
  canvas.watch_text({});
  return seen;
}

}  // namespace nimbell::ui
