#include "web/views/heaps/piles_panel.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>

#include "core/games/heaps/heap_stage_messages.hpp"
#include "web/views/play.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

constexpr float kPilesHeight = 186;
constexpr float kNarrowestPile = 90;
constexpr float kWidestPile = 150;
constexpr float kRoomForAnyCount = 220;
constexpr float kPileMargin = 2;
constexpr float kPilePadding = 6;
constexpr float kRoomAroundCount = 20;

// Plain Nim allows too many moves to list; the rest are typed.
constexpr std::uint64_t kMostTakesListed = 1000;

// In a narrow panel a hint goes under its move, so that more moves fit.
bool has_tall_takes(float width) {
  constexpr float kTallBelowWidth = 660;
  return width < kTallBelowWidth;
}

float takes_height(const Ui& ui, float width) {
  constexpr float kTallButton = 52;
  return (has_tall_takes(width) ? kTallButton : ui.control_height()) + Scroller::kBar;
}

// A heap that grows with the number's digits.
void draw_heap(Ui& ui, Rect area, Pile stones) {
  constexpr float kLeastShare = 0.3F;
  constexpr float kDigitsPerHeight = 10;
  constexpr float kSpread = 0.6F;
  constexpr float kTopShare = 0.25F;
  const Point foot{area.centre().x, area.bottom()};
  const float digits = std::log10(static_cast<float>(stones));
  const float height = area.height * std::min(kLeastShare + digits / kDigitsPerHeight, 1.0F);
  const float half = std::min(area.width / 2, height * kSpread);
  ui.polygon(std::array<Point, 4>{{{foot.x - half, foot.y},
                                   {foot.x - half * kTopShare, foot.y - height},
                                   {foot.x + half * kTopShare, foot.y - height},
                                   {foot.x + half, foot.y}}},
             Colour::Stone);
}

// Stones one by one, in a grid that is a little taller than it is wide.
void draw_stones(Ui& ui, Rect area, Pile stones) {
  constexpr Pile kFewestAcross = 3;
  constexpr Pile kExtraRows = 2;
  constexpr float kRadiusPerPitch = 0.44F;
  const Point foot{area.centre().x, area.bottom()};
  Pile across = kFewestAcross;
  while (across * (across + kExtraRows) < stones) ++across;
  const float pitch =
      std::min(area.height / times(across + kExtraRows, 1), area.width / times(across, 1));
  if (stones == 0) {
    constexpr float kFloorLift = 2;
    constexpr float kFloorThickness = 3;
    ui.fill(Rect::around({foot.x, foot.y - kFloorLift}, times(across, pitch), kFloorThickness),
            Colour::Line, kBarRadius);
  }
  for (Pile i = 0; i < stones; ++i) {
    const Pile row = i / across;
    ui.circle({foot.x + times(i % across, pitch) - times(across - 1, pitch / 2),
               foot.y - times(row, pitch) - pitch / 2},
              pitch * kRadiusPerPitch, Colour::Stone);
  }
}

void draw_counted_stones(Ui& ui, Rect cell, Pile size) {
  constexpr float kCountGap = 4;
  constexpr float kCountHeight = 22;
  constexpr Pile kMostCounted = 120;
  ui.label(cell.cut_bottom(kCountHeight, kCountGap), {msg::pile_stones, size}, kStrong,
           Align::Centre);
  if (size > kMostCounted) {
    draw_heap(ui, cell, size);
  } else {
    draw_stones(ui, cell, size);
  }
}

// From the top: the pile's number, its stones, their count and its value.
void draw_pile(Ui& ui, Rect cell, std::size_t index, Pile size, std::optional<Value> value) {
  constexpr float kNumberHeight = 16;
  constexpr float kNumberGap = 2;
  constexpr float kValueHeight = 18;
  cell = cell.inset(kPilePadding);
  ui.label(cell.cut_top(kNumberHeight, kNumberGap), {msg::pile_number, index + 1}, kFinePrint,
           Align::Centre);
  if (value)
    ui.label(cell.cut_bottom(kValueHeight), {msg::pile_value, *value}, kMutedNote, Align::Centre);
  draw_counted_stones(ui, cell, size);
}

