// A game of Stone towers in progress.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/games/stone_towers/solver.hpp"

namespace nimbell::stone_towers {

// The stones from `first` to `last`, both included.
struct Run {
  Stone first;
  Stone last;

  std::uint64_t size() const { return last - first + 1; }
  bool operator==(const Run&) const = default;
};

// Memory grows with the moves made and not with N. A move is O(runs), and a judgement O(1).
class Position {
 public:
  using Move = Stone;

  explicit Position(const Input& input);

  const Standing& standing() const { return standing_; }
  std::span<const Run> left() const { return left_; }
  std::span<const Stone> played() const { return played_; }

  // For each tower, the index in played() of its bottom stone.
  std::span<const std::size_t> tower_starts() const { return tower_starts_; }
  std::span<const Stone> tower(std::size_t index) const;

  bool is_left(Stone stone) const;
  std::uint64_t rank_of(Stone stone) const;  // how many smaller stones are left
  Stone stone_of(std::uint64_t rank) const;

  bool is_over() const { return standing_.left == 0; }
  bool mover_wins() const { return stone_towers::mover_wins(standing_); }
  bool is_legal(Stone stone) const {
    return is_left(stone) && rank_of(stone) < standing_.choices();
  }

  // These take a legal move; undo() takes the last one played.
  bool wins(Stone stone) const {
    assert(is_legal(stone));
    return !stone_towers::mover_wins(standing_.after(rank_of(stone)));
  }
  void play(Stone stone);
  void undo(Stone stone);

  // A winning stone if there is one. Otherwise one after which the smallest share of the replies
  // wins. The game must not be over.
  Stone best_move() const;

 private:
  Standing standing_;
  std::vector<Run> left_;
  std::vector<Stone> played_;
  std::vector<std::size_t> tower_starts_;
};

}  // namespace nimbell::stone_towers
