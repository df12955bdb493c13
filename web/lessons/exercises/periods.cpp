#include "web/lessons/exercises/exercises.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/games/heaps/outcomes.hpp"
#include "web/lessons/exercises/heap_pictures.hpp"
#include "web/lessons/exercises/period_messages.hpp"

namespace nimbell::learn {
namespace {

constexpr Pile kPeriodsShown = 3;
constexpr Pile kTwinsAsked = 2;

Pile period_of(const Heaps& game) {
  const auto period = fimber::period_of_outcomes(*game.rules().values(), game.rules().ending());
  assert(period && period->start == 0);
  return period.value_or(fimber::Period{}).length;
}

Pile largest_move(const Heaps& game) {
  return game.rules().moves().takes_up_to(fimber::kLargestPile).back();
}

// The sizes below `known`, and a question mark for that one if it is `asked`.
Rows in_rows(const Heaps& game, Pile row_length, Pile known, bool asked,
             const std::function<bool(Pile)>& is_framed) {
  Rows rows;
  for (Pile pile = 0; pile < known + (asked ? 1 : 0); ++pile) {
    if (pile % row_length == 0) rows.rows.emplace_back();
    Cell cell = pile < known ? outcome_cell(game, {pile})
                             : Cell{Text::literal("?"), Tone::Plain, Ring::Current};
    cell.caption = pile;
    if (is_framed(pile)) cell.ring = Ring::Related;
    rows.rows.back().cells.push_back(std::move(cell));
  }
  return rows;
}

Heaps::Drawing as_rows(Pile row_length, Pile known) {
  return [=](const Heaps& game) -> Picture {
    return in_rows(game, row_length, known, false,
                   [&](Pile pile) { return pile > 0 && pile == game.piles().front(); });
  };
}

// The smallest two sizes that are this far apart and differ.
Reply refute_period(const Heaps& game, Pile guess, Pile shown) {
  const auto wins = [&](Pile pile) { return game.with({pile}).mover_wins(); };
  Pile lower = 0;
  while (wins(lower) == wins(lower + guess)) ++lower;
  const Pile won = wins(lower) ? lower : lower + guess;
  const Pile lost = wins(lower) ? lower + guess : lower;
  const auto with_both_framed = [=](const Heaps& now) -> Picture {
    return in_rows(now, shown, shown, false,
                   [&](Pile pile) { return pile == won || pile == lost; });
  };
  return wrong({say::not_the_period, guess, lost, won},
               play_out(game.with({won}).drawn(with_both_framed)));
}

Question ask_twin(const Heaps& game, Pile start) {
  const Pile period = period_of(game);
  const Pile window = largest_move(game);
  const Pile asked = period + start + window;
  const auto is_framed = [=](Pile pile) {
    return (pile >= start && pile < start + window) || (pile >= period + start && pile < asked);
  };
  const bool is_last = start == kTwinsAsked;
  const auto drawing = [=](const Heaps& now) -> Picture {
    if (now.recent().empty()) return in_rows(now, period, asked, !is_last, is_framed);
    return as_rows(period, asked)(now);
  };
  const Heaps position = game.with({asked}).drawn(drawing);
  if (is_last) return position.question({say::proved, period});

  Question question = verdict(position, [=] { return ask_twin(game, start + 1); });
  question.words = {say::twin_windows,
                    period + start,
                    start,
                    asked - period,
                    outcome_cell(game, {asked - period}).label,
                    asked};
  return question;
}

}  // namespace

Question find_period(std::string_view rules) {
  Heaps game(rules, {0}, as_stones);
  const Pile period = period_of(game);
  const Pile shown = kPeriodsShown * period;
  game = game.drawn(as_rows(shown, shown));
  Question question = game.question(say::which_period);
  // A multiple of the period would be no wrong answer.
  question.rows = {numbers(2, std::min(period + 2, 2 * period - 1), [=](Pile guess) {
    if (guess != period) return refute_period(game, guess, shown);
    return right({say::right_period, period},
                 game.drawn(as_rows(period, shown)).question({say::seems_to_repeat, period}));
  })};
  return question;
}

Question prove_period(std::string_view rules) {
  const Heaps empty(rules, {0}, as_stones);
  const Pile window = largest_move(empty);
  const Pile asked = period_of(empty) + window;
  const Heaps game = empty.with({asked}).drawn(as_strip(asked, asked));
  Question question = game.question({say::how_far_back, asked});
  question.rows = {numbers(1, window + 2, [=](Pile guess) {
    if (guess == window) return right({say::right_window, window}, ask_twin(game, 0));
    const Heaps moved = game.after({0, window});
    return wrong({guess < window ? say::window_too_short : say::window_too_long, window},
                 {{moved.picture(), moved.last_move()}});
  })};
  return question;
}

Question judge_by_remainder(std::string_view rules, Pile pile) {
  const auto drawing = [](const Heaps& game) -> Picture {
    const Pile period = period_of(game);
    const Pile size = game.piles().front();
    // Once a game is under way, the frame follows it.
    Rows rows = in_rows(game, period, period, false, [&](Pile remainder) {
      return !game.recent().empty() && remainder == size % period;
    });
    rows.rows.front().title = {say::division, size, period, size / period, size % period};
    return rows;
  };
  const Heaps game(rules, {pile}, drawing);
  return verdict(game, [=] { return game.question({say::by_remainder, pile}); });
}

}  // namespace nimbell::learn
