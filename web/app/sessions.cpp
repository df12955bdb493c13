// Each engine's session.
#include <utility>

#include "core/games/family.hpp"
#include "web/app/halli_galli_session.hpp"
#include "web/app/heaps_play.hpp"
#include "web/app/polygon_play.hpp"
#include "web/app/towers_play.hpp"

namespace nimbell::app {

std::unique_ptr<Session> make_session(const Problem& problem) {
  switch (problem.engine.family) {
    case Family::HalliGalli: return std::make_unique<HalliGalliSession>();
    case Family::Heaps:
      if (problem.parameters == fimber::kSplitting) return std::make_unique<PolygonSession>();
      return std::make_unique<HeapsSession>();
    case Family::StoneTowers: return std::make_unique<TowersSession>();
  }
  std::unreachable();
}

}  // namespace nimbell::app
