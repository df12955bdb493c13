// Each engine's session.
#include <cassert>

#include "core/games/list.hpp"
#include "web/app/halli_galli_session.hpp"
#include "web/app/heaps_play.hpp"
#include "web/app/polygon_play.hpp"
#include "web/app/towers_play.hpp"

namespace nimbell::app {

std::unique_ptr<Session> make_session(const Game& game) {
  const std::string_view engine = game.engine.id;
  if (engine == halli_galli::engine.id) return std::make_unique<HalliGalliSession>();
  if (engine == stone_towers::engine.id) return std::make_unique<TowersSession>();
  assert(engine == fimber::engine.id);
  if (game.parameters == fimber::kSplitting) return std::make_unique<PolygonSession>();
  return std::make_unique<HeapsSession>();
}

}  // namespace nimbell::app
