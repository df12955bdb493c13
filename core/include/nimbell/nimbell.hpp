// The whole library. Start from nimbell::solve(), in core/games.hpp.
#pragma once

// IWYU pragma: begin_exports
#include "core/check/checker.hpp"
#include "core/fimber/game.hpp"
#include "core/fimber/position.hpp"
#include "core/fimber/rules.hpp"
#include "core/games.hpp"
#include "core/halli_galli/game.hpp"
#include "core/halli_galli/replay.hpp"
#include "core/halli_galli/trace.hpp"
#include "core/link/link.hpp"
#include "core/play/match.hpp"
#include "core/stone_towers/game.hpp"
#include "core/stone_towers/position.hpp"
#include "core/stone_towers/rules.hpp"
// IWYU pragma: end_exports
