// The heap game that splits its piles, for DuelSession.
#pragma once

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/heap_stage_messages.hpp"
#include "core/games/heaps/polygon.hpp"
#include "web/app/duel_session.hpp"

namespace nimbell::app {

struct PolygonPlay {
  using Instance = fimber::HeapsInstance;
  using Position = fimber::Polygon;
  using Chord = fimber::Chord;

  static auto start(const Instance& instance, Solving& /*solving*/) {
    return [&instance] { return Position(instance.largest_pile(), instance.rules().values()); };
  }
  static Report report(const Instance& instance, const Position& /*start*/) {
    return instance.solve(Detail::Fields);
  }

  static Text name_of(Chord chord) { return {msg::chord, chord.from, chord.to}; }
  static Text name_of(const Instance& /*instance*/, Chord chord) { return name_of(chord); }
  static Text prospects(const Position& position) {
    return position.mover_wins() ? Text(msg::chord_wins, name_of(position.best_move()))
                                 : Text(msg::cannot_win);
  }
  static Text ending(const Position& /*position*/) { return {}; }

  static Json to_json(Chord chord) { return fimber::to_json(chord); }
  static PlayedMove to_played(Chord chord) { return {chord.from, chord.to}; }
  static Chord from_played(PlayedMove move) { return {move.pile, move.amount}; }
};

using PolygonSession = DuelSession<PolygonPlay>;

}  // namespace nimbell::app
