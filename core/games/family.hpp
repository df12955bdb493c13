#pragma once

#include <cstdint>

namespace nimbell {

// The engines. Examiners, sessions and views are each chosen by a switch over these with no
// default, so an engine that one of them lacks stops the build.
enum class Family : std::uint8_t { HalliGalli, Heaps, StoneTowers };

}  // namespace nimbell
