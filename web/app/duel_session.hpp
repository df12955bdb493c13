// The session of any game that the user plays against Nimbell.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "core/messages/catalogue/play.hpp"
#include "web/app/duel.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

// `Play` has what differs between games: heaps_play.hpp lists it.
template <class Play>
class DuelSession final : public Session {
 public:
  using Instance = typename Play::Instance;
  using Position = typename Play::Position;

  const Instance& instance() const { return *instance_; }
  const auto& input() const { return instance_->input(); }

  Text name_of(typename Position::Move move) const { return Play::name_of(*instance_, move); }

  Solving plan(InstancePtr instance) override {
    if (has_earlier_) set_game_aside();
    instance_ = as_kind<Instance>(std::move(instance));
    Solving solving;
    solving.finish = [this, start = start_in(solving)] {
      duel.start(start());
      has_earlier_ = true;
      Report report = Play::report(*instance_, duel.position());
      if (!duel.paused) take_game_up();
      return report;
    };
    return solving;
  }

  // The editor shows the starting position.
  void toggle_editing() {
    duel.paused = !duel.paused;
    duel.paused ? set_game_aside() : take_game_up();
  }

  void rewind() override {
    has_earlier_ = false;
    aside_ = {};
  }

  Wake tick(float seconds) override { return duel.tick(seconds); }
  void give_hints() override { duel.hints = true; }

  // Who is to move or who has won, what Nimbell has just played, and what that comes to.
  Text sentence() const override {
    const Match<Position>& match = duel.match();
    const bool over = duel.position().is_over();
    if (over && !names_winner()) return msg::no_move_at_all;
    std::vector<Text> parts{over ? victory(duel.seating, match.favourite())
                                 : whose_turn(duel.seating, match.to_move())};
    const Side last_mover = other(match.to_move());
    if (!match.turns().empty() && !is_user(duel.seating, last_mover)) {
      parts.emplace_back(msg::last_move, player_name(duel.seating, last_mover),
                         name_of(match.turns().back().move));
    }
    if (Text last = over ? Play::ending(duel.position()) : hint(); !last.empty())
      parts.push_back(std::move(last));
    return Text::join(std::move(parts), " ");
  }

  Json state() const override {
    const Match<Position>& match = duel.match();
    const auto number_of = [](Side side) { return Json(side == Side::First ? 1 : 2); };
    const auto move_of = [](const auto& turn) { return Play::to_json(turn.move); };
    const bool over = duel.position().is_over();
    return Json::object({
        {"step", match.turns().size()},
        {"played", Json::array(match.turns(), move_of)},
        {"to_move", over ? Json() : number_of(match.to_move())},
        {"won_by", names_winner() ? number_of(match.favourite()) : Json()},
        {"seating", id_of(duel.seating)},
        {"hints", duel.hints},
    });
  }

  Progress progress() const override {
    return {.played = can_take_game_up() ? aside_.played : played(),
            .seating = duel.seating,
            .hints = duel.hints};
  }

  void resume(const Progress& progress) override {
    aside_ = {};
    duel.restart();
    for (const PlayedMove move : progress.played) duel.replay(Play::from_played(move));
    duel.seating = progress.seating;
    duel.hints = progress.hints;
    duel.paused = false;
  }

  Progress concealed_progress() const override {
    Progress place = progress();
    place.hints = false;
    if (!shows_outcome()) return place;
    // From a seat where Nimbell waits, or it would play the game out again.
    return {.seating = place.seating == Seating::Both ? Seating::Both : Seating::First,
            .hints = false};
  }

  void conceal() override {
    const Seating seating = concealed_progress().seating;
    if (shows_outcome()) {
      aside_ = {};
      duel.withhold_moves();
    }
    duel.seating = seating;
    duel.hints = false;
  }

  Duel<Position> duel;

 private:
  // A game that an edit has interrupted. It goes on if the input comes out as it was.
  struct Aside {
    std::shared_ptr<const Instance> instance;
    std::vector<PlayedMove> played;
    bool is_over = false;
  };

  // The game has ended, or will by itself.
  bool shows_outcome() const {
    return duel.seating == Seating::Watch ||
           (can_take_game_up() ? aside_.is_over : duel.position().is_over());
  }

  // The winner of a game with no move is the answer itself, and so a hint.
  bool names_winner() const {
    return duel.position().is_over() && (duel.hints || !duel.match().turns().empty());
  }

  std::vector<PlayedMove> played() const {
    std::vector<PlayedMove> moves;
    for (const auto& turn : duel.match().turns()) moves.push_back(Play::to_played(turn.move));
    return moves;
  }

  void set_game_aside() {
    if (duel.match().turns().empty()) return;
    aside_ = {instance_, played(), duel.position().is_over()};
    duel.restart();
  }

  bool can_take_game_up() const {
    return aside_.instance && duel.match().turns().empty() && aside_.instance->input() == input() &&
           aside_.instance->variant() == instance_->variant();
  }

  void take_game_up() {
    if (!can_take_game_up()) return;
    for (const PlayedMove move : std::exchange(aside_, {}).played)
      duel.retrace(Play::from_played(move));
  }

  auto start_in(Solving& solving) const {
    const Position* const earlier = has_earlier_ ? &duel.position() : nullptr;
    if constexpr (requires { Play::start(*instance_, solving, earlier); }) {
      return Play::start(*instance_, solving, earlier);
    } else {
      return Play::start(*instance_, solving);
    }
  }

  // A win that the last moves gave away, or else the prospects of the user's turn.
  Text hint() const {
    if (!duel.hints) return {};
    const auto turns = duel.match().turns();
    const std::size_t recent = duel.seating == Seating::Both ? 1 : 2;
    for (const auto& [move, better] : turns.last(std::min(turns.size(), recent))) {
      if (better) return {msg::gave_away, name_of(move), name_of(*better)};
    }
    return duel.users_turn() ? Play::prospects(duel.position()) : Text();
  }

  std::shared_ptr<const Instance> instance_;
  Aside aside_;
  bool has_earlier_ = false;  // the duel's position comes from this input before an edit
};

}  // namespace nimbell::app
