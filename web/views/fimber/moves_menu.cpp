#include "web/views/fimber/moves_menu.hpp"

#include <algorithm>

#include "core/fimber/engine.hpp"
#include "core/fimber/stage_messages.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

constexpr std::string_view kFirstList = "1,3,4";

MoveSet chosen_moves(const app::Workspace& workspace) {
  const std::string_view variant = workspace.document().variant;
  return MoveSet::parse(variant.empty() ? workspace.problem().parameters : variant)
      .value_or(MoveSet());
}

Text set_moves(app::Workspace& workspace, std::string_view name, Pile largest) {
  const auto rules = HeapRules::of(workspace.problem(), name);
  if (!rules) return rules.error().cause;
  const Field field = rules->size_field();
  if (largest > field.limit) return {field.too_large, largest, field.limit};
  workspace.edit_variant(rules->variant());
  return {};
}

}  // namespace

void add_choice_of_moves(Toolbar& toolbar, app::Workspace& workspace, Pile largest) {
  if (!workspace.problem().allows_variants) return;
  const MoveSet moves = chosen_moves(workspace);
  const auto choice = [&](std::string name, const Message& label, MoveSet::Kind kind,
                          std::string_view set) {
    const bool selected = moves.kind() == kind;
    return Choice{std::move(name), label,
                  [&workspace, set, largest, selected] {
                    if (!selected) workspace.notify(set_moves(workspace, set, largest));
                  },
                  selected};
  };
  Menu menu{"moves",
            {},
            {choice("moves-fibonacci", msg::moves_fibonacci, MoveSet::Kind::Fibonacci, "fibonacci"),
             choice("moves-any", msg::moves_any, MoveSet::Kind::Any, "any"),
             choice("moves-list", msg::moves_list, MoveSet::Kind::List, kFirstList)}};
  menu.label = {msg::moves_menu, std::ranges::find(menu.choices, true, &Choice::selected)->label};

  toolbar.add(menu);
  if (moves.kind() != MoveSet::Kind::List) return;
  const Submit submit = [&workspace, largest](const std::string& typed) {
    return set_moves(workspace, typed, largest);
  };
  toolbar.tie().add(TextField{"move-list", msg::moves_field, moves.name(), submit,
                              TextField::kUsualWidth, false, Control::Kind::Words});
}

}  // namespace nimbell::ui
