// The solutions in models/, which a student is offered after a pass. Each is named after its
// problem's id. Unlike the textbook solutions, they are there to be read.
#pragma once

#include <span>

#include "core/support/embedded.hpp"

namespace nimbell {

// Only the page's module for groups has them.
std::span<const EmbeddedFile> model_files();

}  // namespace nimbell
