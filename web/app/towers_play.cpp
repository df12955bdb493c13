#include "web/app/towers_play.hpp"

#include "core/games/stone_towers/messages.hpp"

namespace nimbell::app {

Text TowersPlay::name_of(const Instance& /*instance*/, Stone stone) {
  return {msg::towers_move, stone};
}

Text TowersPlay::prospects(const Position& position) {
  return position.mover_wins() ? Text(msg::stone_wins, position.best_move())
                               : Text(msg::no_stone_wins);
}

Text TowersPlay::ending(const Position& position) {
  const std::size_t towers = position.tower_starts().size();
  return {msg::final_count, towers, towers % 2 == 1 ? msg::odd : msg::even};
}

Text TowersPlay::objection_to(Stone stone, const Duel<Position>& duel) {
  const Position& position = duel.position();
  if (!duel.users_turn()) return msg::not_your_turn;
  if (!position.is_left(stone)) return {msg::stone_not_left, stone};
  if (!position.is_legal(stone)) return {msg::stone_too_big, stone, position.played().back()};
  return {};
}

}  // namespace nimbell::app
