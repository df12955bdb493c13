#include "core/games/heaps/answer_key.hpp"

#include <algorithm>
#include <numeric>

#include "core/games/heaps/solution.hpp"

namespace nimbell::fimber {

std::string_view AnswerKey::answer(const Input& input, check::MistakeSet mistakes) {
  const Game& game = rules_.game();
  if (mistakes == check::kNoMistakes) return answer_for(game, solve_under(rules_, input, false));
  if (game.mistakes.data() != kMistakes.data()) return series_.answer(input, mistakes);
  return game.answers.of(fimbers_.winner(input, mistakes));
}

std::uint64_t AnswerKey::effort(const Input& input) const {
  // For a size of a table under Fibonacci moves, and for one move of a search.
  constexpr std::uint64_t kStepsARow = 30;
  constexpr std::uint64_t kStepsAMove = 10;
  const MoveSet& moves = rules_.moves();
  const std::vector<Pile>& piles = input.piles;
  const Pile largest = std::ranges::max(piles);
  const std::uint64_t most_moves = moves.count_up_to(largest);
  if (is_searched()) {
    const auto times_sizes = [](std::uint64_t product, Pile pile) { return product * (pile + 1); };
    return std::accumulate(piles.begin(), piles.end(), kStepsAMove * most_moves, times_sizes);
  }
  // Where the moves are counted, the bounds let a program try them all.
  if (moves.is_chain())
    return rules_.game().answers.is_count() ? 2 * std::reduce(piles.begin(), piles.end()) : 0;
  if (moves.kind() == MoveSet::Kind::Fibonacci) return kStepsARow * largest;

  const std::optional<Period> period = rules_.values()->period();
  const bool needs_period = period && rules_.game().bounds.value > PeriodicTable::kBudget;
  const Pile rows = needs_period ? Pile{4} * (period->start + period->length) : largest;
  return std::min(rows, largest) * kStepsAMove * most_moves;
}

bool AnswerKey::judge_may_send(const Input& input) const {
  const Bounds& bounds = rules_.game().bounds;
  return !input.piles.empty() && input.piles.size() <= bounds.items &&
         std::ranges::max(input.piles) <= bounds.value && !rules_.lacks_promised_move(input);
}

}  // namespace nimbell::fimber
