// Each engine's way to set a recording beside its rules.
#include <utility>

#include "core/engine.hpp"
#include "core/fimber/comparison.hpp"
#include "core/halli_galli/comparison.hpp"
#include "core/problems/family.hpp"
#include "core/recording/comparison.hpp"
#include "core/stone_towers/comparison.hpp"
#include "core/text/catalogue/recording.hpp"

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
