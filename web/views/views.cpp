// Each engine's view.
#include <cassert>
#include <utility>

#include "core/games/list.hpp"
#include "web/views/halli_galli/view.hpp"
#include "web/views/heaps/one_pile_view.hpp"
#include "web/views/heaps/view.hpp"
#include "web/views/polygon/view.hpp"
#include "web/views/stone_towers/view.hpp"

namespace nimbell::ui {
namespace {

template <class EngineView>
std::unique_ptr<View> make(app::Workspace& workspace) {
  using Session = typename EngineView::Session;
  assert(dynamic_cast<Session*>(&workspace.session()) != nullptr);
  return std::make_unique<EngineView>(workspace, static_cast<Session&>(workspace.session()));
}

std::unique_ptr<View> make_heaps_view(app::Workspace& workspace) {
  const Game& game = workspace.game();
  if (game.parameters == fimber::kSplitting) return make<PolygonView>(workspace);
  return game.layout.per_item == 0 ? make<OnePileView>(workspace) : make<FimberView>(workspace);
}

}  // namespace

std::unique_ptr<View> make_view(app::Workspace& workspace) {
  const std::string_view engine = workspace.game().engine.id;
  if (engine == halli_galli::engine.id) return make<HalliGalliView>(workspace);
  if (engine == stone_towers::engine.id) return make<TowersView>(workspace);
  return make_heaps_view(workspace);
}

}  // namespace nimbell::ui
