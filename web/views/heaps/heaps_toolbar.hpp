// The toolbar of a game of piles.
#pragma once

#include "web/app/heaps_play.hpp"
#include "web/views/view.hpp"

namespace nimbell::ui {

Toolbar heaps_toolbar(Ui& ui, app::Workspace& workspace, app::HeapsSession& session);

// Nim's values are its sizes, and a misère game of several piles has none that help.
bool has_table(const fimber::HeapsInstance& instance);

}  // namespace nimbell::ui
