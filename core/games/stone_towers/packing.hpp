#pragma once

#include "core/link/packing.hpp"

namespace nimbell::stone_towers {

extern const Packing packing;

}  // namespace nimbell::stone_towers
