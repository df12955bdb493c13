#include "core/games/stone_towers/position.hpp"

#include <algorithm>
#include <cassert>

namespace nimbell::stone_towers {
namespace {

// All ranks from 2 up are judged alike, so three judgements count every winning stone.
double winning_share(Standing standing) {
  const std::uint64_t choices = standing.choices();
  std::uint64_t winning = 0;
  for (std::uint64_t rank = 0; rank < std::min<std::uint64_t>(choices, 3); ++rank) {
    if (!mover_wins(standing.after(rank))) winning += rank == 2 ? choices - 2 : 1;
  }
  return choices == 0 ? 1 : static_cast<double>(winning) / static_cast<double>(choices);
}

}  // namespace

Position::Position(const Input& input)
    : standing_{.left = input.stones}, left_{{1, input.stones}} {}

std::span<const Stone> Position::tower(std::size_t index) const {
  const std::size_t end =
      index + 1 < tower_starts_.size() ? tower_starts_[index + 1] : played_.size();
  return played().first(end).subspan(tower_starts_[index]);
}

bool Position::is_left(Stone stone) const {
  const auto run = std::ranges::lower_bound(left_, stone, {}, &Run::last);
  return run != left_.end() && run->first <= stone;
}

std::uint64_t Position::rank_of(Stone stone) const {
  std::uint64_t rank = 0;
  for (const Run& run : left_) {
    if (run.first >= stone) break;
    rank += std::min(run.last + 1, stone) - run.first;
  }
  return rank;
}

Stone Position::stone_of(std::uint64_t rank) const {
  assert(rank < standing_.left);
  auto run = left_.begin();
  for (; rank >= run->size(); ++run) rank -= run->size();
  return run->first + rank;
}

void Position::play(Stone stone) {
  assert(is_legal(stone));
  if (standing_.fitting == 0) tower_starts_.push_back(played_.size());
  played_.push_back(stone);
  standing_ = standing_.after(rank_of(stone));

  auto run = std::ranges::lower_bound(left_, stone, {}, &Run::last);
  const Run whole = *run;
  run = left_.erase(run);
  if (stone < whole.last) run = left_.insert(run, {stone + 1, whole.last});
  if (stone > whole.first) left_.insert(run, {whole.first, stone - 1});
}

void Position::undo(Stone stone) {
  assert(!played_.empty() && played_.back() == stone);
  Run joined{stone, stone};
  auto next = std::ranges::lower_bound(left_, stone, {}, &Run::last);
  if (next != left_.end() && next->first == stone + 1) {
    joined.last = next->last;
    next = left_.erase(next);
  }
  if (next != left_.begin() && std::prev(next)->last == stone - 1) {
    joined.first = std::prev(next)->first;
    next = left_.erase(std::prev(next));
  }
  left_.insert(next, joined);

  played_.pop_back();
  const bool opened = tower_starts_.back() == played_.size();
  if (opened) tower_starts_.pop_back();
  standing_ = {standing_.left + 1, opened ? 0 : rank_of(played_.back()),
               opened == standing_.needs_odd};
}

Stone Position::best_move() const {
  assert(!is_over());
  if (const auto rank = winning_rank(standing_)) return stone_of(*rank);

  const std::uint64_t largest = standing_.choices() - 1;
  const std::uint64_t rank = std::ranges::min(
      {std::uint64_t{0}, std::min<std::uint64_t>(1, largest), std::min<std::uint64_t>(2, largest),
       largest},
      {}, [&](std::uint64_t candidate) { return winning_share(standing_.after(candidate)); });
  return stone_of(rank);
}

}  // namespace nimbell::stone_towers
