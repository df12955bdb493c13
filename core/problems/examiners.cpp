// Apart from the engines' descriptors, so that a host that checks nothing links no examiner.
#include <utility>

#include "core/check/problem_examiner.hpp"
#include "core/fimber/engine.hpp"
#include "core/halli_galli/engine.hpp"
#include "core/problems/family.hpp"
#include "core/stone_towers/engine.hpp"

namespace nimbell::check {

std::unique_ptr<ProblemExaminer> examiner_of(const Problem& problem) {
  switch (problem.engine.family) {
    case Family::HalliGalli: return halli_galli::examine(problem);
    case Family::Heaps: return fimber::examine(problem);
    case Family::StoneTowers: return stone_towers::examine(problem);
  }
  std::unreachable();
}

}  // namespace nimbell::check
