#include "web/views/stone_towers/view.hpp"

#include <algorithm>
#include <cmath>

#include "core/games/stone_towers/game.hpp"
#include "core/games/stone_towers/messages.hpp"
#include "web/views/play.hpp"
#include "web/views/side_panel.hpp"
#include "web/views/stone_towers/towers.hpp"

namespace nimbell::ui {

using namespace stone_towers;

namespace {

// Of a wide stage, for the pattern and the history.
constexpr float kSideShare = 0.36F;

// The board, from the top: the towers, a title with a field, the stones left, and notes.
constexpr float kLeastTowersHeight = 180;
constexpr float kStoneFieldWidth = 96;
constexpr float kStonesHeight = 52 + Scroller::kBar;
constexpr Responsive kLeastNoteLines{.narrow = 6, .wide = 3};

// The pattern of who wins: a title, a row of cells, and each side's plan.
constexpr float kPatternHeight = 52;
constexpr float kGapUnderPattern = 10;
constexpr float kPlanGap = 4;

// The stones left as they are offered: one by one, or as ranges where there are many.
std::vector<Run> offered(const Position& position) {
  constexpr std::uint64_t kMostOneByOne = 40;
  // The smallest stones are always offered alone, because they are the ones that are judged apart.
  constexpr std::size_t kAlone = 3;
  constexpr std::size_t kMostRanges = 1000;

  std::vector<Run> offers;
  for (Run run : position.left()) {
    while (run.size() > 1 &&
           (position.standing().left <= kMostOneByOne || offers.size() < kAlone)) {
      offers.push_back({run.first, run.first});
      ++run.first;
    }
    offers.push_back(run);
    if (offers.size() >= kMostRanges) break;
  }
  return offers;
}

Text name_of(Run run) {
  return run.size() == 1 ? Text(run.first) : Text(msg::stone_range, run.first, run.last);
}

// A range whose ends do not both fit gives its first.
Text name_within(const Ui& ui, Run run, float width) {
  const bool fits = run.size() == 1 || ui.width_of(name_of(run), kBody) <= width;
  return fits ? name_of(run) : Text(msg::stones_from, run.first);
}

// Of the longer rule, so that the stones stand still when it changes.
float rule_height(const Ui& ui, float width) {
  return std::max(ui.height_of(msg::must_fit, kTitle, width),
                  ui.height_of(msg::any_stone, kTitle, width));
}

float pattern_panel_height(const Ui& ui, float width) {
  width -= 2 * kPanelPadding;
  return kTitleHeight + kGapUnderTitle + kPatternHeight + kGapUnderPattern +
         ui.height_of(msg::first_plan, kNote, width) + kPlanGap +
         ui.height_of(msg::second_plan, kNote, width) + 2 * kPanelPadding;
}

}  // namespace

float TowersView::draw(Ui& ui, Rect area) {
  const Toolbar buttons = toolbar(ui);
  draw_heading(ui, area, session_.sentence(), &buttons);
  return SidePanel(ui, area).beside() ? draw_wide(ui, area) : draw_stacked(ui, area);
}

void TowersView::on_solved(bool /*fresh*/) {
  stones_ = {};
}

// What each side needs, and with hints why the position is won or lost.
Text TowersView::notes() const {
  const auto& duel = session_.duel;
  if (duel.position().is_over()) return {};
  const std::size_t towers = duel.position().tower_starts().size();
  const auto needed = [&](Side side) {
    return Text((towers % 2 == 0) == (side == Side::First) ? msg::odd : msg::even);
  };
  std::vector<Text> parts{{msg::parities, towers, app::player_name(duel.seating, Side::First),
                           needed(Side::First), app::player_name(duel.seating, Side::Second),
                           needed(Side::Second)}};
  if (duel.hints) parts.push_back(explain(duel.position().standing()));
  return Text::join(std::move(parts), " ");
}

Toolbar TowersView::toolbar(Ui& ui) {
  const std::uint64_t stones = session_.input().stones;
  Toolbar buttons(ui);
  add_play_buttons(buttons, session_.duel);
  buttons.split()
      .add(TextField{"stones", msg::n_field, with_separators(stones),
                     number_in(kStones, [this](std::uint64_t n) { set_stones(n); }),
                     TextField::kShortWidth})
      .tie()
      .add_repeating({"stones-down", Text::literal("−"), [this, stones] { set_stones(stones - 1); },
                      stones > 1, Look::Plain, msg::one_fewer, "Minus"})
      .tie()
      .add_repeating({"stones-up", Text::literal("+"), [this, stones] { set_stones(stones + 1); },
                      stones < kStones.limit, Look::Plain, msg::one_more, "Equal"});
  add_keys_button(ui, buttons);
  return buttons;
}

Toolbar TowersView::stone_field(Ui& ui) {
  const Submit play = [this](const std::string& typed) {
    const std::optional<Stone> stone = lone_number(typed);
    if (!stone) return Text(msg::number_from_to, 1, session_.input().stones);
    Text objection = app::TowersPlay::objection_to(*stone, session_.duel);
    if (objection.empty()) session_.duel.play(*stone);
    return objection;
  };
  Toolbar field(ui);
  field.add(TextField{.name = "stone",
                      .label = msg::stone_field,
                      .value = "",
                      .submit = play,
                      .width = kStoneFieldWidth,
                      .confirm = msg::play_typed});
  return field;
}

float TowersView::draw_wide(Ui& ui, Rect area) {
  const bool hints = session_.duel.hints;
  Rect side = area.cut_right(area.width * kSideShare, ui.gap());
  const float pattern = pattern_panel_height(ui, side.width);
  side.height = area.height = std::max(
      {area.height, least_board_height(ui, area.width), pattern + ui.gap() + kLeastHistoryHeight});
  draw_board(ui, area);
  if (hints) draw_pattern(ui, side.cut_bottom(pattern, ui.gap()));
  draw_moves(ui, side);
  return area.bottom();
}

float TowersView::draw_stacked(Ui& ui, Rect area) {
  draw_board(ui, area.cut_top(least_board_height(ui, area.width), ui.gap()));
  const Rect history = area.cut_top(kHistoryHeight, ui.gap());
  draw_moves(ui, history);
  if (!session_.duel.hints) return history.bottom();

  const Rect pattern = area.cut_top(pattern_panel_height(ui, area.width));
  draw_pattern(ui, pattern);
  return pattern.bottom();
}

// Of the rule, with the field beside it or, on a phone, under it.
float TowersView::title_height(Ui& ui, float width) {
  const Toolbar field = stone_field(ui);
  if (ui.narrow()) return rule_height(ui, width) + kGapUnderTitle + field.height(width);
  return std::max(rule_height(ui, width - field.width() - kGapBesideTitle), ui.control_height());
}

float TowersView::notes_height(const Ui& ui, float width) const {
  return std::max(ui.height_of(notes(), kNote, width),
                  ui.resolve(kLeastNoteLines) * kNote.line_height());
}

float TowersView::least_board_height(Ui& ui, float width) {
  width -= 2 * kPanelPadding;
  return kLeastTowersHeight + title_height(ui, width) + kGapUnderTitle + kStonesHeight +
         kGapUnderScroller + notes_height(ui, width) + 2 * kPanelPadding;
}

void TowersView::draw_board(Ui& ui, Rect rect) {
  const Position& position = session_.duel.position();
  Rect area = ui.panel(rect);
  const Rect bottom = area.cut_bottom(notes_height(ui, area.width), kGapUnderScroller);
  const Rect stones = area.cut_bottom(kStonesHeight, kGapUnderTitle);
  Rect title = area.cut_bottom(title_height(ui, area.width));
  draw_towers(ui, area, towers_, position);

  const Toolbar field = stone_field(ui);
  field.draw(ui.narrow() ? title.cut_bottom(field.height(title.width), kGapUnderTitle)
                         : title.cut_right(field.width(), kGapBesideTitle));
  ui.shortcut("KeyG", msg::type_stone, ui.request({Request::Kind::Focus, "stone"}));

  const Message& rule = position.standing().fitting > 0 ? msg::must_fit : msg::any_stone;
  const Text words = position.is_over() ? msg::no_stones : rule;
  ui.paragraph(title.inset(0, (title.height - ui.height_of(words, kTitle, title.width)) / 2), words,
               kTitle);
  draw_stones_left(ui, stones);
  ui.paragraph(bottom, notes(), kNote);
}

void TowersView::draw_moves(Ui& ui, Rect rect) {
  const Position& position = session_.duel.position();
  const auto describe = [&](std::size_t turn) {
    const bool opens = std::ranges::binary_search(position.tower_starts(), turn);
    return Text(opens ? msg::new_tower : msg::on_top, position.played()[turn]);
  };
  draw_history(ui, rect, history_, workspace_, session_, describe);
}

void TowersView::draw_stones_left(Ui& ui, Rect area) {
  constexpr float kRoomAroundNote = 20;
  constexpr float kRoomAroundName = 24;
  auto& duel = session_.duel;
  const std::vector<Run> offers = offered(duel.position());
  if (offers.empty()) return;
  float widest = ui.width_of(msg::too_big, kCaption) + kRoomAroundNote;
  for (const Run run : {offers.back(), *std::ranges::max_element(offers, {}, &Run::size)}) {
    widest = std::max(widest, ui.width_of(name_of(run), kBody) + kRoomAroundName);
  }
  const float pitch = std::min(widest, area.width / 2);

  // The stones that may be played are always the first.
  stones_.rewind_for(duel.match().turns().size());
  stones_.draw(ui, {"stones-left", area, Direction::Right, offers.size(), pitch},
               [&](std::size_t index, Rect cell) {
                 const Run run = offers[index];
                 const std::string name = "stone-" + std::to_string(run.first);
                 cell.cut_right(kControlGap);
                 const Text label = name_within(ui, run, cell.width);
                 if (!duel.position().is_legal(run.first)) {
                   draw_button(ui, cell,
                               {.name = name,
                                .label = label,
                                .enabled = false,
                                .look = Look::Quiet,
                                .note = msg::too_big});
                   return;
                 }
                 Button button = move_button(duel, run.first, name, label);
                 if (run.size() > 1) button.action = ui.request({Request::Kind::Focus, "stone"});
                 draw_button(ui, cell, button);
               });
}

void TowersView::draw_pattern(Ui& ui, Rect rect) {
  constexpr float kLeastPitch = 50;
  constexpr float kRoomAroundNumber = 20;
  constexpr float kCellGap = 4;
  Rect area = ui.panel(rect);
  ui.label(area.cut_top(kTitleHeight, kGapUnderTitle), msg::who_wins, kTitle);

  const std::uint64_t stones = session_.input().stones;
  Rect row = area.cut_top(kPatternHeight, kGapUnderPattern);
  const float least = std::max(ui.width_of(stones, kCaption) + kRoomAroundNumber, kLeastPitch);
  const auto count = static_cast<std::uint64_t>(std::max((row.width + kCellGap) / least, 1.0F));
  const float pitch = (row.width + kCellGap) / times(count, 1);
  const std::uint64_t first =
      std::min(stones - std::min(stones - 1, count / 2), kStones.limit - count + 1);
  for (std::uint64_t n = first; n < first + count; ++n)
    draw_pattern_cell(ui, row.cut_left(pitch - kCellGap, kCellGap), n);
  for (const Message* plan : {&msg::first_plan, &msg::second_plan}) {
    ui.paragraph(area.cut_top(ui.height_of(*plan, kNote, area.width), kPlanGap), *plan, kNote);
  }
}

void TowersView::draw_pattern_cell(Ui& ui, Rect cell, std::uint64_t stones) {
  constexpr Point kPadding{3, 5};
  constexpr float kNumberHeight = 20;
  const bool current = stones == session_.input().stones;
  const bool first_wins = solve({stones}).move.has_value();
  const Colour colour = first_wins ? Colour::First : Colour::Second;
  const PointerState state = ui.add({.name = "n-" + std::to_string(stones),
                                     .rect = cell,
                                     .label = {msg::set_n, stones},
                                     .selected = current,
                                     .action = [this, stones] { set_stones(stones); }});
  ui.fill(cell, soft(colour), kControlRadius);
  if (current || state.hovered)
    ui.outline(cell, colour, kControlRadius, current ? kBoldLine : kHairline);
  cell = cell.inset(kPadding.x, kPadding.y);
  ui.label(cell.cut_top(kNumberHeight), stones, kCaption, Align::Centre);
  ui.label(cell, first_wins ? msg::first_short : msg::second_short, {kBodySize, colour, true},
           Align::Centre);
}

void TowersView::set_stones(std::uint64_t stones) {
  workspace_.edit_text(write(Input{stones}));
}

}  // namespace nimbell::ui
