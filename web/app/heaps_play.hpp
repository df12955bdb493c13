// Heap games, for DuelSession.
#pragma once

#include <functional>

#include "core/games/heaps/board.hpp"
#include "core/games/heaps/engine.hpp"
#include "web/app/duel_session.hpp"

namespace nimbell::app {

struct HeapsPlay {
  using Instance = fimber::HeapsInstance;
  using Position = fimber::Board;
  using Move = fimber::Move;

  // Returns what gives the position, once the parts that it has added to `solving` are done.
  // `earlier` is the position before an edit, if any, which may save most of the work.
  static std::function<Position()> start(const Instance& instance, Solving& solving,
                                         const Position* earlier);

  // From the starting position, which has done the work already.
  static Report report(const Instance& instance, const Position& start);

  // "2 from pile 1"
  static Text name_of(const Instance& instance, Move move);

  // The hint for the player to move, and what there is to say once nobody is.
  static Text prospects(const Position& position);
  static Text ending(const Position& position);

  static Json to_json(Move move) { return fimber::to_json(move); }
  static PlayedMove to_played(Move move) { return {move.pile, move.take}; }
  static Move from_played(PlayedMove move) {
    return {static_cast<std::size_t>(move.pile), move.amount};
  }
};

using HeapsSession = DuelSession<HeapsPlay>;

}  // namespace nimbell::app
