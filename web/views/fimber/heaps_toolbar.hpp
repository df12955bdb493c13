// The toolbar of a game of piles.
#pragma once

#include "web/views/fimber/piles_panel.hpp"

namespace nimbell::ui {

Toolbar heaps_toolbar(Ui& ui, app::Workspace& workspace, app::HeapsSession& session,
                      PilesPanel& piles);

// Nim's values are its sizes, and a misère game of several piles has none that help.
bool has_table(const fimber::HeapsInstance& instance);

}  // namespace nimbell::ui
