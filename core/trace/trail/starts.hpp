// Where a trail begins.
#pragma once

#include <vector>

#include "core/trace/trail/trail.hpp"

namespace nimbell::trace {

// The crash, or the statement that printed the first wrong token. If that only printed what others
// had gathered, it is the one that added the token.
std::vector<Link> starts_at_ending(const Dependences& graph, const Failure& failure);

std::vector<Link> starts_at_effect(const Dependences& graph, const Effect& effect);

}  // namespace nimbell::trace
