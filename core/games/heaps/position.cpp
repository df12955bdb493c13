#include "core/games/heaps/position.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace nimbell::fimber {

Position::Position(const Input& input, std::shared_ptr<Values> values)
    : values_(std::move(values)) {
  add_piles(input.piles);
}

void Position::add_piles(std::span<const Pile> more) {
  if (more.empty()) return;
  values_->reach(largest_of(more));
  tally_all(more);

  std::size_t stretch = piles_.size() / kStretch;
  piles_.insert(piles_.end(), more.begin(), more.end());
  bits_in_stretches_.resize((piles_.size() + kStretch - 1) / kStretch);
  while (stretch < bits_in_stretches_.size()) summarise(stretch++);
}

std::uint64_t Position::winning_moves() const {
  if (total_ == 0) return 0;
  const bool nim = values_->moves().is_chain();
  const Value index = nim ? static_cast<Value>(std::bit_width(total_)) - 1 : total_;
  return static_cast<std::uint64_t>(tallies_[static_cast<std::size_t>(index)]);
}

bool Position::is_legal(Move move) const {
  return move.pile < piles_.size() && values_->moves().allows(move.take, piles_[move.pile]);
}

bool Position::wins(Move move) const {
  assert(is_legal(move));
  const Pile pile = piles_[move.pile];
  return (values_->of(pile) ^ values_->of(pile - move.take)) == total_;
}

void Position::play(Move move) {
  assert(is_legal(move));
  resize(move.pile, piles_[move.pile] - move.take);
}

void Position::undo(Move move) {
  assert(move.pile < piles_.size() && values_->moves().allows(move.take));
  resize(move.pile, piles_[move.pile] + move.take);
}

Move Position::best_move() {
  assert(!is_over());
  if (!mover_wins()) return hardest_to_answer();
  // A pile reaches every value below its own, so one whose value must fall has a winning move.
  const std::size_t index = first_pile_with(std::bit_floor(total_));
  return {index, winning_takes(piles_[index], total_, *values_).front()};
}

std::size_t Position::first_pile_with(Value bits) const {
  const auto stretch =
      std::ranges::find_if(bits_in_stretches_, [&](Value seen) { return (seen & bits) != 0; });
  assert(stretch != bits_in_stretches_.end());
  std::size_t index = static_cast<std::size_t>(stretch - bits_in_stretches_.begin()) * kStretch;
  while ((values_->of(piles_[index]) & bits) == 0) ++index;
  return index;
}

Move Position::hardest_to_answer() {
  constexpr std::size_t kPilesTried = 16;
  constexpr std::uint64_t kTakesTried = 8;

  Move best;
  double best_share = 2;
  std::size_t tried = 0;
  for (std::size_t index = 0; index < piles_.size() && tried < kPilesTried; ++index) {
    const std::uint64_t takes = std::min(values_->moves().count_up_to(piles_[index]), kTakesTried);
    tried += takes > 0 ? 1 : 0;
    for (std::uint64_t i = 0; i < takes; ++i) {
      const Move move{index, values_->moves().nth(i, piles_[index])};
      play(move);
      const double share = static_cast<double>(winning_moves()) / static_cast<double>(legal_moves_);
      undo(move);
      if (share < best_share) {
        best = move;
        best_share = share;
      }
    }
  }
  return best;
}

void Position::summarise(std::size_t stretch) {
  const auto rest = std::span(piles_).subspan(stretch * kStretch);
  Value seen = 0;
  for (const Pile pile : rest.first(std::min(kStretch, rest.size()))) seen |= values_->of(pile);
  bits_in_stretches_[stretch] = seen;
}

void Position::resize(std::size_t index, Pile size) {
  tally(std::exchange(piles_[index], size), -1);
  tally(size, +1);
  summarise(index / kStretch);
}

void Position::tally_all(std::span<const Pile> more) {
  const FibonacciTable* table = values_->fibonacci_table();
  // Sorting the piles takes a pass over the table's regions, which a few do not repay.
  if (table == nullptr || more.size() < kStretch) {
    for (const Pile pile : more) tally(pile, +1);
    return;
  }
  for (const Pile pile : more) total_ ^= values_->of(pile);
  for (std::size_t change = 0; const std::uint64_t moves : table->count_all_moves(more)) {
    tallies_[change++] += static_cast<std::int64_t>(moves);
    legal_moves_ += static_cast<std::int64_t>(moves);
  }
}

void Position::tally(Pile pile, int sign) {
  const MoveSet& moves = values_->moves();
  const Value value = values_->of(pile);
  total_ ^= value;
  legal_moves_ +=
      sign * static_cast<std::int64_t>(std::min(moves.count_up_to(pile), Pile{1} << 32));

  if (moves.is_chain()) {
    for (Value bits = value; bits != 0; bits &= bits - 1) tallies_[std::countr_zero(bits)] += sign;
  }
  for (const Pile take : moves.takes_up_to(pile)) {
    tallies_[static_cast<std::size_t>(value ^ values_->of(pile - take))] += sign;
  }
}

}  // namespace nimbell::fimber
