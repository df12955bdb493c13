// A released path. Each game's messages are in its own folder.
#pragma once

// IWYU pragma: begin_exports
#include "core/fimber/messages.hpp"
#include "core/generate/messages.hpp"
#include "core/halli_galli/messages.hpp"
// IWYU pragma: end_exports
