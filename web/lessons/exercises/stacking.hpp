// A game of Stone towers in a lesson, over the engine's Position. The student is the first player.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/games/stone_towers/position.hpp"
#include "web/lessons/exercises/playing.hpp"

namespace nimbell::learn {

class Stacking {
 public:
  using Move = stone_towers::Stone;
  using Drawing = std::function<Picture(const Stacking&)>;

  explicit Stacking(Move stones);

  Stacking drawn(Drawing drawing) const;

  const stone_towers::Position& position() const { return position_; }
  std::vector<Move> moves() const;
  bool starts_tower() const { return position_.standing().fitting == 0; }
  std::size_t towers() const { return position_.tower_starts().size(); }

  Side mover() const { return side_of_turn(position_.played().size()); }
  bool is_over() const { return position_.is_over(); }
  bool mover_wins() const { return position_.mover_wins(); }

  // Of the moves that are as good, the one that the lesson's plans call for.
  Move best_move() const;
  Stacking after(Move stone) const;
  std::size_t moves_to_show() const { return static_cast<std::size_t>(stones_); }

  static Text name_of(Move stone);
  Text last_move() const;
  Text ending() const;

  Picture picture() const { return drawing_(*this); }
  Question question(Text words) const;
  Question offer(Question question, const std::function<Replier(Move)>& replier_for) const;

 private:
  static Picture as_towers(const Stacking& game);

  Move stones_;
  stone_towers::Position position_;
  Drawing drawing_ = as_towers;
};

// Both ways to open a game that is lost.
Question try_both_openings(const Stacking& game);

}  // namespace nimbell::learn
