// The whole library, as docs/api.md describes it. Start from nimbell::solve(), in core/games.hpp.
#pragma once

// IWYU pragma: begin_exports
#include "core/games.hpp"
#include "core/games/halli_galli/replay.hpp"
#include "core/games/heaps/position.hpp"
#include "core/link/link.hpp"
// IWYU pragma: end_exports
