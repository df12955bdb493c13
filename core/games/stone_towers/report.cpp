// A solved position in words and in JSON fields.
#include <cassert>

#include "core/games/stone_towers/engine.hpp"
#include "core/games/stone_towers/report.hpp"

namespace nimbell::stone_towers {
namespace {

Text parity(bool odd) {
  return odd ? msg::odd : msg::even;
}

}  // namespace

Report TowersInstance::solve(Detail detail) const {
  const Outcome outcome = stone_towers::solve(input_);
  Report made = report_on(problem(), input_, outcome);
  if (detail == Detail::Working) {
    made.working = {explain({.left = input_.stones}),
                    outcome.move ? msg::first_plan : msg::second_plan};
  }
  return made;
}

Report report_on(const Problem& problem, const Input& input, const Outcome& outcome) {
  const std::optional<Stone>& move = outcome.move;
  return {
      .game = problem.id,
      .answer = problem.answers.of(move ? Side::First : Side::Second),
      .winner = move ? Emphasis::FirstPlayer : Emphasis::SecondPlayer,
      .reason = move ? Text(msg::remainder_wins, input.stones, input.stones % 4, *move)
                     : Text(msg::remainder_loses, input.stones),
      .size = Text(msg::stones, input.stones),
      .fields = Json::object({{"move", move ? to_json(*move) : Json()}}),
  };
}

Json to_json(Stone move) {
  return Json::object({{"stone", move}});
}

Text explain(Standing standing) {
  const auto [left, fitting, needs_odd] = standing;
  assert(left > 0);
  const bool wins = mover_wins(standing);
  if (fitting == 0) {
    if (left % 2 == 0) return {msg::even_opener, left};
    return {wins ? msg::odd_opener_wins : msg::odd_opener_loses, left, (left + 1) / 2,
            parity(needs_odd)};
  }
  if (left == 1) return {wins ? msg::last_stone_wins : msg::last_stone_loses};
  if (!wins) return {fitting == 1 ? msg::forced_to_close : msg::every_stone_loses, left - 1};
  if (winning_rank(standing) == 1U) return {msg::keep_the_turn, left - 2};
  return {msg::close_the_tower, left - 1};
}

}  // namespace nimbell::stone_towers
