// Exercises on the period of one pile's wins and losses. It must hold from the empty pile on.
#pragma once

#include <string_view>

#include "web/lessons/exercises/heaps.hpp"

namespace nimbell::learn {

Question find_period(std::string_view rules);

// How far back a mark looks, and then why two equal windows go on alike.
Question prove_period(std::string_view rules);

Question judge_by_remainder(std::string_view rules, Pile pile);

}  // namespace nimbell::learn