// The largest power would make every button as wide as the panel.
Text name_of_take(const MoveSet& moves, std::size_t index, Pile pile) {
  constexpr Pile kLongestPower = 999;
  const Pile take = moves.nth(index, pile);
  if (moves.kind() != MoveSet::Kind::Powers || take <= kLongestPower) return {msg::take, take};
  return {msg::take_power, moves.nth(1), index};
}

// Nothing where it is the size again, or says nothing of the winner.
std::optional<Value> telling_value(const Board& board, Pile size) {
  const bool tells = board.method() == Method::Xor || board.method() == Method::MisereNim;
  if (!tells || board.values().moves().kind() == MoveSet::Kind::Any) return std::nullopt;
  return board.values().of(size);
}

}  // namespace

float PilesPanel::least_height(Ui& ui, float width) {
  width -= 2 * kPanelPadding;
  const float takes = editing() ? 0 : takes_height(ui, width);
  return kPilesHeight + kGapUnderScroller + takes +
         (editing() ? edit_tools(ui) : play_tools(ui, width)).height(width) + 2 * kPanelPadding;
}

void PilesPanel::draw(Ui& ui, Rect rect) {
  if (!is_lone()) {
    ui.shortcut("ArrowLeft", msg::previous_pile,
                [this] { choose(chosen() - (chosen() > 0 ? 1 : 0)); });
    ui.shortcut("ArrowRight", msg::next_pile, [this] { choose(chosen() + 1); });
  }

  Rect area = ui.panel(rect);
  const Toolbar tools = editing() ? edit_tools(ui) : play_tools(ui, area.width);
  const Rect bottom = area.cut_bottom(tools.height(area.width));
  const Rect takes =
      area.cut_bottom(editing() ? 0 : takes_height(ui, area.width), kGapUnderScroller);
  is_lone() ? draw_lone_pile(ui, area) : draw_piles(ui, area);
  if (!editing()) draw_takes(ui, takes);
  tools.draw(bottom);
}

Toolbar PilesPanel::play_tools(Ui& ui, float width) {
  auto& duel = session_.duel;
  const Submit take = [this](const std::string& typed) {
    if (!session_.duel.users_turn()) return Text(msg::not_your_turn);
    const bool played = session_.duel.play({chosen(), lone_number(typed).value_or(0)});
    return played ? Text() : Text(msg::illegal_take, excerpt(typed));
  };
  Toolbar tools(ui);
  if (!is_lone()) tools.add(pile_chooser());
  tools
      .add(TextField{.name = "take",
                     .label = msg::take_field,
                     .value = "",
                     .submit = take,
                     .width = TextField::kShortWidth,
                     .subject = chosen(),
                     .confirm = msg::play_typed})
      .split();
  if (!duel.hints) return tools;

  const std::uint64_t count = duel.position().winning_moves();
  const bool can_step = count > 0 && duel.users_turn();
  const bool on_winner =
      can_step && duel.position().is_legal(cursor_) && duel.position().wins(cursor_);
  tools
      .add_repeating({"winning-back", Text::literal("‹"), [this] { step_to_winning_move(false); },
                      can_step, Look::Plain, msg::previous_winning, "Shift+KeyW"})
      .tie();
  // Its width is fixed, so that the arrows stand still under repeated clicks.
  constexpr float kWidestBetweenArrows = 230;
  const float room =
      std::min(width - 2 * (ui.control_height() + kControlGap), kWidestBetweenArrows);
  Button between{"winning-count",
                 {msg::winning_moves, count},
                 [this] { step_to_winning_move(true); },
                 can_step,
                 Look::Quiet};
  if (on_winner) {
    const Text whole(msg::play_move, session_.name_of(cursor_));
    const Text label = ui.width_of(whole, kStrong) <= room ? whole : Text(msg::take, cursor_.take);
    between = {"winning-play", label,  [this] { session_.duel.play(cursor_); }, true, Look::Good,
               whole,          "Enter"};
  }
  tools.add(between, room).at_most(room);
  return tools.tie().add_repeating({"winning-on", Text::literal("›"),
                                    [this] { step_to_winning_move(true); }, can_step, Look::Plain,
                                    msg::next_winning, "KeyW"});
}

