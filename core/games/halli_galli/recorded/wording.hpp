// A recorded game in words and pictures.
#pragma once

#include "core/games/halli_galli/recorded/first_slip.hpp"

namespace nimbell::halli_galli::recorded {

// The slip must be a real one, and neither None nor Unreadable.
recording::Difference difference_for(const Game& game, const FirstSlip& first);

// The game's decks are those of a CopiedDeal.
recording::Difference difference_for_copy(const Game& game, Player player);

// The rules' game is at the step of the last card that the program has played.
recording::Picture picture_at(const Game& game, recording::MomentIndex moment);

}  // namespace nimbell::halli_galli::recorded
