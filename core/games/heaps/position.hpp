// A game of Fimber in progress.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/games/heaps/solver.hpp"

namespace nimbell::fimber {

// After the constructor, a move costs O(moves), however many piles there are.
class Position {
 public:
  using Move = fimber::Move;

  // Extends `values` to the largest pile. O(N × moves).
  Position(const Input& input, std::shared_ptr<Values> values);

  // Sets more piles after the last, so that a long row can be laid out in parts.
  void add_piles(std::span<const Pile> more);

  // Gives a pile any size that the values reach.
  void resize(std::size_t index, Pile size);

  std::span<const Pile> piles() const { return piles_; }
  const Values& values() const { return *values_; }
  Value total() const { return total_; }
  std::uint64_t winning_moves() const;

  // At most 2^32 are counted for a pile, so that the sum fits.
  std::uint64_t legal_moves() const { return static_cast<std::uint64_t>(legal_moves_); }

  bool is_over() const { return legal_moves_ == 0; }
  bool mover_wins() const { return total_ != 0; }
  bool is_legal(Move move) const;

  // These take a legal move; undo() takes the last one played.
  bool wins(Move move) const;
  void play(Move move);
  void undo(Move move);

  // A winning move if there is one. Otherwise one after which the smallest share of the replies
  // wins. The game must not be over. O(N / 256) for a win, and O(N) at worst.
  Move best_move();

  // The index of the first pile whose value has one of these bits. There must be one.
  std::size_t first_pile_with(Value bits) const;

 private:
  static constexpr std::size_t kStretch = 256;

  void summarise(std::size_t stretch);
  void tally(Pile pile, int sign);
  void tally_all(std::span<const Pile> more);
  Move hardest_to_answer();

  std::shared_ptr<Values> values_;
  std::vector<Pile> piles_;
  std::vector<Value> bits_in_stretches_;  // the OR of each kStretch piles' values
  Value total_ = 0;
  std::int64_t legal_moves_ = 0;

  // How many moves change the XOR by each amount, so those at [total_] win. A chain keeps
  // the values that have each bit instead: those with the XOR's highest bit have one win each.
  std::array<std::int64_t, 128> tallies_{};
};

}  // namespace nimbell::fimber
