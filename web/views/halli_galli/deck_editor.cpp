#include "web/views/halli_galli/deck_editor.hpp"

#include <algorithm>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/stage_messages.hpp"
#include "web/views/halli_galli/cards.hpp"
#include "web/views/halli_galli/table_panel.hpp"

namespace nimbell::ui {

using namespace halli_galli;

namespace {

constexpr float kTitleRowHeight = 24;
constexpr float kTitleLift = 3;
constexpr float kTopLabelWidth = 40;

constexpr float kNamesWidth = 40;
constexpr float kNamesGap = 4;
constexpr float kDealtPitch = 44;
constexpr float kRowHeight = 46;
constexpr float kCardsHeight = 2 * kRowHeight + Scroller::kBar;

constexpr Point kCardInset{4, 2};

// Around the picked card, and a hairline outside it.
void draw_ring(const Ui& ui, Rect card, Colour colour) {
  constexpr float kThickness = 3;
  ui.outline(card.inset(-kHairline), colour, kCellRadius + kHairline, kThickness);
}

}  // namespace

void DeckEditor::draw(Ui& ui, Rect& area) {
  const std::size_t size = session_.input().deck_size();
  depth_ = std::min(depth_, size - 1);
  ui.shortcut("KeyJ", msg::pick_deeper, [this] { ++depth_; });
  ui.shortcut("KeyK", msg::pick_higher, [this] { depth_ -= depth_ > 0 ? 1 : 0; });
  ui.shortcut("KeyO", msg::pick_other, [this] { player_ = opponent(player_); });

  const Toolbar buttons = toolbar(ui);
  const float buttons_height = buttons.height(area.width - 2 * kPanelPadding);
  Rect inside = ui.panel(area.cut_top(
      kTitleRowHeight + kCardsHeight + kGapUnderScroller + buttons_height + 2 * kPanelPadding,
      ui.gap()));
  Rect title = inside.cut_top(kTitleRowHeight).moved(0, -kTitleLift);
  ui.label(title.cut_right(kTopLabelWidth), msg::top_card, kFinePrint, Align::Right);
  ui.label(title, msg::the_decks_as_dealt, kTitle);
  draw_cards(ui, inside.cut_top(kCardsHeight, kGapUnderScroller));
  buttons.draw(inside);
}

Toolbar DeckEditor::toolbar(Ui& ui) {
  const Input& input = session_.input();
  Toolbar buttons(ui);
  for (Card card = 1; card <= static_cast<Card>(kCard.limit); ++card) {
    if (card > 1) buttons.tie();
    buttons.add(
        {.name = "set-" + std::to_string(card),
         .label = card,
         .action = [this,
                    card] { change([&](Input& edited) { edited.decks[player_][depth_] = card; }); },
         .look = input.decks[player_][depth_] == card ? Look::Chosen : Look::Plain,
         .help = {msg::set_card, card},
         .keys = "Digit" + std::to_string(card)});
  }
  const auto set_steps = [this](std::uint64_t steps) {
    change([&](Input& edited) { edited.steps = static_cast<Step>(steps); });
  };
  buttons
      .add_repeating({.name = "add-pair",
                      .label = msg::add_pair,
                      .action = [this] { add_pair(); },
                      .enabled = input.deck_size() < kDeckSize.limit,
                      .keys = "KeyN"})
      .add({.name = "remove-pair",
            .label = msg::remove_pair,
            .action = [this] { remove_pair(); },
            .enabled = input.deck_size() > 1,
            .keys = "Delete"})
      .add(TextField{"steps", msg::steps_label, with_separators(input.steps),
                     number_in(kSteps, set_steps)})
      .split();
  add_edit_buttons(buttons, workspace_, [this] { open = false; });
  return buttons;
}

void DeckEditor::draw_cards(Ui& ui, Rect area) {
  Rect names = area.cut_left(kNamesWidth, kNamesGap);
  for (const Player player : kPlayers)
    ui.label(names.cut_top(kRowHeight), name_of(player), {kLargeSize});

  const Input& input = session_.input();
  scroller_.follow(depth_);
  scroller_.draw(
      ui, {"dealt", area, Direction::Left, input.deck_size(), kDealtPitch},
      [&](std::size_t depth, Rect cell) {
        for (const Player player : kPlayers) {
          const Rect place = cell.cut_top(kRowHeight);
          const Card card = input.decks[player][depth];
          const bool picked = player == player_ && depth == depth_;
          const PointerState state =
              ui.add({.name = (player == Do ? "do-card-" : "su-card-") + std::to_string(depth + 1),
                      .rect = place,
                      .label = {msg::dealt_card, name_of(player), depth + 1, card},
                      .selected = picked,
                      .action = [this, player, depth] {
                        player_ = player;
                        depth_ = depth;
                      }});
          const Rect face = place.inset(kCardInset.x, kCardInset.y);
          draw_small_card(ui, face, card, state.hovered ? Colour::Stone : Colour::Edge);
          if (picked) draw_ring(ui, face, colour_of(player));
        }
      });
}

void DeckEditor::change(const std::function<void(Input&)>& edit) {
  Input edited = session_.input();
  edit(edited);
  session_.playhead.pin();
  workspace_.edit_text(write(edited));
}

// The decks must stay of one size, so cards come and go in pairs.
void DeckEditor::add_pair() {
  change([&](Input& edited) {
    for (auto& deck : edited.decks)
      deck.insert(deck.begin() + static_cast<std::ptrdiff_t>(depth_) + 1, 1);
    ++depth_;
  });
}

void DeckEditor::remove_pair() {
  change([&](Input& edited) {
    for (auto& deck : edited.decks) deck.erase(deck.begin() + static_cast<std::ptrdiff_t>(depth_));
  });
}

}  // namespace nimbell::ui
