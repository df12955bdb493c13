#include "web/lessons/exercises/marking.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/support/random.hpp"
#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn {
namespace {

Question mark_size(const Heaps& game, Pile size, Pile last, const Question& end) {
  if (size > last) return end;
  return verdict(game.with({size}).drawn(as_strip(size, last)),
                 [=] { return mark_size(game, size + 1, last, end); });
}

Rows::Row marks_of(const Heaps& game, Pile last, Text title = {}) {
  Rows::Row marks{std::move(title), {}};
  for (Pile pile = 0; pile <= last; ++pile) {
    marks.cells.push_back(outcome_cell(game, {pile}));
    marks.cells.back().caption = pile;
  }
  return marks;
}

Question mark_square(const Heaps& game, Pile square, Pile last) {
  const Pile side = last + 1;
  const auto piles_at = [&](Pile index) { return Piles{index / side, index % side}; };
  const Heaps::Drawing drawing = as_grid(static_cast<std::size_t>(square), last);
  if (square < side * side)
    return verdict(game.with(piles_at(square)).drawn(drawing),
                   [=] { return mark_square(game, square + 1, last); });

  std::vector<Text> losing;
  for (Pile index = 0; index < square; ++index) {
    if (const Heaps at = game.with(piles_at(index)); !at.mover_wins())
      losing.emplace_back(say::pair, at.sizes());
  }
  return game.with({last, last})
      .drawn(drawing)
      .question({say::losing_squares, Text::join(std::move(losing), ", ")});
}

Question judge_from(const std::vector<Heaps>& games, std::size_t index, const Text& moral) {
  if (index == games.size()) return games.back().question(moral);
  return verdict(games[index], [=] { return judge_from(games, index + 1, moral); });
}

}  // namespace

Text hands_over_a_win(const Heaps& /*left*/) {
  return say::leaves_a_win;
}

Text breaks_the_mirror(const Heaps& /*left*/) {
  return say::leaves_unequal;
}

Text misses_zero(const Heaps& left) {
  return {say::leaves_xor, left.total()};
}

Question try_every_move(const Heaps& game) {
  const std::size_t moves = game.moves().size();
  return Attempts<Heaps>{
      .game = game,
      .cases = moves,
      .case_of = std::identity(),
      .comment = [](Heaps::Move) { return Text(say::has_an_answer); },
      .request = [=](const auto& seen) { return Text(say::try_a_move, moves - seen.size()); },
      .moral = {say::all_moves_lose, game.name()}}
      .question();
}

Question mark_sizes(std::string_view rules, Pile first, Pile last) {
  const Heaps game(rules, {0}, as_stones);
  std::vector<Text> losing;
  for (Pile pile = 0; pile <= last; ++pile) {
    if (!game.with({pile}).mover_wins()) losing.emplace_back(pile);
  }
  Question end = game.question({say::losing_sizes, Text::join(std::move(losing), ", ")});
  end.picture = Rows{{marks_of(game, last)}};
  return mark_size(game, first, last, end);
}

Question mark_misere_sizes(std::string_view moves, Pile last) {
  const Heaps normal(moves, {0}, as_stones);
  const Heaps game(std::string(moves) + "/misere", {0}, as_stones);
  Pile same = 0;
  while (game.with({same}).mover_wins() != normal.with({same}).mover_wins()) ++same;
  Rows both{
      {marks_of(normal, last, say::last_stone_wins), marks_of(game, last, say::last_stone_loses)}};
  for (Rows::Row& row : both.rows)
    row.cells.at(static_cast<std::size_t>(same)).ring = Ring::Related;
  Question end = game.question({say::not_swapped, same});
  end.picture = std::move(both);
  return mark_size(game, 1, last, end);
}

Question mark_squares(Pile first_row, Pile last) {
  return mark_square(Heaps("any", {0, 0}, as_stones), first_row * (last + 1), last);
}

Question judge_each(std::vector<Heaps> games, Round round, const Text& moral) {
  Random(round).shuffle(games);
  return judge_from(games, 0, moral);
}

}  // namespace nimbell::learn
