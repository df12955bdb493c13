// A recorded game in words and pictures.
#pragma once

#include "core/games/halli_galli/recorded/first_slip.hpp"

namespace nimbell::halli_galli::recorded {

// The slip must be a real one, and neither None nor Unreadable.
trace::Difference difference_for(const RecordedGame& game, const FirstSlip& first);

// The rules' game is at the step of the last card that the program has played.
trace::Picture picture_at(const RecordedGame& game, trace::TraceIndex trace_step);

}  // namespace nimbell::halli_galli::recorded
