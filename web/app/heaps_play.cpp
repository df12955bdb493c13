#include "web/app/heaps_play.hpp"

#include "core/fimber/heap_stage_messages.hpp"
#include "core/fimber/solution.hpp"

namespace nimbell::app {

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
