#pragma once

#include "core/link/packing.hpp"

namespace nimbell::halli_galli {

extern const Packing packing;

}  // namespace nimbell::halli_galli
