#include "core/games/heaps/board.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <set>

#include "core/games/heaps/move_order.hpp"
#include "core/games/heaps/outcomes.hpp"

namespace nimbell::fimber {

Board::Board(const HeapRules& rules, const Input& input)
    : Board(rules, Position(input, rules.values())) {}

Board::Board(const HeapRules& rules, Position start)
    : normal_(std::move(start)),
      ending_(rules.ending()),
      method_(rules.method_for(piles().size())) {
  assert(method_ != Method::Splitting);
  if (method_ == Method::Search) table_.emplace(rules.moves(), piles());
  for (const Pile pile : piles()) large_piles_ += counts_as_large(pile);
}

void Board::play(Move move) {
  large_piles_ -= counts_as_large(piles()[move.pile]);
  normal_.play(move);
  large_piles_ += counts_as_large(piles()[move.pile]);
}

void Board::undo(Move move) {
  large_piles_ -= counts_as_large(piles()[move.pile]);
  normal_.undo(move);
  large_piles_ += counts_as_large(piles()[move.pile]);
}

std::uint64_t Board::winning_moves() const {
  if (!mover_wins()) return 0;
  // While two large piles remain, no move can reach the turn of misère Nim.
  if (ending_ == Ending::Normal || (method_ == Method::MisereNim && large_piles_ > 1))
    return normal_.winning_moves();
  if (method_ == Method::MisereNim) return large_piles_ == 1 ? 1 : normal_.legal_moves();
  std::uint64_t count = 0;
  for (std::size_t index = 0; index < piles().size(); ++index) count += winning_takes(index).size();
  return count;
}

std::optional<Move> Board::winning_move_after(Move move) const {
  if (!mover_wins()) return std::nullopt;
  return move_after(move, piles().size(), [&](std::size_t index) { return winning_takes(index); });
}

std::optional<Move> Board::winning_move_before(Move move) const {
  if (!mover_wins()) return std::nullopt;
  return move_before(move, piles().size(), [&](std::size_t index) { return winning_takes(index); });
}

Move Board::best_move() {
  assert(!is_over());
  if (ending_ == Ending::Normal) return normal_.best_move();
  if (const auto winning = winning_move_after({first_hopeful_pile(), 0})) return *winning;
  // The longest game leaves the most room for a slip.
  const auto longest = std::ranges::max_element(
      piles(), {}, [&](Pile pile) { return values().moves().count_up_to(pile); });
  return {static_cast<std::size_t>(longest - piles().begin()), values().moves().nth(0, *longest)};
}

std::size_t Board::first_hopeful_pile() const {
  if (method_ != Method::MisereNim || !mover_wins()) return 0;
  if (large_piles_ > 1) return normal_.first_pile_with(std::bit_floor(total()));
  return normal_.first_pile_with(large_piles_ == 1 ? ~Value{1} : Value{1});
}

bool Board::mover_wins_with(std::size_t index, Pile size) const {
  if (method_ == Method::OnePile) return lone_pile_wins(values(), ending_, size);
  if (table_) {
    std::vector<Pile> changed(piles().begin(), piles().end());
    changed[index] = size;
    return table_->mover_wins(changed);
  }
  const Pile before = piles()[index];
  const bool is_unbalanced = (total() ^ values().of(before)) != values().of(size);
  const bool has_turned = method_ == Method::MisereNim &&
                          large_piles_ + counts_as_large(size) == counts_as_large(before);
  return is_unbalanced != has_turned;
}

std::vector<Pile> Board::winning_takes(std::size_t index) const {
  const Pile pile = piles()[index];
  if (ending_ == Ending::Normal) return fimber::winning_takes(pile, total(), values());

  const MoveSet& moves = values().moves();
  const auto listed = moves.takes_up_to(pile);
  std::set<Pile> takes(listed.begin(), listed.end());
  // Of a chain's many moves, only those to these values can win.
  const Value own = values().of(pile);
  for (const Value wanted : {own ^ total(), Value{1}, Value{0}}) {
    if (moves.is_chain() && wanted < own) takes.insert(moves.nth(own - wanted - 1, pile));
  }
  std::erase_if(takes, [&](Pile take) { return !wins({index, take}); });
  return {takes.begin(), takes.end()};
}

}  // namespace nimbell::fimber
