#include "web/views/heaps/heaps_toolbar.hpp"

#include <algorithm>
#include <string>

#include "core/games/heaps/heap_rules.hpp"
#include "core/games/heaps/heap_stage_messages.hpp"

namespace nimbell::ui {

using namespace fimber;

void add_table_menu(Toolbar& toolbar, const Ui& ui, const HeapsInstance& instance) {
  // A whole array for the smaller problems, and as much as a clipboard should hold.
  constexpr Pile kFewestSizes = 1000;
  const HeapRules& rules = instance.rules();
  const auto choice = [&](std::string name, const Message& label, Request::Kind kind, Pile last) {
    const auto hand_over = [rules, kind, last, send = ui.request_sender()] {
      send({kind, std::string(rules.game().id) + "-table.txt", table_text(rules, last)});
    };
    return Choice{std::move(name), {label, last}, hand_over};
  };
  const Pile saved = std::clamp(instance.largest_pile(), kFewestSizes, kPileSize.judge_limit);
  toolbar.add(Menu{"table",
                   msg::table_menu,
                   {choice("table-copy", msg::copy_table, Request::Kind::Copy, kFewestSizes),
                    choice("table-save", msg::save_table, Request::Kind::Save, saved)}});
}

}  // namespace nimbell::ui
