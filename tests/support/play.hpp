// Checks of perfect play that hold for any Playable game.
#pragma once

#include "core/playground/match.hpp"

namespace nimbell::testing {

// Whether best_move() wins for `side` whatever the other side replies.
// `moves_of` lists a position's legal moves.
template <class Position, class MovesOf>
bool wins_against_every_reply(Match<Position>& match, Side side, MovesOf moves_of) {
  if (match.position().is_over()) return match.favourite() == side;
  auto moves = moves_of(match.position());
  if (match.to_move() == side) moves = {match.best_move()};
  for (const auto move : moves) {
    if (!match.play(move) || !wins_against_every_reply(match, side, moves_of)) return false;
    match.undo();
  }
  return true;
}

// Plays to the end, with best_move() for `side` and `random_move` for the other.
// Returns whether every move was legal.
template <class Position, class RandomMove>
bool play_out(Match<Position>& match, Side side, RandomMove random_move) {
  while (!match.position().is_over()) {
    if (!match.play(match.to_move() == side ? match.best_move() : random_move(match.position())))
      return false;
  }
  return true;
}

}  // namespace nimbell::testing
