// Each engine's way to set a recording beside its rules.
#include <utility>

#include "core/games/family.hpp"
#include "core/games/halli_galli/comparison.hpp"
#include "core/games/heaps/comparison.hpp"
#include "core/games/stone_towers/comparison.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/playground/engine.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::recording {

Comparison compare(const Problem& problem, const Evidence& evidence, const Recording& recording) {
  if (evidence.input.empty()) return {.remark = msg::recorded::unrecognised};
  switch (problem.engine.family) {
    case Family::HalliGalli: return halli_galli::compare(problem, evidence, recording);
    case Family::Heaps: return fimber::compare(problem, evidence, recording);
    case Family::StoneTowers: return stone_towers::compare(problem, evidence, recording);
  }
  std::unreachable();
}

std::vector<std::string> telling_inputs(const Problem& problem) {
  switch (problem.engine.family) {
    case Family::HalliGalli: return halli_galli::telling_inputs();
    case Family::Heaps: return fimber::telling_inputs(problem);
    case Family::StoneTowers: return stone_towers::telling_inputs();
  }
  std::unreachable();
}

}  // namespace nimbell::recording
