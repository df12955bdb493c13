#include "web/views/heaps/heaps_toolbar.hpp"

#include "core/games/heaps/heap_stage_messages.hpp"
#include "web/views/play.hpp"

namespace nimbell::ui {

Toolbar heaps_toolbar(Ui& ui, app::Workspace& workspace, app::HeapsSession& session) {
  const fimber::HeapsInstance& instance = session.instance();
  Toolbar buttons(ui);
  add_play_buttons(buttons, session.duel);
  add_choice_of_moves(buttons.split(), workspace, &instance.input());
  if (has_table(instance) && !hides_working(workspace, session.duel))
    add_table_menu(buttons, ui, instance);
  buttons.add({.name = "edit",
               .label = instance.rules().has_one_pile() ? msg::edit_pile : msg::edit_piles,
               .action = [&session] { session.toggle_editing(); },
               .look = session.duel.paused ? Look::Chosen : Look::Plain,
               .keys = "KeyE"});
  add_keys_button(ui, buttons);
  return buttons;
}

bool has_table(const fimber::HeapsInstance& instance) {
  const fimber::HeapRules& rules = instance.rules();
  return rules.has_one_pile() || (rules.ending() == fimber::Ending::Normal &&
                                  rules.moves().kind() != fimber::MoveSet::Kind::Any);
}

}  // namespace nimbell::ui
