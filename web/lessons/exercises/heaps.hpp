// A heap game in a lesson, over the engine's Board.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/games/heaps/board.hpp"
#include "web/lessons/exercises/playing.hpp"

namespace nimbell::learn {

using fimber::Pile;
using fimber::Value;
using Piles = std::vector<Pile>;

class Heaps {
 public:
  using Move = fimber::Move;
  using Drawing = std::function<Picture(const Heaps&)>;

  struct Played {
    Move move;
    Side side;
    Pile from;
  };

  // The rules are spelt as in a problem's record.
  Heaps(std::string_view rules, Piles piles, Drawing drawing);

  // The same rules, in a game that has just begun.
  Heaps with(Piles piles) const;
  Heaps drawn(Drawing drawing) const;
  Heaps begun_by(Side side) const;

  const fimber::HeapRules& rules() const { return *rules_; }
  const Piles& piles() const { return piles_; }
  Value value_of(Pile pile) const;
  Value total() const { return board().total(); }
  std::vector<Move> moves() const;

  // The last move of each side, the later one last.
  std::span<const Played> recent() const;

  Side mover() const { return mover_; }
  bool is_over() const { return board().is_over(); }
  bool mover_wins() const { return board().mover_wins(); }
  Move best_move() const { return board().best_move(); }
  Heaps after(Move move) const;
  std::size_t moves_to_show() const;

  static Text letter_of(std::size_t pile);
  Text sizes() const;
  Text name() const;
  Text name_of(Move move) const;
  Text last_move() const;
  static Text ending();

  Picture picture() const { return drawing_(*this); }
  Question question(Text words) const;

  // Adds an option for each move: a square where the picture has them, and otherwise a button.
  Question offer(Question question, const std::function<Replier(Move)>& replier_for) const;

 private:
  fimber::Board board() const { return {*rules_, fimber::Input{piles_}}; }
  Text rules_in_words() const;

  std::shared_ptr<const fimber::HeapRules> rules_;
  Piles piles_;
  Drawing drawing_;
  Side mover_ = kYou;
  std::vector<Played> played_;
};

std::string option_name(Heaps::Move move);

// For round 0, the game as it is. For each later one, other piles of 1 to `most` stones that suit.
Heaps for_round(Round round, const Heaps& game, Pile most,
                const std::function<bool(const Heaps&)>& suits);

// One that has the same winner.
Heaps for_round(Round round, const Heaps& game, Pile most);

}  // namespace nimbell::learn
