#include "core/games/heaps/solution.hpp"

namespace nimbell::fimber {

Solution solve_under(const HeapRules& rules, const Input& input, bool counts) {
  Values& values = *rules.values();
  if (rules.splits()) {
    const Value value = values.of(input.piles.front());
    return {.first_wins = value != 0, .total = value};
  }
  if (rules.ending() == Ending::Misere) return solution_on(Board(rules, input));

  const auto [total, move] = solve(input, values);
  Solution solution{.first_wins = total != 0, .total = total, .move = move};
  if (counts || rules.game().answers.is_count())
    solution.winning_moves = count_winning_moves(input.piles, total, values);
  return solution;
}

Solution solution_on(const Board& board) {
  return {.first_wins = board.mover_wins(),
          .total = board.total(),
          .move = board.winning_move_after({}),
          .winning_moves = board.winning_moves(),
          .has_turned = board.method() == Method::MisereNim && board.large_piles() == 0};
}

std::string_view answer_for(const Game& game, const Solution& solution) {
  if (game.answers.is_count()) return intern(std::to_string(solution.winning_moves.value_or(0)));
  return game.answers.of(solution.first_wins ? Side::First : Side::Second);
}

}  // namespace nimbell::fimber
