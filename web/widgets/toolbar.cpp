#include "web/widgets/toolbar.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/messages/catalogue/stage.hpp"

namespace nimbell::ui {
namespace {

constexpr float kPadding = 12;
constexpr float kArrowRoom = 14;

struct Colours {
  Colour inside;
  Colour edge;
  Colour text;
};

Colours colours_of(Look look) {
  using enum Colour;
  switch (look) {
    case Look::Solid: return {Ink, Ink, Panel};
    case Look::Chosen: return {FirstSoft, First, First};
    case Look::Good: return {GoodSoft, Good, Good};
    case Look::Quiet: return {Panel, Edge, Muted};
    default: return {Panel, Edge, Ink};
  }
}

Text on_one_line(const Button& button) {
  return button.note.empty() ? button.label : Text::join({button.label, button.note}, " · ");
}

Text spoken(const Button& button) {
  return button.help.empty() ? on_one_line(button) : button.help;
}

void draw_button_words(const Ui& ui, Rect rect, const Button& button, Colour colour) {
  constexpr Point kInset{5, 4};
  constexpr float kNoteShorterBy = 2;
  const Style style{kBodySize, colour, button.look == Look::Good};
  rect = rect.inset(kInset.x, kInset.y);
  if (button.note.empty() || rect.height < 2 * style.line_height()) {
    ui.label(rect, on_one_line(button), style, Align::Centre);
    return;
  }
  ui.label(rect.cut_bottom(rect.height / 2 - kNoteShorterBy), button.note,
           {kCaptionSize, colour, style.bold}, Align::Centre);
  ui.label(rect, button.label, style, Align::Centre);
}

float width_of_row(std::span<const RowItem> row) {
  float total = -kControlGap;
  for (const RowItem& item : row) total += item.width + kControlGap;
  return total;
}

void draw_menu_arrow(const Ui& ui, Point centre) {
  constexpr std::array<Point, 3> kCorners{{{-5, -2}, {3, -2}, {-1, 3}}};
  auto corners = kCorners;
  for (Point& corner : corners) corner = {centre.x + corner.x, centre.y + corner.y};
  ui.polygon(corners, Colour::Muted);
}

void draw_menu_button(Ui& ui, Rect rect, const Menu& menu) {
  constexpr float kLabelIndent = 10;
  draw_button(
      ui, rect,
      {.name = menu.name, .label = {}, .action = ui.open_menu(menu.name), .help = menu.label});
  ui.menu(menu.name, rect, menu.choices);
  draw_menu_arrow(ui, rect.cut_right(kArrowRoom + kPadding).centre());
  rect.cut_left(kLabelIndent);
  ui.label(rect, menu.label, kBody, Align::Centre);
}

void draw_field(Ui& ui, Rect rect, Control field) {
  constexpr float kClipInset = 4;
  const Text value = Text::literal(field.value);
  field.rect = rect;
  ui.add(std::move(field));
  ui.box(rect, Colour::Panel, Colour::Stone, kControlRadius);
  ui.clipped(rect.inset(kClipInset), [&] { ui.label(rect.inset(kPadding - kHairline, 0), value); });
}

}  // namespace

Submit number_in(const Field& field, std::function<void(std::uint64_t)> use) {
  return [field, use = std::move(use)](const std::string& typed) {
    const auto number = read_number(typed, field);
    if (!number) return number.error().cause;
    use(*number);
    return Text();
  };
}

Submit number_from(std::uint64_t least, std::uint64_t most,
                   std::function<void(std::uint64_t)> use) {
  return [least, most, use = std::move(use)](const std::string& typed) {
    const std::optional<std::uint64_t> number = lone_number(typed);
    if (!number || *number < least || *number > most) return Text(msg::number_from_to, least, most);
    use(*number);
    return Text();
  };
}

void draw_button(Ui& ui, Rect rect, const Button& button) {
  constexpr float kHoverTint = 0.07F;
  constexpr float kHeldTint = 0.16F;
  if (!button.keys.empty())
    ui.shortcut(button.keys, spoken(button), button.enabled ? button.action : [] {});
  const PointerState state = ui.add({.name = button.name,
                                     .rect = rect,
                                     .label = spoken(button),
                                     .enabled = button.enabled,
                                     .selected = button.look == Look::Chosen,
                                     .action = button.action,
                                     .repeats = button.repeats});
  const Colours colours = button.enabled
                              ? colours_of(button.look)
                              : Colours{Colour::Sunken, Colour::Line,
                                        button.look == Look::Quiet ? Colour::Muted : Colour::Stone};
  ui.box(rect, colours.inside, colours.edge, kControlRadius);
  if (state.hovered)
    ui.fill(rect, {colours.text, state.held ? kHeldTint : kHoverTint}, kControlRadius);
  draw_button_words(ui, rect, button, colours.text);
}

Toolbar& Toolbar::add(Button button, float least_width) {
  const float natural =
      ui_.width_of(button.label, {.bold = button.look == Look::Good}) + 2 * kPadding;
  return add_item(
      std::max({natural, least_width, ui_.control_height()}),
      [&ui = ui_, button = std::move(button)](Rect rect) { draw_button(ui, rect, button); });
}

Toolbar& Toolbar::add_repeating(Button button) {
  button.repeats = true;
  return add(std::move(button));
}

Toolbar& Toolbar::add(Menu menu) {
  const float width = ui_.width_of(menu.label, kBody) + 2 * kPadding + kArrowRoom;
  return add_item(
      width, [&ui = ui_, menu = std::move(menu)](Rect rect) { draw_menu_button(ui, rect, menu); });
}

Toolbar& Toolbar::add(TextField field) {
  constexpr float kRoomAroundLabel = 14;
  constexpr float kWidestValue = 210;
  Control control{.name = field.name,
                  .rect = {},
                  .label = field.label,
                  .kind = field.kind,
                  .value = field.value,
                  .subject = ui_.subject(field.subject),
                  .waits = !field.confirm.empty(),
                  .submit = std::move(field.submit)};
  control.value = ui_.text_in(control);

  // A draft does not count: it arrives with the press on its button, which must not move away.
  const float value =
      std::min(ui_.width_of(Text::literal(field.value), kBody) + 2 * kPadding, kWidestValue);
  const float caption =
      field.captioned ? ui_.width_of(field.label, kCaption) + kRoomAroundLabel : 0;
  add_item(caption + std::max(field.width, value), [&ui = ui_, caption, control](Rect rect) {
    if (caption > 0) ui.label(rect.cut_left(caption), control.label, kCaption, Align::Centre);
    draw_field(ui, rect, control);
  });
  if (!control.waits) return *this;
  return tie().add(Button{field.name + "-confirm", field.confirm, ui_.submit_draft(control)});
}

Toolbar& Toolbar::add_caption(Text caption) {
  constexpr float kRoomAround = 8;
  const float width = ui_.width_of(caption, kCaption) + kRoomAround;
  return add_item(width, [&ui = ui_, caption = std::move(caption)](Rect rect) {
    ui.label(rect, caption, kCaption, Align::Centre);
  });
}

Toolbar& Toolbar::split() {
  next_seam_ = Seam::Split;
  return *this;
}

Toolbar& Toolbar::tie() {
  next_seam_ = Seam::Tied;
  return *this;
}

Toolbar& Toolbar::at_most(float width) {
  items_.back().width = std::min(items_.back().width, width);
  return *this;
}

float Toolbar::width() const {
  return width_of_row(items_);
}

float Toolbar::height(float width) const {
  return items_.empty() ? 0 : layout({0, 0, width, 0}).back().bottom();
}

void Toolbar::draw(Rect rect) const {
  const std::vector<Rect> places = layout(rect);
  for (std::size_t i = 0; i < draws_.size(); ++i) draws_[i](places[i]);
}

Toolbar& Toolbar::add_item(float width, Draw draw) {
  items_.push_back({std::ceil(width), std::exchange(next_seam_, Seam::Plain)});
  draws_.push_back(std::move(draw));
  return *this;
}

std::vector<Rect> Toolbar::layout(Rect rect) const {
  std::vector<Rect> places;
  for (const std::size_t count : break_into_rows(items_, rect.width)) {
    const auto row = std::span(items_).subspan(places.size(), count);
    Rect line = rect.cut_top(ui_.control_height(), kControlGap);
    float spare = line.width - width_of_row(row);
    // On a phone each row is stretched to the full width, which also makes larger targets.
    const float stretch = ui_.narrow() || spare < 0 ? std::exchange(spare, 0) / times(count, 1) : 0;
    for (const RowItem& item : row) {
      if (item.seam == Seam::Split && &item != row.data()) line.cut_left(std::exchange(spare, 0));
      places.push_back(line.cut_left(item.width + stretch, kControlGap));
    }
  }
  return places;
}

}  // namespace nimbell::ui
