// WebGL: the only part of the stage that needs a GPU. Everything else works without it.
#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include <cstdint>
#include <string>

namespace nimbell {
namespace {

bool create_context(const std::string& canvas_selector) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = false;
  attributes.depth = false;
  attributes.antialias = false;  // ImGui smooths its own edges
  // No frames are drawn while idle, and the picture must still be there to save.
  attributes.preserveDrawingBuffer = true;
  const auto context = emscripten_webgl_create_context(canvas_selector.c_str(), &attributes);
  return context > 0 &&
         emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS &&
         ImGui_ImplOpenGL3_Init("#version 300 es");
}

// Half a pixel more keeps the back end from rounding the product down.
float scale_to(int pixels, float drawn) {
  return static_cast<float>(pixels) == drawn ? 1 : (static_cast<float>(pixels) + 0.5F) / drawn;
}

// Into a drawing buffer of this size, which is smaller than the frame where the GPU demands it.
void present(int width, int height, std::uint32_t background) {
  // Clearing costs a slow GPU far less than a rectangle would.
  const auto channel = [&](int shift) {
    return static_cast<float>(background >> shift & 0xFF) / 255;
  };
  glClearColor(channel(16), channel(8), channel(0), 1);
  glClear(GL_COLOR_BUFFER_BIT);

  ImGui_ImplOpenGL3_NewFrame();  // makes the shaders, at first and after a lost context
  ImDrawData* frame = ImGui::GetDrawData();
  frame->FramebufferScale = {scale_to(width, frame->DisplaySize.x),
                             scale_to(height, frame->DisplaySize.y)};
  ImGui_ImplOpenGL3_RenderDrawData(frame);
}

}  // namespace

EMSCRIPTEN_BINDINGS(renderer) {
  emscripten::function("createContext", create_context);
  emscripten::function("present", present);
  // ImGui keeps its textures' pixels, and uploads them again once they are marked as destroyed.
  emscripten::function("forgetGpuObjects", ImGui_ImplOpenGL3_DestroyDeviceObjects);
}

}  // namespace nimbell
