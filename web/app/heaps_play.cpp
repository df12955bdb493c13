#include "web/app/heaps_play.hpp"

#include "core/fimber/stage_messages.hpp"

namespace nimbell::app {

HeapsPlay::Position HeapsPlay::start(const Instance& instance) {
  return {instance.input(), instance.rules().values()};
}

Report HeapsPlay::report(const Instance& instance, const Position& start) {
  const fimber::Outcome outcome{
      start.total(), fimber::winning_move_after({}, start.piles(), start.total(), start.values())};
  return report_on(instance.problem(), instance.input(), start.values(), outcome,
                   start.winning_moves());
}

Text HeapsPlay::name_of(Move move) {
  return {msg::fimber_move, move.take, move.pile + 1};
}

Text HeapsPlay::prospects(const Position& position) {
  const std::uint64_t winning = position.winning_moves();
  return winning > 0 ? Text(msg::can_win, winning) : Text(msg::cannot_win);
}

}  // namespace nimbell::app
