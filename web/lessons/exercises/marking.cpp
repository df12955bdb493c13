#include "web/lessons/exercises/marking.hpp"

#include <algorithm>
#include <utility>

#include "core/support/random.hpp"
#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn {
namespace {

Question mark_size(const Heaps& game, Pile size, Pile last) {
  if (size <= last)
    return verdict(game.with({size}).drawn(as_strip(size, last)),
                   [=] { return mark_size(game, size + 1, last); });

  Rows::Row marked;
  std::vector<Text> losing;
  for (Pile pile = 0; pile <= last; ++pile) {
    marked.cells.push_back(outcome_cell(game, {pile}));
    marked.cells.back().caption = pile;
    if (!game.with({pile}).mover_wins()) losing.emplace_back(pile);
  }
  Question end = game.question({say::losing_sizes, Text::join(std::move(losing), ", ")});
  end.picture = Rows{{std::move(marked)}};
  return end;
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
    if (const Heaps at = game.with(piles_at(index)); !at.mover_wins()) losing.push_back(at.sizes());
  }
  return game.with({0, 0}).drawn(drawing).question(
      {say::losing_squares, Text::join(std::move(losing), " / ")});
}

Question judge_from(const std::vector<Heaps>& games, std::size_t index, const Text& moral) {
  if (index == games.size()) return games.back().question(moral);
  return verdict(games[index], [=] { return judge_from(games, index + 1, moral); });
}

}  // namespace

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
  return mark_size(Heaps(rules, {0}, as_stones), first, last);
}

Question mark_squares(Pile first_row, Pile last) {
  return mark_square(Heaps("any", {0, 0}, as_stones), first_row * (last + 1), last);
}

Question judge_each(std::vector<Heaps> games, Round round, const Text& moral) {
  Random(round).shuffle(games);
  return judge_from(games, 0, moral);
}

}  // namespace nimbell::learn
