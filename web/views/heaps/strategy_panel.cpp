#include "web/views/heaps/strategy_panel.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/games/heaps/heap_stage_messages.hpp"

namespace nimbell::ui {
namespace {

constexpr float kCasePadding = 5;

struct Strategy {
  Text title;
  std::vector<Text> cases;
  std::optional<std::size_t> present{};
};

Strategy strategy_for(const fimber::Board& board) {
  switch (board.method()) {
    case fimber::Method::Xor:
      return {
          msg::how_to_win, {msg::nim_unbalanced, msg::nim_balanced}, board.total() == 0 ? 1 : 0};
    case fimber::Method::MisereNim: {
      Strategy strategy{msg::when_it_turns,
                        {msg::many_large_piles, msg::one_large_pile, msg::no_large_pile},
                        2 - std::min<std::size_t>(board.large_piles(), 2)};
      if (board.values().moves().kind() != fimber::MoveSet::Kind::Any)
        strategy.cases.emplace_back(msg::values_for_sizes);
      return strategy;
    }
    default: return {msg::no_xor_here, {msg::why_search}};
  }
}

float height_of_case(const Ui& ui, const Text& words, float width) {
  return ui.height_of(words, kNote, width) + 2 * kCasePadding;
}

}  // namespace

float StrategyPanel::height(const Ui& ui, float width) const {
  float height = kTitleHeight + kGapUnderTitle + 2 * kPanelPadding;
  for (const Text& words : strategy_for(session_.duel.position()).cases)
    height += height_of_case(ui, words, width - 2 * kPanelPadding);
  return height;
}

void StrategyPanel::draw(Ui& ui, Rect rect) const {
  const auto [title, cases, present] = strategy_for(session_.duel.position());
  Rect area = ui.panel(rect);
  ui.label(area.cut_top(kTitleHeight, kGapUnderTitle), title, kTitle);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Rect row = area.cut_top(height_of_case(ui, cases[index], area.width));
    const bool holds = session_.duel.hints && index == present;
    if (holds) ui.box(row.inset(-kCasePadding, 0), Colour::Highlight, Colour::Edge, kCellRadius);
    ui.add({.name = "case-" + std::to_string(index + 1),
            .rect = row,
            .label = cases[index],
            .kind = Control::Kind::Area,
            .selected = holds});
    ui.paragraph(row.inset(0, kCasePadding), cases[index], kNote);
  }
}

}  // namespace nimbell::ui
