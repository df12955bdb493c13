#include "web/widgets/ui.hpp"

#include <algorithm>

namespace nimbell::ui {
namespace {

// A control that is clipped to less than this is left out.
constexpr float kSmallestControl = 2;

constexpr float kMenuPadding = 6;
constexpr float kMenuMargin = 4;  // from its button, and from the stage's side
constexpr float kChoicePadding = 12;
constexpr float kRoomAroundChoice = 40;

void draw_menu_box(const Painter& painter, Rect rect) {
  constexpr float kShadowSpread = 2;
  constexpr float kShadowOpacity = 0.08F;
  painter.fill(rect.inset(-kShadowSpread).moved(0, kShadowSpread), {Colour::Ink, kShadowOpacity},
               kCardRadius + kShadowSpread);
  painter.box(rect, Colour::Panel, Colour::Edge, kCardRadius);
}

}  // namespace

Ui::Ui(const Surface& surface, Language language, RetainedState& retained, Rect bounds)
    : Painter(surface, language),
      retained_(retained),
      bounds_(bounds),
      clip_(bounds),
      covered_(!retained.open_menu.empty()) {
  retained_.controls.clear();
  retained_.shortcuts.clear();
}

PointerState Ui::add(Control control) {
  control.rect = control.rect.within(clip_);
  if (covered_ || control.rect.width < kSmallestControl || control.rect.height < kSmallestControl)
    return {};

  PointerState state;
  if (control.kind == Control::Kind::Button && control.enabled) {
    state = hold(control.name, control.rect);
    if (state.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (state.hovered && ImGui::IsItemDeactivated() &&
        ImGui::IsMouseReleased(ImGuiMouseButton_Left))
      later(control.action);
  }
  retained_.controls.push_back(std::move(control));
  return state;
}

PointerState Ui::hold(const std::string& name, Rect rect) const {
  const ImVec2 from = to_device({rect.x, rect.y});
  const ImVec2 to = to_device({rect.right(), rect.bottom()});
  if (covered_ || to.x <= from.x || to.y <= from.y) return {};
  ImGui::SetCursorScreenPos(from);
  ImGui::InvisibleButton(name.c_str(), {to.x - from.x, to.y - from.y});
  return {ImGui::IsItemHovered(), ImGui::IsItemActive()};
}

void Ui::shortcut(std::string keys, Text help, Action action) {
  if (!covered_)
    retained_.shortcuts.push_back({std::move(keys), std::move(help), std::move(action)});
}

RequestSender Ui::request_sender() const {
  return
      [&retained = retained_](Request request) { retained.requests.push_back(std::move(request)); };
}

Action Ui::request(Request request) const {
  return [send = request_sender(), request = std::move(request)] { send(request); };
}

Action Ui::open_menu(std::string name) const {
  return [&retained = retained_, name = std::move(name)] { retained.open_menu = name; };
}

void Ui::menu(const std::string& name, Rect button, std::vector<Choice> choices) {
  if (name != retained_.open_menu) return;
  menu_button_ = button;
  choices_ = std::move(choices);
}

void Ui::finish() {
  if (!std::exchange(covered_, false)) return;
  const Action close = open_menu("");
  if (choices_.empty()) {  // its button has gone, as when a paste switched games
    later(close);
    return;
  }

  const Rect menu_box = place_menu();
  draw_menu_box(*this, menu_box);
  Rect rows = menu_box.inset(kMenuPadding);
  for (Choice& choice : choices_) {
    const Rect row = rows.cut_top(control_height());
    const Action choose = [close, action = std::move(choice.action)] {
      close();
      action();
    };
    const PointerState state = add({.name = choice.name,
                                    .rect = row,
                                    .label = choice.label,
                                    .selected = choice.selected,
                                    .action = choose});
    if (state.hovered || choice.selected)
      fill(row, choice.selected ? Colour::FirstSoft : Colour::Sunken, kCellRadius);
    label(row.inset(kChoicePadding, 0), choice.label,
          {kBodySize, choice.selected ? Colour::First : Colour::Ink, choice.selected});
  }
  shortcut("Escape", {}, close);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !menu_box.contains(pointer())) later(close);
}

// Below its button, or above where the stage ends too soon.
Rect Ui::place_menu() const {
  Rect rect{0, menu_button_.bottom() + kMenuMargin, menu_button_.width,
            times(choices_.size(), control_height()) + 2 * kMenuPadding};
  for (const Choice& choice : choices_)
    rect.width = std::max(rect.width, width_of(choice.label, kStrong) + kRoomAroundChoice);
  rect.x = std::max(0.0F, std::min(menu_button_.x, bounds_.right() - rect.width - kMenuMargin));
  if (rect.bottom() > bounds_.bottom())
    rect.y = std::max(0.0F, menu_button_.y - kMenuMargin - rect.height);
  return rect;
}

}  // namespace nimbell::ui
