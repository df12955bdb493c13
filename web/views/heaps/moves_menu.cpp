#include "web/views/heaps/heaps_toolbar.hpp"

#include <algorithm>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/heap_stage_messages.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

Parameters chosen_rules(const app::Workspace& workspace) {
  const Parameters own = Parameters::of(workspace.game().parameters);
  return own.changed_by(workspace.document().variant).value_or(own);
}

// `change` is a variant, of which what is left out stays as it is.
Text change_rules(app::Workspace& workspace, std::string_view change, const Input* input) {
  const auto changed = chosen_rules(workspace).changed_by(change);
  if (!changed) return changed.error().cause;
  const HeapRules rules(workspace.game(), *changed);
  if (input != nullptr) {
    const Field field = rules.size_field();
    const Pile largest = std::ranges::max(input->piles);
    if (largest > field.limit) return {field.too_large, largest, field.limit};
    if (const auto vetted = rules.vet(*input); !vetted) return vetted.error().cause;
  }
  workspace.edit_variant(rules.variant());
  return {};
}

Menu menu_of_rules(app::Workspace& workspace, const Parameters& chosen, const Input* input) {
  const auto change_to = [&](std::string_view change) {
    return
        [&workspace, change, input] { workspace.notify(change_rules(workspace, change, input)); };
  };
  Menu menu{"moves", {}, {}};
  Text name = msg::moves_odd_even;
  const auto offer = [&](std::string id, const Message& label, MoveSet::Kind kind,
                         std::string_view first) {
    const bool selected = chosen.moves.kind() == kind;
    menu.choices.push_back(
        {std::move(id), label, selected ? Action([] {}) : change_to(first), selected});
    if (selected) name = label;
  };
  offer("moves-fibonacci", msg::moves_fibonacci, MoveSet::Kind::Fibonacci, "fibonacci");
  offer("moves-any", msg::moves_any, MoveSet::Kind::Any, "any");
  offer("moves-list", msg::moves_list, MoveSet::Kind::List, "1,3,4");
  offer("moves-powers", msg::moves_powers, MoveSet::Kind::Powers, "powers:4");

  const bool is_misere = chosen.ending == Ending::Misere;
  menu.choices.push_back({"misere", msg::last_move_loses_choice,
                          change_to(is_misere ? "normal" : "misere"), is_misere});
  menu.label = {is_misere ? msg::misere_moves_menu : msg::moves_menu, name};
  return menu;
}

}  // namespace

void add_choice_of_moves(Toolbar& toolbar, app::Workspace& workspace, const Input* input) {
  // The other problems get it only once the user has asked for rules of their own.
  if (workspace.game().chapter != Chapter::Featured && workspace.document().variant.empty()) return;
  const Parameters chosen = chosen_rules(workspace);
  toolbar.add(menu_of_rules(workspace, chosen, input));

  const auto submit_after = [&](std::string_view start) -> Submit {
    return [&workspace, input, start](const std::string& typed) {
      return change_rules(workspace, std::string(start) + typed, input);
    };
  };
  if (chosen.moves.kind() == MoveSet::Kind::List) {
    toolbar.tie().add(TextField{"move-list", msg::moves_field, chosen.moves.name(),
                                submit_after("list:"), TextField::kUsualWidth, false,
                                Control::Kind::Words});
  } else if (chosen.moves.kind() == MoveSet::Kind::Powers) {
    toolbar.tie().add(TextField{"move-base", msg::base_field, with_separators(chosen.moves.nth(1)),
                                submit_after("powers:"), TextField::kShortWidth, false});
  }
}

}  // namespace nimbell::ui
