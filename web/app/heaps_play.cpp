#include "web/app/heaps_play.hpp"

#include <span>

#include "core/games/heaps/heap_stage_messages.hpp"
#include "core/games/heaps/solution.hpp"

namespace nimbell::app {
namespace {

using Piles = std::span<const fimber::Pile>;

// Whether resizing the piles that differ is quicker than laying out all.
bool are_nearly_same(Piles before, Piles after) {
  constexpr std::size_t kMostChanges = 64;
  if (before.size() != after.size()) return false;
  std::size_t changes = 0;
  for (const fimber::Pile* old = before.data(); const fimber::Pile pile : after)
    changes += pile != *old++ ? 1 : 0;
  return changes <= kMostChanges;
}

void resize_piles(fimber::Position& row, Piles wanted) {
  const fimber::Pile* const now = row.piles().data();
  for (std::size_t index = 0; const fimber::Pile size : wanted) {
    if (now[index] != size) row.resize(index, size);
    ++index;
  }
}

}  // namespace

std::function<HeapsPlay::Position()> HeapsPlay::start(const Instance& instance, Solving& solving,
                                                      const Position* earlier) {
  // The judge's largest input needs no parts.
  constexpr std::uint32_t kSizesAtOnce = fimber::kPileSize.judge_limit;
  const Piles piles = instance.input().piles;
  const bool has_many = piles.size() > fimber::kPileCount.judge_limit;
  const std::size_t piles_at_once = fimber::kPileCount.judge_limit / (has_many ? 2 : 1);
  const auto& values = instance.rules().values();
  if (fimber::FibonacciTable* table = values->fibonacci_table()) {
    const auto largest = static_cast<std::uint32_t>(instance.largest_pile());
    table->reserve(largest);
    for (std::uint32_t size = kSizesAtOnce; size < largest; size += kSizesAtOnce)
      if (!table->reaches(size)) solving.parts.emplace_back([=] { table->extend(size); });
  }

  const bool goes_on = earlier != nullptr && &earlier->values() == values.get() &&
                       values->fibonacci_table() != nullptr &&
                       are_nearly_same(earlier->piles(), piles);
  const auto row = std::make_shared<fimber::Position>(goes_on ? earlier->under_normal_ending()
                                                              : fimber::Position({}, values));
  Piles rest = goes_on ? Piles() : piles;
  for (; rest.size() > piles_at_once; rest = rest.subspan(piles_at_once))
    solving.parts.emplace_back([=] { row->add_piles(rest.first(piles_at_once)); });
  return [&instance, row, rest, goes_on] {
    if (goes_on) {
      instance.values().reach(instance.largest_pile());
      resize_piles(*row, instance.input().piles);
    }
    row->add_piles(rest);
    return Position(instance.rules(), std::move(*row));
  };
}

Report HeapsPlay::report(const Instance& instance, const Position& start) {
  return report_on(instance.rules(), instance.input(), solution_on(start));
}

Text HeapsPlay::name_of(const Instance& instance, Move move) {
  if (instance.rules().has_one_pile()) return {msg::some_stones, move.take};
  return {msg::fimber_move, move.take, move.pile + 1};
}

Text HeapsPlay::prospects(const Position& position) {
  using enum fimber::Method;
  const std::uint64_t winning = position.winning_moves();
  if (winning == 0) return position.method() == Xor ? msg::cannot_win : msg::no_move_wins_here;
  if (position.method() == Xor) return {msg::can_win, winning};
  return {position.method() == OnePile ? msg::can_leave_a_loss : msg::some_moves_win, winning};
}

Text HeapsPlay::ending(const Position& position) {
  return position.mover_wins() ? Text(msg::last_mover_has_lost) : Text();
}

}  // namespace nimbell::app
