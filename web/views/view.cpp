#include "web/views/view.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/catalogue/stage.hpp"

namespace nimbell::ui {

void draw_heading(Ui& ui, Rect& area, const Text& sentence, const Toolbar* toolbar) {
  // The room is fixed and the type shrinks, so that nothing below jumps from step to step.
  constexpr Responsive kRoom{.narrow = 64, .wide = 48};
  constexpr Responsive kLargestSize{.narrow = 16, .wide = 20};
  const float room = ui.resolve(kRoom);
  Style style{ui.resolve(kLargestSize)};
  while (style.size > kNoteSize && ui.height_of(sentence, style, area.width) > room)
    style.size -= 1;
  const float height = ui.height_of(sentence, style, area.width);
  const Rect place = area.cut_top(std::max(room, height), kGapUnderTitle);
  ui.paragraph(place.inset(0, (place.height - height) / 2), sentence, style);
  if (toolbar != nullptr) toolbar->draw(area.cut_top(toolbar->height(area.width), ui.gap()));
}

void add_edit_buttons(Toolbar& toolbar, app::Workspace& workspace, Action done) {
  toolbar.add_repeating({"edit-undo", msg::undo, [&] { workspace.undo(); }, workspace.can_undo()})
      .tie()
      .add_repeating({"edit-redo", msg::redo, [&] { workspace.redo(); }, workspace.can_redo()})
      .add({.name = "edit-done",
            .label = msg::done,
            .action = std::move(done),
            .look = Look::Solid});
}

void add_keys_button(Ui& ui, Toolbar& toolbar) {
  const Action show = ui.request({Request::Kind::ShowKeys});
  ui.shortcut("Shift+Slash", msg::keys_help, show);
  if (!ui.is_phone())
    toolbar.add({.name = "keys", .label = msg::keys, .action = show, .help = msg::keys_help});
}

}  // namespace nimbell::ui
