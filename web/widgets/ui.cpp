#include "web/widgets/ui.hpp"

#include <algorithm>

namespace nimbell::ui {

Ui::Ui(const Surface& surface, Language language, Memory& memory, Rect bounds)
    : Painter(surface, language),
      memory_(memory),
      bounds_(bounds),
      clip_(bounds),
      covered_(!memory.open_menu.empty()) {
  memory_.controls.clear();
  memory_.shortcuts.clear();
}

Touch Ui::add(Control control) {
  control.rect = control.rect.within(clip_);
  if (covered_ || control.rect.width < 2 || control.rect.height < 2) return {};

  Touch touch;
  if (control.kind == Control::Kind::Button && control.enabled) {
    touch = hold(control.name, control.rect);
    if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (touch.hovered && ImGui::IsItemDeactivated() &&
        ImGui::IsMouseReleased(ImGuiMouseButton_Left))
      later(control.action);
  }
  memory_.controls.push_back(std::move(control));
  return touch;
}

Touch Ui::hold(const std::string& name, Rect rect) const {
  const ImVec2 from = to_device({rect.x, rect.y});
  const ImVec2 to = to_device({rect.right(), rect.bottom()});
  if (covered_ || to.x <= from.x || to.y <= from.y) return {};
  ImGui::SetCursorScreenPos(from);
  ImGui::InvisibleButton(name.c_str(), {to.x - from.x, to.y - from.y});
  return {ImGui::IsItemHovered(), ImGui::IsItemActive()};
}

void Ui::shortcut(std::string keys, Text help, Action action) {
  if (!covered_) memory_.shortcuts.push_back({std::move(keys), std::move(help), std::move(action)});
}

Post Ui::post() const {
  return [&memory = memory_](Request request) { memory.requests.push_back(std::move(request)); };
}

Action Ui::request(Request request) const {
  return [send = post(), request = std::move(request)] { send(request); };
}

Action Ui::open_menu(std::string name) const {
  return [&memory = memory_, name = std::move(name)] { memory.open_menu = name; };
}

void Ui::menu(const std::string& name, Rect button, std::vector<Choice> choices) {
  if (name != memory_.open_menu) return;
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

  constexpr float kPadding = 6;
  Rect box{0, menu_button_.bottom() + 4, menu_button_.width,
           times(choices_.size(), control_height()) + 2 * kPadding};
  for (const Choice& choice : choices_)
    box.width = std::max(box.width, width_of(choice.label, {.bold = true}) + 40);
  box.x = std::max(0.0F, std::min(menu_button_.x, bounds_.right() - box.width - 4));
  if (box.bottom() > bounds_.bottom()) box.y = std::max(0.0F, menu_button_.y - 4 - box.height);
  fill(box.inset(-2).moved(0, 2), {Colour::Ink, 0.08F}, 12);
  this->box(box, Colour::Panel, Colour::Edge, 10);

  Rect rows = box.inset(kPadding);
  for (Choice& choice : choices_) {
    const Rect row = rows.cut_top(control_height());
    const Action choose = [close, action = std::move(choice.action)] {
      close();
      action();
    };
    const Touch touch = add({.name = choice.name,
                             .rect = row,
                             .label = choice.label,
                             .selected = choice.selected,
                             .action = choose});
    if (touch.hovered || choice.selected)
      fill(row, choice.selected ? Colour::FirstSoft : Colour::Sunken, 6);
    label(row.inset(12, 0), choice.label,
          {15, choice.selected ? Colour::First : Colour::Ink, choice.selected});
  }
  shortcut("Escape", {}, close);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !box.contains(pointer())) later(close);
}

}  // namespace nimbell::ui
