// The tests that a program for Halli Galli must pass.
#pragma once

#include <cstdint>
#include <vector>

#include "core/games/common/game_problem.hpp"

namespace nimbell::halli_galli {

// In the order of their effort.
std::vector<check::Test> make_suite(check::ProblemExaminer& examiner, std::uint64_t seed);

}  // namespace nimbell::halli_galli
