// The XOR of a row of piles, and the moves that bring it to 0.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/games/heaps/input.hpp"

namespace nimbell::fimber {

struct Outcome {
  Value total = 0;           // the XOR of the piles' values
  std::optional<Move> move;  // the first winning move, by pile and then by size

  // "koosaga" if the first player wins, else "cubelover".
  std::string_view answer() const { return total != 0 ? "koosaga" : "cubelover"; }
};

// Extends `values` to the largest pile, and is O(N) beyond that in all but contrived cases.
Outcome solve(const Input& input, Values& values);

// The rest take values that reach every pile, and the piles' XOR as `total`.

// The amounts that win when taken from one pile, smallest first.
std::vector<Pile> winning_takes(Pile pile, Value total, const Values& values);

// The nearest winning move after or before a move, which need not be legal itself.
std::optional<Move> winning_move_after(Move move, std::span<const Pile> piles, Value total,
                                       const Values& values);
std::optional<Move> winning_move_before(Move move, std::span<const Pile> piles, Value total,
                                        const Values& values);

// O(N × moves).
std::uint64_t count_winning_moves(std::span<const Pile> piles, Value total, const Values& values);

}  // namespace nimbell::fimber
