// The tests that a program for a heap problem must pass, sized to the problem's bounds.
#pragma once

#include <cstdint>
#include <vector>

#include "core/games/common/game_problem.hpp"
#include "core/games/heaps/balancer.hpp"

namespace nimbell::fimber {

// As many of the piles as the judge might send, with room left for balancing and tipping them.
Input within_bounds(std::vector<Pile> piles, const Bounds& bounds);

// In the order of their effort.
std::vector<check::Test> make_suite(GameProblem& owner, const Balancer& balancer,
                                    const MoveSet& moves, std::uint64_t seed);

// For rules that only a search can solve, and so small bounds. Half of it is for each winner.
std::vector<check::Test> make_searched_suite(GameProblem& owner, std::uint64_t seed);

// Every choice of two to four piles of 1 to 3 stones, where Nim's endings part.
std::vector<Input> tiny_piles();

}  // namespace nimbell::fimber
