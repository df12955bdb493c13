// A match with someone in each seat: the user, or Nimbell.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/playground/match.hpp"
#include "web/app/seating.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

template <Playable Position>
class Duel {
 public:
  using Move = typename Position::Move;

  // Long enough to see one's own move land.
  static constexpr float kThinkingSeconds = 0.6F;

  // The seating and the hints outlast the position.
  void start(Position position) {
    match_ = std::make_unique<Match<Position>>(std::move(position));
    withheld_ = false;
    thought_ = 0;
  }

  const Match<Position>& match() const { return *match_; }
  const Position& position() const { return match_->position(); }
  bool users_turn() const { return !position().is_over() && is_user(seating, match_->to_move()); }

  // The user's move. Returns false if it is illegal or not their turn.
  bool play(Move move) {
    thought_ = 0;
    return users_turn() && match_->play(move);
  }

  // A move from a link, for whichever side is to move.
  void replay(Move move) { match_->play(move); }

  // The same for a move that restart() may have taken back, so that those after it can be redone.
  void retrace(Move move) { match_->can_redo() ? match_->redo() : replay(move); }

  // Against Nimbell, undo and redo go from one of the user's turns to the next.
  bool can_undo() const { return match_->turns().size() > (seating == Seating::Second ? 1 : 0); }

  bool can_redo() const { return match_->can_redo() && (hints || !withheld_); }

  void undo() {
    if (can_undo()) travel([&] { match_->undo(); });
  }

  void redo() {
    if (can_redo()) travel([&] { match_->redo(); });
  }

  void restart() {
    match_->restart();
    thought_ = 0;
    withheld_ = false;
  }

  // Restarts, and lets the moves be redone only with hints on.
  void withhold_moves() {
    restart();
    withheld_ = true;
  }

  Wake tick(float seconds) {
    if (!nimbells_turn()) return std::nullopt;
    thought_ += seconds;
    if (thought_ >= kThinkingSeconds) {
      match_->play(match_->best_move());
      thought_ = 0;
    }
    return nimbells_turn() ? Wake(kThinkingSeconds - thought_) : std::nullopt;
  }

  Seating seating = Seating::First;
  bool hints = true;
  bool paused = false;  // while the position is being edited

 private:
  bool nimbells_turn() const { return !paused && !position().is_over() && !users_turn(); }

  template <class Step>
  void travel(Step step) {
    // Nimbell would only play the move again, so stepping through its own game stops it.
    if (seating == Seating::Watch) seating = Seating::Both;
    step();
    if (!users_turn()) step();
    thought_ = 0;
    withheld_ = false;
  }

  std::unique_ptr<Match<Position>> match_;
  float thought_ = 0;
  bool withheld_ = false;
};

}  // namespace nimbell::app
