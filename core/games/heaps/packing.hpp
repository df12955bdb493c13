#pragma once

#include "core/link/packing.hpp"

namespace nimbell::fimber {

extern const Packing packing;

}  // namespace nimbell::fimber
