#include "web/lessons/exercises/heap_pictures.hpp"

#include <array>
#include <utility>

#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn {
namespace {

// Every pile in a lesson has a value below 8.
constexpr std::array<Value, 3> kPlaces{4, 2, 1};

Text title_of_pile(const Heaps& game, std::size_t index, bool with_value) {
  const Pile pile = game.piles()[index];
  if (with_value) return {say::valued_pile, Heaps::letter_of(index), pile, game.value_of(pile)};
  return game.piles().size() == 1 ? Text(say::stone_count, pile)
                                  : Text(say::named_pile, Heaps::letter_of(index), pile);
}

Stones stones_of(const Heaps& game, bool with_values) {
  Stones stones;
  for (std::size_t index = 0; index < game.piles().size(); ++index)
    stones.piles.push_back({title_of_pile(game, index, with_values), game.piles()[index]});
  for (const auto& [move, side, from] : game.recent()) {
    std::vector<Side>& taken = stones.piles[move.pile].just_taken;
    taken.insert(taken.begin(), static_cast<std::size_t>(move.take), side);
  }
  return stones;
}

std::vector<Cell> digits_of(Value value, Tone tone_of_ones) {
  std::vector<Cell> cells;
  for (const Value place : kPlaces) {
    const bool is_set = (value & place) != 0;
    cells.push_back({is_set ? 1 : 0, is_set ? tone_of_ones : Tone::Plain});
  }
  return cells;
}

Grid grid_of(const Heaps& game, std::size_t known, Pile last) {
  Grid grid{say::grid_legend, {}, {}};
  for (Pile down = 0; down <= last; ++down) {
    grid.columns.emplace_back(down);
    std::vector<Cell> cells;
    for (Pile across = 0; across <= last; ++across)
      cells.push_back(down * (last + 1) + across < known ? outcome_cell(game, {down, across})
                                                         : Cell());
    grid.rows.push_back({down, std::move(cells)});
  }
  return grid;
}

Cell& square_of(Grid& grid, const Heaps& game) {
  return grid.rows[static_cast<std::size_t>(game.piles()[0])]
      .cells[static_cast<std::size_t>(game.piles()[1])];
}

void mark_as_current(Cell& cell) {
  cell.ring = Ring::Current;
  if (cell.label.empty()) cell.label = Text::literal("?");
}

}  // namespace

Picture as_stones(const Heaps& game) {
  return stones_of(game, false);
}

Picture as_stones_with_values(const Heaps& game) {
  return stones_of(game, true);
}

Grid bits_of(const Heaps& game) {
  const bool is_nim = game.rules().moves().is_chain();
  Grid grid{is_nim ? say::size_bits : say::value_bits, {kPlaces.begin(), kPlaces.end()}, {}};
  for (std::size_t index = 0; index < game.piles().size(); ++index)
    grid.rows.push_back({title_of_pile(game, index, !is_nim),
                         digits_of(game.value_of(game.piles()[index]), Tone::First)});
  if (game.recent().empty()) return grid;
  const auto& [move, side, from] = game.recent().back();
  const Value changed = game.value_of(from) ^ game.value_of(from - move.take);
  for (std::size_t column = 0; column < kPlaces.size(); ++column) {
    if ((changed & kPlaces.at(column)) != 0)
      grid.rows[move.pile].cells[column].ring = Ring::Related;
  }
  return grid;
}

Picture as_bits(const Heaps& game) {
  return bits_of(game);
}

Picture as_bits_with_xor(const Heaps& game) {
  Grid grid = bits_of(game);
  grid.rows.push_back({Text(say::xor_is, game.total()).emphasised(Emphasis::Strong),
                       digits_of(game.total(), Tone::Marked)});
  return grid;
}

Cell outcome_cell(const Heaps& game, Piles piles) {
  return game.with(std::move(piles)).mover_wins() ? Cell{say::win_mark, Tone::First}
                                                  : Cell{say::lose_mark, Tone::Second};
}

Strip strip_of(const Heaps& game, Pile last, const std::function<Cell(Pile)>& cell_of) {
  const auto index_of = [](Pile pile) { return static_cast<std::size_t>(pile); };
  Strip strip{.cells = {}, .focus = index_of(game.piles().front())};
  for (Pile pile = 0; pile <= last; ++pile) {
    strip.cells.push_back(cell_of(pile));
    strip.cells.back().caption = pile;
  }
  mark_as_current(strip.cells[strip.focus]);
  for (const auto& [move, side, from] : game.recent())
    strip.arcs.push_back({index_of(from), index_of(from - move.take), side});
  if (!strip.arcs.empty()) return strip;
  for (const Heaps::Move move : game.moves())
    strip.arcs.push_back({strip.focus, strip.focus - index_of(move.take)});
  return strip;
}

Heaps::Drawing as_strip(Pile known, Pile last) {
  return [=](const Heaps& game) -> Picture {
    return strip_of(game, last,
                    [&](Pile pile) { return pile < known ? outcome_cell(game, {pile}) : Cell(); });
  };
}

Heaps::Drawing as_grid(std::size_t known, Pile last) {
  return [=](const Heaps& game) -> Picture {
    Grid grid = grid_of(game, known, last);
    mark_as_current(square_of(grid, game));
    if (!game.recent().empty()) return grid;
    for (const Heaps::Move move : game.moves())
      square_of(grid, game.after(move)).ring = Ring::Related;
    return grid;
  };
}

Heaps::Drawing as_board(Pile last) {
  return [=](const Heaps& game) -> Picture {
    Grid grid = grid_of(game, static_cast<std::size_t>((last + 1) * (last + 1)), last);
    mark_as_current(square_of(grid, game));
    if (game.mover() != kYou) return grid;
    for (const Heaps::Move move : game.moves()) {
      Cell& square = square_of(grid, game.after(move));
      square.ring = Ring::Related;
      square.pick = option_name(move);
    }
    return grid;
  };
}

}  // namespace nimbell::learn
