// Apart from the engines' descriptors, so that a host that checks nothing links no examiner.
#include <utility>

#include "core/games/common/game_problem.hpp"
#include "core/games/family.hpp"
#include "core/games/halli_galli/engine.hpp"
#include "core/games/heaps/engine.hpp"
#include "core/games/list.hpp"
#include "core/games/stone_towers/engine.hpp"

namespace nimbell::check {

std::unique_ptr<ProblemExaminer> examiner_of(const Problem& problem) {
  switch (problem.engine.family) {
    case Family::HalliGalli: return halli_galli::examine(problem);
    case Family::Heaps: return fimber::examine(problem);
    case Family::StoneTowers: return stone_towers::examine(problem);
  }
  std::unreachable();
}

Text title_of_mistake(std::string_view id) {
  for (const Problem* problem : kProblems) {
    for (std::size_t row = 0; row < problem->mistakes.size(); ++row) {
      if (problem->mistakes[row].id == id) return problem->mistake_title(row);
    }
  }
  return Text::literal(std::string(id));
}

}  // namespace nimbell::check
