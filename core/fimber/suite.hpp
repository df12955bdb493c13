// The tests that a program for a heap problem must pass, sized to the problem's bounds.
#pragma once

#include <cstdint>
#include <vector>

#include "core/check/problem_examiner.hpp"
#include "core/fimber/balancer.hpp"

namespace nimbell::fimber {

// As many of the piles as the judge might send, with room left for balancing and tipping them.
Input within_bounds(std::vector<Pile> piles, const Bounds& bounds);

// In the order of their effort.
std::vector<check::Test> make_suite(check::ProblemExaminer& examiner, const Balancer& balancer,
                                    const MoveSet& moves, std::uint64_t seed);

}  // namespace nimbell::fimber
