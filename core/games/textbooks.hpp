// The plain solutions in textbooks/, by whose speed a machine's is measured. Each is named after
// its problem's id. They are as a careful student would write them, and not tuned: making one
// faster lowers everybody's time limit.
#pragma once

#include <span>

#include "core/support/embedded.hpp"

namespace nimbell::check {

std::span<const EmbeddedFile> textbook_files();

}  // namespace nimbell::check
