#include "core/games/stone_towers/rules.hpp"

#include <algorithm>

namespace nimbell::stone_towers {

Board::Board(const Input& input) {
  for (Stone stone = 1; stone <= input.stones; ++stone) left.insert(stone);
}

std::vector<Placement> Board::placements() const {
  std::vector<Placement> found;
  for (const Stone stone : left) {
    for (std::size_t tower = 0; tower < towers.size(); ++tower) {
      if (stone < towers[tower].back()) found.push_back({stone, tower});
    }
  }
  if (found.empty()) {
    for (const Stone stone : left) found.push_back({stone, towers.size()});
  }
  return found;
}

Board Board::after(Placement placement) const {
  Board next = *this;
  next.left.erase(placement.stone);
  if (placement.tower == towers.size()) next.towers.emplace_back();
  next.towers[placement.tower].push_back(placement.stone);
  next.first_to_move = !first_to_move;
  return next;
}

bool Search::mover_wins(const Board& board) {
  if (board.left.empty()) return board.first_to_move == (board.towers.size() % 2 == 1);

  std::set<Stone> tops;
  for (const auto& tower : board.towers) tops.insert(tower.back());
  const Key key{board.left, tops, board.first_to_move};
  if (const auto known = known_.find(key); known != known_.end()) return known->second;

  const bool wins = std::ranges::any_of(
      board.placements(), [&](Placement placement) { return !mover_wins(board.after(placement)); });
  known_.emplace(key, wins);
  return wins;
}

}  // namespace nimbell::stone_towers
