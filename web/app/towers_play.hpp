// Stone towers, for DuelSession.
#pragma once

#include "core/games/stone_towers/game.hpp"
#include "core/games/stone_towers/position.hpp"
#include "web/app/duel_session.hpp"

namespace nimbell::app {

struct TowersPlay {
  using Instance = stone_towers::TowersInstance;
  using Position = stone_towers::Position;
  using Stone = stone_towers::Stone;

  static auto start(const Instance& instance, Solving& /*solving*/) {
    return [&instance] { return Position(instance.input()); };
  }
  static Report report(const Instance& instance, const Position& /*start*/) {
    return instance.solve(Detail::Fields);
  }

  static Text name_of(const Instance& instance, Stone stone);
  static Text prospects(const Position& position);
  static Text ending(const Position& position);

  static Json to_json(Stone stone) { return stone_towers::to_json(stone); }
  static PlayedMove to_played(Stone stone) { return {.amount = stone}; }
  static Stone from_played(PlayedMove move) { return move.amount; }

  // Why the user cannot play a stone now. Empty if they can.
  static Text objection_to(Stone stone, const Duel<Position>& duel);
};

using TowersSession = DuelSession<TowersPlay>;

}  // namespace nimbell::app
