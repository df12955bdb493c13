// A match with someone in each seat: the user, or Nimbell.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/play/match.hpp"
#include "core/text/catalogue/play.hpp"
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

  // Against Nimbell, undo and redo go from one of the user's turns to the next.
  bool can_undo() const { return match_->turns().size() > (seating == Seating::Second ? 1 : 0); }

  void undo() {
    if (can_undo()) travel([&] { match_->undo(); });
  }

  void redo() {
    if (match_->can_redo()) travel([&] { match_->redo(); });
  }

  void restart() {
    match_->restart();
    thought_ = 0;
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

  // Who is to move or who has won, then what the last moves were worth, then `verdict`.
  template <class Name>
  Text sentence(Name name_of, const Text& verdict) const {
    const auto turns = match_->turns();
    std::vector<Text> parts{position().is_over() ? victory(seating, match_->favourite())
                                                 : whose_turn(seating, match_->to_move())};
    if (!turns.empty() && !is_user(seating, other(match_->to_move()))) {
      parts.emplace_back(msg::last_move, player_name(seating, other(match_->to_move())),
                         name_of(turns.back().move));
    }
    if (!hints || position().is_over()) return Text::join(std::move(parts), " ");

    const auto recent =
        turns.last(std::min<std::size_t>(turns.size(), seating == Seating::Both ? 1 : 2));
    const auto slip =
        std::ranges::find_if(recent, [](const auto& turn) { return turn.better.has_value(); });
    if (slip != recent.end()) {
      parts.emplace_back(msg::gave_away, name_of(slip->move),
                         name_of(slip->better.value_or(slip->move)));
    } else if (users_turn()) {
      parts.push_back(verdict);
    }
    return Text::join(std::move(parts), " ");
  }

  template <class ToJson>
  Json state(ToJson move_to_json) const {
    const auto side = [](Side which) { return Json(which == Side::First ? 1 : 2); };
    const bool over = position().is_over();
    return Json::object({
        {"step", match_->turns().size()},
        {"played",
         Json::array(match_->turns(), [&](const auto& turn) { return move_to_json(turn.move); })},
        {"to_move", over ? Json() : side(match_->to_move())},
        {"won_by", over ? side(match_->favourite()) : Json()},
        {"seating", id_of(seating)},
        {"hints", hints},
    });
  }

  template <class ToPlayed>
  Progress progress(ToPlayed to_played) const {
    Progress made{.seating = seating, .hints = hints};
    for (const auto& turn : match_->turns()) made.played.push_back(to_played(turn.move));
    return made;
  }

  template <class FromPlayed>
  void resume(const Progress& progress, FromPlayed from_played) {
    restart();
    for (const PlayedMove move : progress.played) match_->play(from_played(move));
    seating = progress.seating;
    hints = progress.hints;
    paused = false;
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
  }

  std::unique_ptr<Match<Position>> match_;
  float thought_ = 0;
};

}  // namespace nimbell::app
