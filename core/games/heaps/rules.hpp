// Fimber, written plainly.
//
// Two players take turns. A move takes a Fibonacci number of stones (1, 2, 3, 5, 8, …) from one
// pile, and whoever takes the last stone wins. Under other move sets a player may be left with
// stones but no move, and loses likewise.
//
// The value of a pile is the smallest number missing from the values that one move reaches.
// The first player wins exactly when the XOR of the piles' values is not 0.
#pragma once

#include <vector>

#include "core/games/heaps/input.hpp"

namespace nimbell::fimber {

// The plain twin of Values: the value of every pile from 0 to `largest`.
std::vector<Value> plain_values(const MoveSet& moves, Pile largest);

// The plain twin of the solver: every move that brings the XOR to 0, by pile and then by size.
std::vector<Move> plain_winning_moves(const Input& input, const MoveSet& moves);

}  // namespace nimbell::fimber
