#include "core/games/common/one_number.hpp"
#include "core/games/stone_towers/engine.hpp"
#include "core/games/stone_towers/mistakes.hpp"

namespace nimbell::stone_towers {

std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem) {
  const auto answer = [&problem](Stone stones, check::MistakeSet mistakes) {
    return problem.answers.of(mistaken_winner({stones}, mistakes));
  };
  // A solution that has not seen the pattern counts up to the number.
  return check::examine_one_number(problem, {answer, [](Stone stones) { return 10 * stones; }});
}

}  // namespace nimbell::stone_towers
