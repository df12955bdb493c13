// The ways in which a heap game is drawn.
#pragma once

#include <cstddef>
#include <functional>

#include "web/lessons/exercises/heaps.hpp"

namespace nimbell::learn {

Picture as_stones(const Heaps& game);
Picture as_stones_with_values(const Heaps& game);

// The piles' values in binary. In Nim those are their sizes.
Grid bits_of(const Heaps& game);
Picture as_bits(const Heaps& game);
Picture as_bits_with_xor(const Heaps& game);

// Whether the player to move wins with these piles.
Cell outcome_cell(const Heaps& game, Piles piles);

// Of one pile, the sizes up to `last`. It shows the moves just made, or else those on offer.
Strip strip_of(const Heaps& game, Pile last, const std::function<Cell(Pile)>& cell_of);

// The sizes below `known` are marked as wins and losses.
Heaps::Drawing as_strip(Pile known, Pile last);

// Of two piles, the sizes up to `last`. The first `known` squares are marked, row by row.
Heaps::Drawing as_grid(std::size_t known, Pile last);

// All are marked, and those within reach can be chosen.
Heaps::Drawing as_board(Pile last);

}  // namespace nimbell::learn
