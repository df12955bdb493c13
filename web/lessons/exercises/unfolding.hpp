// The exercise of unfolding a game tree, one first move at a time.
#pragma once

#include "web/lessons/exercises/stacking.hpp"

namespace nimbell::learn {

// The student is to move, and at most four stones are left.
Question unfold_tree(const Stacking& game);

}  // namespace nimbell::learn