Toolbar PilesPanel::edit_tools(Ui& ui) {
  const std::vector<Pile>& piles = session_.input().piles;
  const Pile size = piles[chosen()];
  const Field field = session_.instance().rules().size_field();
  const auto resize = [this](Pile stones) {
    change([&](auto& edited) { edited[chosen()] = stones; });
  };
  const auto at_chosen = [this](auto& edited) {
    return edited.begin() + static_cast<std::ptrdiff_t>(chosen());
  };
  const Action add = [this, at_chosen] {
    const std::size_t after = chosen() + 1;
    change([&](auto& edited) { edited.insert(at_chosen(edited) + 1, 1); });
    choose(after);
  };
  const Action remove = [this, at_chosen] {
    change([&](auto& edited) { edited.erase(at_chosen(edited)); });
  };

  Toolbar tools(ui);
  if (!is_lone()) tools.add(pile_chooser());
  tools
      .add(TextField{.name = "stones",
                     .label = msg::stones_field,
                     .value = with_separators(size),
                     .submit = number_in(field, resize),
                     .width = TextField::kShortWidth,
                     .subject = chosen()})
      .tie()
      .add_repeating({"stones-down", Text::literal("−"), [=] { resize(size - 1); }, size > 1,
                      Look::Plain, msg::one_fewer, "ArrowDown"})
      .tie()
      .add_repeating({"stones-up", Text::literal("+"), [=] { resize(size + 1); },
                      size < field.limit, Look::Plain, msg::one_more, "ArrowUp"});
  if (!is_lone()) {
    tools
        .add_repeating({.name = "add-pile",
                        .label = msg::add_pile,
                        .action = add,
                        .enabled = piles.size() < session_.instance().rules().count_field().limit,
                        .keys = "KeyN"})
        .add({.name = "remove-pile",
              .label = msg::remove_pile,
              .action = remove,
              .enabled = piles.size() > 1,
              .keys = "Delete"});
  }
  add_edit_buttons(tools.split(), workspace_, [this] { session_.toggle_editing(); });
  return tools;
}

TextField PilesPanel::pile_chooser() {
  const auto go = [this](std::uint64_t pile) { choose(static_cast<std::size_t>(pile - 1)); };
  return {"pile", msg::pile_field, with_separators(chosen() + 1),
          number_from(1, session_.input().piles.size(), go), TextField::kShortWidth};
}

void PilesPanel::draw_piles(Ui& ui, Rect area) {
  constexpr float kChosenTint = 0.6F;
  const auto piles = session_.duel.position().piles();
  const float least =
      std::max(ui.width_of({msg::pile_stones, session_.instance().largest_pile()}, kStrong) +
                   kRoomAroundCount,
               kNarrowestPile);
  // The longest counts shrink a little, rather than leave one pile alone in sight.
  const float most = std::max(area.width / 2, kRoomForAnyCount);
  const float pitch =
      std::min(std::max(least, std::min(area.width / times(piles.size(), 1), kWidestPile)), most);

  piles_.follow(chosen());
  piles_.draw(
      ui, {"piles", area, Direction::Right, piles.size(), pitch},
      [&](std::size_t index, Rect cell) {
        const Pile size = piles[index];
        const std::optional<Value> value = hides_working(workspace_, session_.duel)
                                               ? std::nullopt
                                               : telling_value(session_.duel.position(), size);
        cell = cell.inset(kPileMargin, 0);
        const PointerState state =
            ui.add({.name = "pile-" + std::to_string(index + 1),
                    .rect = cell,
                    .label = value ? Text(msg::pile_summary, index + 1, size, *value)
                                   : Text(msg::pile_and_stones, index + 1, size),
                    .selected = index == chosen(),
                    .action = [this, index] { choose(index); }});
        if (state.hovered) ui.fill(cell, Colour::Sunken, kCardRadius);
        if (index == chosen())
          ui.box(cell, {Colour::FirstSoft, kChosenTint}, Colour::First, kCardRadius, kBoldLine);
        draw_pile(ui, cell, index, size, value);
      });
}

