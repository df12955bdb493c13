#include "core/check/one_number.hpp"
#include "core/stone_towers/engine.hpp"
#include "core/stone_towers/mistakes.hpp"

namespace nimbell::stone_towers {

std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem) {
  return check::examine_one_number(problem, [](Stone stones, check::MistakeSet mistakes) {
    return mistaken_winner({stones}, mistakes);
  });
}

}  // namespace nimbell::stone_towers
