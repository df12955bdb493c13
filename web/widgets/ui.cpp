#include "web/widgets/ui.hpp"

#include <algorithm>
#include <cmath>

namespace nimbell::ui {
namespace {

// A control that is clipped to less than this is left out.
constexpr float kSmallestControl = 2;

constexpr float kMenuPadding = 6;
constexpr float kMenuMargin = 4;  // from its button, and from the screen's edges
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
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) retained_.press = {};
}

std::string Ui::subject(std::uint64_t part) const {
  return std::to_string(retained_.input_serial) + "/" + std::to_string(part);
}

const std::string& Ui::text_in(const Control& field) const {
  return retained_.draft.is_for(field) ? retained_.draft.text : field.value;
}

PointerState Ui::add(Control control) {
  control.rect = control.rect.within(clip_);
  if (covered_ || control.rect.width < kSmallestControl || control.rect.height < kSmallestControl)
    return {};

  PointerState state;
  if (control.kind == Control::Kind::Button && control.enabled) {
    state = hold(control.name, control.rect);
    if (state.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (state.hovered && state.released) click(control);
  }
  retained_.controls.push_back(std::move(control));
  return state;
}

// The first of a double click may put another control under the pointer, or give this one another
// meaning, as the next question does to an option.
void Ui::click(const Control& control) {
  const bool goes_on = control.repeats && control.name == retained_.last_clicked;
  if (press().dragged || (press().repeated && !goes_on)) return;
  retained_.last_clicked = control.name;
  later(control.action);
}

PointerState Ui::hold(const std::string& name, Rect rect) const {
  const ImVec2 from = to_device({rect.x, rect.y});
  const ImVec2 to = to_device({rect.right(), rect.bottom()});
  if (covered_ || to.x <= from.x || to.y <= from.y) return {};
  ImGui::SetCursorScreenPos(from);
  ImGui::InvisibleButton(name.c_str(), {to.x - from.x, to.y - from.y});
  const bool released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  return {.hovered = ImGui::IsItemHovered(),
          .held = (ImGui::IsItemActive() || released) && ImGui::IsMousePosValid(),
          .pressed = ImGui::IsItemActivated(),
          .released = released};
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

Action Ui::submit_draft(Control field) const {
  return [&retained = retained_, field = std::move(field)] {
    if (!retained.draft.is_for(field) || retained.draft.text.empty()) {
      retained.requests.push_back({Request::Kind::Focus, field.name});
      return;
    }
    retained.objection = field.submit(retained.draft.text);
    if (retained.objection.empty()) retained.draft = {};
  };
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

  const auto [menu_box, rows, column_width] = lay_out_menu();
  draw_menu_box(*this, menu_box);
  Rect columns = menu_box.inset(kMenuPadding);
  Rect column;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    Choice& choice = choices_[i];
    if (i % rows == 0) column = columns.cut_left(column_width);
    const Rect row = column.cut_top(control_height());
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

// Below its button or else above, always on the screen, and in columns if that is too low.
Ui::MenuLayout Ui::lay_out_menu() const {
  constexpr float kFewestRows = 3;
  const Rect seen = retained_.in_sight.within(bounds_);
  const bool usable = !seen.empty() && seen.height >= (kFewestRows + 1) * control_height();
  const Rect room = (usable ? seen : bounds_).inset(kMenuMargin);

  const float most_rows =
      std::max(std::floor((room.height - 2 * kMenuPadding) / control_height()), kFewestRows);
  const float columns = std::ceil(times(choices_.size(), 1) / most_rows);
  const float rows = std::ceil(times(choices_.size(), 1) / columns);
  float widest = menu_button_.width / columns;
  for (const Choice& choice : choices_)
    widest = std::max(widest, width_of(choice.label, kStrong) + kRoomAroundChoice);

  Rect rect{menu_button_.x, menu_button_.bottom() + kMenuMargin,
            std::min(columns * widest, room.width), rows * control_height() + 2 * kMenuPadding};
  if (rect.bottom() > room.bottom()) rect.y = menu_button_.y - kMenuMargin - rect.height;
  rect.x = std::max(room.x, std::min(rect.x, room.right() - rect.width));
  rect.y = std::max(room.y, std::min(rect.y, room.bottom() - rect.height));
  return {rect, static_cast<std::size_t>(rows), (rect.width - 2 * kMenuPadding) / columns};
}

}  // namespace nimbell::ui
