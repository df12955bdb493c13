// A released path. Each game's messages are in its own folder.
#pragma once

#include "core/games/heaps/messages.hpp"  // IWYU pragma: export
