#include "web/views/stage.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "core/text/catalogue/stage.hpp"

namespace nimbell::ui {
namespace {

constexpr float kNarrowest = 280;
constexpr float kTopMargin = 6;
constexpr Responsive kOuterMargin{.narrow = 10, .wide = 18};

// Keeps a float's error from adding a pixel to the height.
constexpr float kRoundingError = 0.01F;

// How far a circle's polygon may stray from it, in device pixels.
constexpr float kCircleError = 0.1F;

// ImGui asks for these, though every text has its own size and the workspace keeps the time.
constexpr float kNominalFontSize = 16;
constexpr float kNominalFrameSeconds = 1.0F / 60;

ImFont* add_font(std::string& file, bool joins_last_font = false) {
  ImFontConfig config;
  config.MergeMode = joins_last_font;
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                    kNominalFontSize, &config);
}

// In place of a game: a line, and under it whatever may make the input valid.
void draw_without_game(Ui& ui, Rect area, const Toolbar& remedies) {
  constexpr Style kStyle{kLargeSize, Colour::Muted};
  const float words_width =
      std::min(std::ceil(ui.width_of(msg::fix_the_input, kStyle)), area.width);
  const float words_height = ui.height_of(msg::fix_the_input, kStyle, words_width);
  const float tools_width = std::min(remedies.width(), area.width);
  const float tools_height = remedies.height(tools_width);
  Rect block = Rect::around(area.centre(), area.width, words_height + ui.gap() + tools_height);
  ui.paragraph(
      Rect::around(block.cut_top(words_height, ui.gap()).centre(), words_width, words_height),
      msg::fix_the_input, kStyle);
  remedies.draw(Rect::around(block.centre(), tools_width, tools_height));
}

}  // namespace

Stage::Stage(app::Workspace& workspace, std::string regular_font, std::string bold_font)
    : workspace_(workspace),
      regular_font_(std::move(regular_font)),
      bold_font_(std::move(bold_font)) {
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

Stage::~Stage() {
  ImGui::DestroyContext();
}

void Stage::add_glyphs(std::string font) {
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

void Stage::resize(Screen screen) {
  screen_ = {std::max(screen.width, kNarrowest), screen.height, screen.ratio};
  surface_.ratio = screen.ratio;
}

void Stage::set_preferences(bool reduced_motion, bool coarse_pointer) {
  retained_.reduced_motion = reduced_motion;
  retained_.coarse_pointer = coarse_pointer;
}

void Stage::set_in_sight(Rect part) {
  if (retained_.open_menu.empty()) retained_.in_sight = part;
}

void Stage::move_pointer(Point point) const {
  ImGui::GetIO().AddMousePosEvent(point.x * surface_.ratio, point.y * surface_.ratio);
}

void Stage::press_pointer(bool down) {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

// ImGui's wheel carries CSS pixels here, since only the stage's own widgets read it.
void Stage::turn_wheel(Point pixels) {
  ImGui::GetIO().AddMouseWheelEvent(pixels.x, pixels.y);
}

void Stage::release() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  press_pointer(false);
}

void Stage::cancel_press() {
  retained_.press.cancelled = true;
  release();
}

bool Stage::press_keys(std::string_view keys) {
  build(0);
  const auto shortcut = std::ranges::find(retained_.shortcuts, keys, &Shortcut::keys);
  if (shortcut == retained_.shortcuts.end()) return false;
  shortcut->action();
  return true;
}

bool Stage::activate(std::string_view control) {
  const Control* found = find(control);
  if (found == nullptr || !found->enabled || !found->action) return false;
  found->action();
  return true;
}

bool Stage::submit(const Typing& typing) {
  const Control* found = find(typing.field);
  if (found == nullptr || !found->submit || !typing.is_for(*found)) return false;
  const Text objection = found->submit(typing.text);
  workspace_.notify(objection);
  if (objection.empty()) retained_.draft = {};
  return objection.empty();
}

void Stage::leave(Typing typing) {
  if (const Control* found = find(typing.field); found != nullptr && found->waits) {
    retained_.draft = std::move(typing);
  } else {
    submit(typing);
  }
}

unsigned Stage::grabs_at(Point point) const {
  unsigned grabs = kGrabNothing;
  for (const Control& control : retained_.controls)
    grabs |= control.rect.contains(point) ? control.grabs : 0;
  return grabs;
}

app::Wake Stage::build(float seconds) {
  workspace_.tick(seconds);
  // ImGui takes queued input a step at a time, so that no quick click is lost.
  constexpr int kMostPasses = 16;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    if (!build_once()) return workspace_.tick(0);
  }
  return 0;
}

bool Stage::build_once() {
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

  Ui ui(surface_, workspace_.language, retained_, bounds);
  // In "My code" the stage is one of several panels, and the page spaces them.
  const float margin = workspace_.section == app::Section::Code ? 0 : ui.resolve(kOuterMargin);
  const Rect area{margin, kTopMargin, screen_.width - 2 * margin,
                  screen_.height - kTopMargin - margin};
  height_ = std::max(std::ceil(draw(ui, area) + margin - kRoundingError), screen_.height);
  ui.finish();
  ImGui::End();
  ImGui::Render();

  const std::vector<Action> due = std::exchange(retained_.due, {});
  for (const Action& action : due) action();
  if (!retained_.objection.empty()) workspace_.notify(std::exchange(retained_.objection, {}));
  const auto holds_draft = [this](const Control& field) { return retained_.draft.is_for(field); };
  if (std::ranges::none_of(retained_.controls, holds_draft)) retained_.draft = {};
  return !due.empty() || height_ != bounds.height ||
         !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

float Stage::draw(Ui& ui, Rect area) {
  if (workspace_.section == app::Section::Code) {
    app::Stepper* stepper = workspace_.stepper();
    return stepper == nullptr ? area.bottom() : stepper_view_.draw(ui, area, *stepper);
  }
  View& view = current_view();
  if (std::exchange(last_view_, &view) != &view) ++retained_.input_serial;
  if (workspace_.share_solved()) return area.bottom();
  if (!workspace_.result()) {
    Toolbar remedies(ui);
    if (!workspace_.has_refused()) view.add_remedies(remedies);
    draw_without_game(ui, area, remedies);
    return area.bottom();
  }
  if (const app::Update update = workspace_.take_update(); update != app::Update::None) {
    ++retained_.input_serial;
    view.on_solved(update == app::Update::NewInput);
  }
  return view.draw(ui, area);
}

View& Stage::current_view() {
  std::unique_ptr<View>& view = views_[&workspace_.problem()];
  if (!view) view = make_view(workspace_);
  return *view;
}

// The controls are listed afresh first, since their actions may be about an older game.
const Control* Stage::find(std::string_view name) {
  build(0);
  const auto control = std::ranges::find(retained_.controls, name, &Control::name);
  return control == retained_.controls.end() ? nullptr : &*control;
}

}  // namespace nimbell::ui