void PilesPanel::draw_lone_pile(Ui& ui, Rect area) const {
  const Pile size = session_.duel.position().piles().front();
  ui.add({.name = "pile-1",
          .rect = area,
          .label = {msg::pile_stones, size},
          .kind = Control::Kind::Area});
  draw_counted_stones(ui, area.inset(kPilePadding), size);
}

void PilesPanel::draw_takes(Ui& ui, Rect area) {
  auto& duel = session_.duel;
  const MoveSet& moves = session_.instance().values().moves();
  const Pile pile = duel.position().piles()[chosen()];
  const auto count = static_cast<std::size_t>(std::min(moves.count_up_to(pile), kMostTakesListed));
  if (count == 0) {
    ui.label(area.cut_top(ui.control_height()), msg::no_take, kMutedNote);
    return;
  }

  constexpr float kRoomAroundTake = 26;
  constexpr float kRoomAroundHintedTake = 42;
  const Text widest = name_of_take(moves, count - 1, pile);
  const float pitch =
      ui.width_of(widest, kBody) + (duel.hints && !has_tall_takes(area.width)
                                        ? ui.width_of(msg::loses, kBody) + kRoomAroundHintedTake
                                        : kRoomAroundTake);
  takes_.rewind_for(chosen(), duel.match().turns().size());
  if (moves.allows(cursor_.take, pile)) {
    const auto indices = std::views::iota(std::size_t{0}, count - 1);
    const auto is_smaller = [&](std::size_t index) {
      return moves.nth(index, pile) < cursor_.take;
    };
    takes_.follow(static_cast<std::size_t>(std::ranges::count_if(indices, is_smaller)));
  }
  takes_.draw(ui, {"takes", area, Direction::Right, count, pitch},
              [&](std::size_t index, Rect cell) {
                const Pile take = moves.nth(index, pile);
                cell.cut_right(kControlGap);
                draw_button(ui, cell,
                            move_button(duel, {chosen(), take}, "take-" + std::to_string(take),
                                        name_of_take(moves, index, pile)));
              });
}

// Wraps around at either end.
void PilesPanel::step_to_winning_move(bool forward) {
  const Board& position = session_.duel.position();
  const auto from = [&](Move move) {
    return forward ? position.winning_move_after(move) : position.winning_move_before(move);
  };
  std::optional<Move> found = from(cursor_);
  if (!found) found = from(forward ? Move{} : Move{position.piles().size(), 0});
  cursor_ = found.value_or(cursor_);
}

void PilesPanel::follow_play() {
  const auto turns = session_.duel.match().turns();
  if (std::exchange(turns_seen_, turns.size()) == turns.size()) return;
  choose(turns.empty() ? chosen() : turns.back().move.pile);

  const auto piles = session_.duel.position().piles();
  for (std::size_t tried = 0;
       tried < piles.size() &&
       session_.instance().values().moves().count_up_to(piles[chosen()]) == 0;
       ++tried) {
    choose((chosen() + 1) % piles.size());
  }
}

void PilesPanel::change(const std::function<void(std::vector<Pile>&)>& edit) {
  Input edited = session_.input();
  edit(edited.piles);
  const HeapRules& rules = session_.instance().rules();
  if (const auto vetted = rules.vet(edited); !vetted) {
    workspace_.notify(vetted.error().cause);
    return;
  }
  workspace_.edit_text(rules.write(edited));
}

}  // namespace nimbell::ui
