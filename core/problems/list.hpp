// Every problem, in the order in which users see them.
#pragma once

#include <array>

#include "core/problems/fimber.hpp"
#include "core/problems/halli_galli.hpp"
#include "core/problems/stone_towers.hpp"

namespace nimbell {

inline constexpr std::array kProblems{&kHalliGalli, &kFimber, &kStoneTowers};

}  // namespace nimbell
