// A released path. Each game's messages are in its own folder.
#pragma once

// IWYU pragma: begin_exports
#include "core/games/halli_galli/messages.hpp"
#include "core/games/heaps/messages.hpp"
#include "core/games/stone_towers/messages.hpp"
// IWYU pragma: end_exports
