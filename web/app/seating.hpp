// Which sides of a match the user plays, and what the players are called then.
#pragma once

#include <array>

#include "core/messages/text.hpp"
#include "core/playground/match.hpp"

namespace nimbell::app {

inline constexpr std::array kSeatings{Seating::First, Seating::Second, Seating::Both,
                                      Seating::Watch};

constexpr bool is_user(Seating seating, Side side) {
  return seating == Seating::Both ||
         seating == (side == Side::First ? Seating::First : Seating::Second);
}

constexpr Emphasis emphasis_of(Side side) {
  return side == Side::First ? Emphasis::FirstPlayer : Emphasis::SecondPlayer;
}

Text title_of(Seating seating);

// "You" and "Nimbell" where one plays the other; otherwise "First" and "Second".
Text player_name(Seating seating, Side side);
Text whose_turn(Seating seating, Side side);
Text victory(Seating seating, Side side);

}  // namespace nimbell::app
