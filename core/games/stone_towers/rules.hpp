// Stone towers, written plainly.
//
// Two players share stones of sizes 1 to N and take turns. If any stone left is smaller than the
// top of some tower, the player must put such a stone on such a tower. Otherwise they start a new
// tower with any stone. When no stones are left, an odd number of towers wins for the first player.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "core/games/stone_towers/input.hpp"

namespace nimbell::stone_towers {

// A tower that does not exist yet is a new one.
struct Placement {
  Stone stone;
  std::size_t tower;
};

struct Board {
  explicit Board(const Input& input);

  std::vector<Placement> placements() const;
  Board after(Placement placement) const;

  std::set<Stone> left;
  std::vector<std::vector<Stone>> towers;  // bottom stone first
  bool first_to_move = true;
};

// The plain twin of the closed form: it tries every placement. O(3^N), so for N up to about 13.
class Search {
 public:
  bool mover_wins(const Board& board);

 private:
  // The stones left, the towers' tops and the mover are all that the rest of a game depends on.
  using Key = std::tuple<std::set<Stone>, std::set<Stone>, bool>;
  std::map<Key, bool> known_;
};

}  // namespace nimbell::stone_towers
