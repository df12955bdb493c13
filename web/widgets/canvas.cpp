#include "web/widgets/canvas.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace nimbell::ui {
namespace {

constexpr float kNarrowest = 280;

// Keeps a float's error from adding a pixel to the height.
constexpr float kLeastOverflow = 0.01F;

// How far a circle's polygon may stray from it, in device pixels.
constexpr float kCircleError = 0.1F;

// ImGui asks for these, though every text has its own size and tick() keeps the time.
constexpr float kNominalFontSize = 16;
constexpr float kNominalFrameSeconds = 1.0F / 60;

ImFont* add_font(std::string& file, bool joins_last_font = false) {
  ImFontConfig config;
  config.MergeMode = joins_last_font;
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                    kNominalFontSize, &config);
}

}  // namespace

Canvas::Canvas(std::string regular_font, std::string bold_font)
    : regular_font_(std::move(regular_font)), bold_font_(std::move(bold_font)) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigMacOSXBehaviors = false;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;  // so glyphs are loaded on demand
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.CircleTessellationMaxError = kCircleError;
  surface_.regular = add_font(regular_font_);
  surface_.bold = add_font(bold_font_);
}

Canvas::~Canvas() {
  ImGui::DestroyContext();
}

void Canvas::add_glyphs(std::string font) {
  if (!extra_font_.empty()) return;
  extra_font_ = std::move(font);
  // ImGui merges only into its newest font, so both faces are loaded again.
  const auto extended = [&](std::string& face) {
    add_font(face);
    return add_font(extra_font_, true);
  };
  surface_.regular = extended(regular_font_);
  surface_.bold = extended(bold_font_);
}

void Canvas::resize(Screen screen) {
  screen_ = {std::max(screen.width, kNarrowest), screen.height, screen.ratio};
  surface_.ratio = screen.ratio;
}

void Canvas::set_preferences(bool reduced_motion, bool coarse_pointer) {
  retained_.reduced_motion = reduced_motion;
  retained_.coarse_pointer = coarse_pointer;
}

void Canvas::set_in_sight(Rect part) {
  if (retained_.open_menu.empty()) retained_.in_sight = part;
}

void Canvas::move_pointer(Point point) const {
  ImGui::GetIO().AddMousePosEvent(point.x * surface_.ratio, point.y * surface_.ratio);
}

void Canvas::press_pointer(bool down) {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

// ImGui's wheel carries CSS pixels here, since only the stage's own widgets read it.
void Canvas::turn_wheel(Point pixels) {
  ImGui::GetIO().AddMouseWheelEvent(pixels.x, pixels.y);
}

void Canvas::release() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  press_pointer(false);
}

void Canvas::cancel_press() {
  retained_.press.cancelled = true;
  release();
}

bool Canvas::press_keys(std::string_view keys) {
  build(0);
  const auto shortcut = std::ranges::find(retained_.shortcuts, keys, &Shortcut::keys);
  if (shortcut == retained_.shortcuts.end()) return false;
  shortcut->action();
  return true;
}

bool Canvas::activate(std::string_view control) {
  const Control* found = find(control);
  if (found == nullptr || !found->enabled || !found->action) return false;
  found->action();
  return true;
}

bool Canvas::submit(const Typing& typing) {
  const Control* found = find(typing.field);
  if (found == nullptr || !found->submit || !typing.is_for(*found)) return false;
  const Text objection = found->submit(typing.text);
  object(objection);
  if (objection.empty()) retained_.draft = {};
  return objection.empty();
}

void Canvas::leave(Typing typing) {
  if (const Control* found = find(typing.field); found != nullptr && found->waits) {
    retained_.draft = std::move(typing);
  } else {
    submit(typing);
  }
}

unsigned Canvas::grabs_at(Point point) const {
  unsigned grabs = kGrabNothing;
  for (const Control& control : retained_.controls)
    grabs |= control.rect.contains(point) ? control.grabs : 0;
  return grabs;
}

std::optional<float> Canvas::build(float seconds) {
  tick(seconds);
  // ImGui takes queued input a step at a time, so that no quick click is lost.
  constexpr int kMostPasses = 16;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    if (!build_once()) return tick(0);
  }
  return 0;
}

bool Canvas::build_once() {
  ImGuiIO& io = ImGui::GetIO();
  const Rect bounds{0, 0, screen_.width, std::max(height_, screen_.height)};
  io.DisplaySize = {std::round(bounds.width * surface_.ratio),
                    std::round(bounds.height * surface_.ratio)};
  io.DeltaTime = kNominalFrameSeconds;
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("stage", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse);

  Ui ui(surface_, language(), retained_, bounds);
  const float needed = draw(ui, {0, 0, screen_.width, screen_.height});
  height_ = std::max(std::ceil(needed - kLeastOverflow), screen_.height);
  ui.finish();
  ImGui::End();
  ImGui::Render();

  const std::vector<Action> due = std::exchange(retained_.due, {});
  for (const Action& action : due) action();
  if (!retained_.objection.empty()) object(std::exchange(retained_.objection, {}));
  const auto holds_draft = [this](const Control& field) { return retained_.draft.is_for(field); };
  if (std::ranges::none_of(retained_.controls, holds_draft)) retained_.draft = {};
  return !due.empty() || height_ != bounds.height ||
         !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

// The controls are listed afresh first, since their actions may be about an older game.
const Control* Canvas::find(std::string_view name) {
  build(0);
  const auto control = std::ranges::find(retained_.controls, name, &Control::name);
  return control == retained_.controls.end() ? nullptr : &*control;
}

}  // namespace nimbell::ui
