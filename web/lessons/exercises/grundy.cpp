#include "web/lessons/exercises/exercises.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "web/lessons/exercises/grundy_messages.hpp"
#include "web/lessons/exercises/marking.hpp"

namespace nimbell::learn {
namespace {

constexpr Value kLargestOffered = 5;

// Up to here every number is a Fibonacci move, so such a pile is a pile of Nim.
constexpr Pile kLargestNimPile = 3;

// The values of the piles below `known`.
Heaps::Drawing as_values(Pile known, Pile last) {
  return [=](const Heaps& game) -> Picture {
    return strip_of(game, last, [&](Pile pile) {
      if (pile >= known) return Cell();
      const Value value = game.value_of(pile);
      return Cell{value, value == 0 ? Tone::Second : Tone::First};
    });
  };
}

Heaps valued_pile(Pile pile) {
  return {"fibonacci", {pile}, as_values(pile + 1, pile)};
}

std::set<Value> values_reached(const Heaps& game) {
  std::set<Value> values;
  for (const Heaps::Move move : game.moves()) values.insert(game.after(move).total());
  return values;
}

Heaps::Drawing as_mask(Pile pile) {
  return [=](const Heaps& game) -> Picture {
    const std::set<Value> reached = values_reached(game.with({pile}));
    Grid grid{{say::mask_legend, pile}, {}, {{}}};
    for (Value bit = kLargestOffered + 1; bit-- > 0;) {
      const bool is_set = reached.contains(bit);
      const bool was_reached = !game.recent().empty() && game.total() == bit;
      grid.columns.emplace_back(bit);
      grid.rows.front().cells.push_back({is_set ? 1 : 0, is_set ? Tone::First : Tone::Plain,
                                         was_reached ? Ring::Current : Ring::None});
    }
    return grid;
  };
}

PlayoutStep step_of(const Heaps& game, Heaps::Move move) {
  const Heaps moved = game.after(move);
  return {moved.picture(), {say::reaches, move.take, moved.sizes(), moved.total()}};
}

Reply refute_value(const Heaps& game, Value guess) {
  std::vector<PlayoutStep> every_move;
  for (const Heaps::Move move : game.moves()) {
    if (game.after(move).total() == guess)
      return wrong({say::value_is_reached, guess}, {step_of(game, move)});
    every_move.push_back(step_of(game, move));
  }
  return wrong({say::smaller_is_missing, guess}, std::move(every_move));
}

Question ask_value(const Heaps& game, const NextQuestion& next) {
  Question question = game.question({say::which_value, game.sizes()});
  question.rows = {numbers(0, kLargestOffered, [=](Value guess) {
    if (guess != game.total()) return refute_value(game, guess);
    const std::set<Value> reached = values_reached(game);
    return right({say::right_value, Text::join({reached.begin(), reached.end()}, ", "), guess},
                 next());
  })};
  return question;
}

Question ask_move_to(const Heaps& game, Value wanted, Text words,
                     const std::function<Question(const Heaps& moved)>& next) {
  return game.offer(game.question(std::move(words)), [=](Heaps::Move move) -> Replier {
    return [=] {
      const Heaps moved = game.after(move);
      PlayoutStep step = step_of(game, move);
      if (moved.total() == wanted) return right(std::move(step.words), next(moved));
      return wrong({say::other_value, moved.total(), wanted}, {std::move(step)});
    };
  });
}

Question reach_below(const Heaps& game, Value above) {
  if (above == 0) return game.question({say::every_smaller_value, game.total()});
  return ask_move_to(game, above - 1, {say::reach_value, game.total(), above - 1},
                     [=](const Heaps&) { return reach_below(game, above - 1); });
}

// The screen shows the two values, and not their XOR.
Text leaves_values_unequal(const Heaps& left) {
  return {say::leaves_values, left.value_of(left.piles()[0]), left.value_of(left.piles()[1])};
}

}  // namespace

Question fill_values(Pile first, Pile last) {
  if (first > last) return valued_pile(last).question(say::values_filled);
  return ask_value(valued_pile(first).drawn(as_values(first, last)),
                   [=] { return fill_values(first + 1, last); });
}

Question read_masks(Pile first, Pile last) {
  const Heaps game = valued_pile(first).drawn(as_mask(first));
  return ask_value(game, [=] {
    return first == last ? game.question(say::mask_read) : read_masks(first + 1, last);
  });
}

Question reach_smaller_values(Pile pile) {
  const Heaps game = valued_pile(pile);
  return reach_below(game, game.total());
}

Question undo_a_rise(Pile pile) {
  const Heaps game = valued_pile(pile).begun_by(kNimbell);
  const Heaps risen = game.after(std::ranges::max(
      game.moves(), {}, [&](Heaps::Move move) { return game.after(move).total(); }));
  return ask_move_to(
      risen, game.total(), {say::undo_the_rise, game.total(), risen.total()},
      [](const Heaps& moved) { return moved.question({say::rise_undone, moved.total()}); });
}

Question balance_with_nim(Pile pile) {
  const Heaps alone("fibonacci", {pile, 0}, as_stones_with_values);
  Question question = alone.question(say::which_partner);
  question.rows = {numbers(0, kLargestNimPile, [=](Pile partner) {
    const Heaps game = alone.with({pile, partner}).begun_by(kNimbell);
    if (game.mover_wins())
      return wrong({say::values_differ, alone.total(), game.value_of(partner)}, play_out(game));
    const Heaps opened = game.after(game.best_move());
    return right({say::right_partner, opened.last_move()},
                 duel(opened, {say::played_like_nim, pile, partner}, leaves_values_unequal));
  })};
  return question;
}

}  // namespace nimbell::learn
