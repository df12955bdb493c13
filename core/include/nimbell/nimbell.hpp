// The whole library. Start from nimbell::solve(), in core/games.hpp.
#pragma once

// IWYU pragma: begin_exports
#include "core/check/checker.hpp"
#include "core/games.hpp"
#include "core/games/halli_galli/replay.hpp"
#include "core/games/halli_galli/report.hpp"
#include "core/games/halli_galli/trace.hpp"
#include "core/games/heaps/position.hpp"
#include "core/games/heaps/report.hpp"
#include "core/games/heaps/rules.hpp"
#include "core/games/stone_towers/position.hpp"
#include "core/games/stone_towers/report.hpp"
#include "core/games/stone_towers/rules.hpp"
#include "core/link/link.hpp"
#include "core/playground/match.hpp"
// IWYU pragma: end_exports
