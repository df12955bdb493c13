// Each engine's view.
#include <cassert>
#include <utility>

#include "core/problems/family.hpp"
#include "web/views/fimber/view.hpp"
#include "web/views/halli_galli/view.hpp"
#include "web/views/stone_towers/view.hpp"

namespace nimbell::ui {
namespace {

template <class EngineView>
std::unique_ptr<View> make(app::Workspace& workspace) {
  using Session = typename EngineView::Session;
  assert(dynamic_cast<Session*>(&workspace.session()) != nullptr);
  return std::make_unique<EngineView>(workspace, static_cast<Session&>(workspace.session()));
}

}  // namespace

std::unique_ptr<View> make_view(app::Workspace& workspace) {
  switch (workspace.problem().engine.family) {
    case Family::HalliGalli: return make<HalliGalliView>(workspace);
    case Family::Heaps: return make<FimberView>(workspace);
    case Family::StoneTowers: return make<TowersView>(workspace);
  }
  std::unreachable();
}

}  // namespace nimbell::ui
