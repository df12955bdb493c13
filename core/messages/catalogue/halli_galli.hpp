// A released path. Each game's messages are in its own folder.
#pragma once

#include "core/games/halli_galli/messages.hpp"  // IWYU pragma: export
