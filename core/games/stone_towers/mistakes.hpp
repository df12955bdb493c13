// The winner again, with the mistakes that are found in wrong programs.
#pragma once

#include <array>

#include "core/check/examiner.hpp"
#include "core/games/stone_towers/input.hpp"
#include "core/playground/match.hpp"

namespace nimbell::stone_towers {

// In the order of the table in mistakes.cpp.
extern const std::array<check::Mistake, 5> kMistakes;

// With no mistakes, the true one.
Side mistaken_winner(const Input& input, check::MistakeSet mistakes);

}  // namespace nimbell::stone_towers
