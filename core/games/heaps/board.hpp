// Piles in play, under either ending.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/games/heaps/heap_rules.hpp"
#include "core/games/heaps/misere_table.hpp"
#include "core/games/heaps/position.hpp"

namespace nimbell::fimber {

// Its costs are those of Position, once a search has filled its table.
class Board {
 public:
  using Move = fimber::Move;

  // The rules must have vetted the input, and split no pile.
  Board(const HeapRules& rules, const Input& input);
  Board(const HeapRules& rules, Position start);

  std::span<const Pile> piles() const { return normal_.piles(); }
  const Values& values() const { return normal_.values(); }
  const Position& under_normal_ending() const { return normal_; }
  Method method() const { return method_; }
  Value total() const { return normal_.total(); }

  // Of misère Nim, which turns on them: the piles whose values are above 1.
  std::size_t large_piles() const { return large_piles_; }

  bool is_over() const { return normal_.is_over(); }
  bool is_legal(Move move) const { return normal_.is_legal(move); }
  bool mover_wins() const { return mover_wins_with(0, piles()[0]); }

  // These take a legal move; undo() takes the last one played.
  bool wins(Move move) const { return !mover_wins_with(move.pile, piles()[move.pile] - move.take); }
  void play(Move move);
  void undo(Move move);

  std::uint64_t winning_moves() const;

  // The nearest after or before a move, which need not be legal itself.
  std::optional<Move> winning_move_after(Move move) const;
  std::optional<Move> winning_move_before(Move move) const;

  // A winning move if there is one. The game must not be over.
  Move best_move();

 private:
  // No pile before it has a winning move.
  std::size_t first_hopeful_pile() const;

  // If one pile had this size.
  bool mover_wins_with(std::size_t index, Pile size) const;
  std::vector<Pile> winning_takes(std::size_t index) const;
  std::size_t counts_as_large(Pile size) const {
    return method_ == Method::MisereNim && values().of(size) > 1 ? 1 : 0;
  }

  Position normal_;
  Ending ending_;
  Method method_;
  std::size_t large_piles_ = 0;
  std::optional<MisereTable> table_;
};

}  // namespace nimbell::fimber
