// The moves of a two-player game: history, undo and whose turn it is.
#pragma once

#include <array>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace nimbell {

enum class Side : std::uint8_t { First, Second };

constexpr Side other(Side side) {
  return side == Side::First ? Side::Second : Side::First;
}

// Which sides the user plays. Nimbell plays the rest.
enum class Seating : std::uint8_t { First, Second, Both, Watch };

constexpr std::string_view id_of(Seating seating) {
  constexpr std::array kIds{"first", "second", "both", "watch"};
  return kIds.at(static_cast<std::size_t>(seating));
}

// Turns count from 0.
constexpr Side side_of_turn(std::size_t turn) {
  return turn % 2 == 0 ? Side::First : Side::Second;
}

// A move of any game: stones from a pile, which counts from 0, one stone by its size, or the two
// corners of a line.
struct PlayedMove {
  std::uint64_t pile = 0;
  std::uint64_t amount = 0;

  bool operator==(const PlayedMove&) const = default;
};

// How far the sender had got. Each game uses the part that it has.
struct Progress {
  static constexpr std::size_t kMostMoves = 20'000;

  std::optional<std::uint64_t> step{};  // nothing for the end of the replay
  std::vector<PlayedMove> played{};
  Seating seating = Seating::First;
  bool hints = true;

  bool operator==(const Progress&) const = default;
};

// A solved game. mover_wins() also holds once the game is over, and says who won it.
template <class Position>
concept Playable = requires(Position position, typename Position::Move move) {
  { position.is_over() } -> std::same_as<bool>;
  { position.mover_wins() } -> std::same_as<bool>;
  { position.is_legal(move) } -> std::same_as<bool>;
  { position.wins(move) } -> std::same_as<bool>;
  { position.best_move() } -> std::same_as<typename Position::Move>;
  position.play(move);
  position.undo(move);
};

template <Playable Position>
class Match {
 public:
  using Move = typename Position::Move;

  struct Turn {
    Move move;
    std::optional<Move> better;  // where the move lost a win: one that would have kept it
  };

  explicit Match(Position start) : position_(std::move(start)) {}

  const Position& position() const { return position_; }
  std::span<const Turn> turns() const { return std::span(turns_).first(played_); }
  Side to_move() const { return side_of_turn(played_); }

  // Who has won, or wins from here with perfect play.
  Side favourite() const { return position_.mover_wins() ? to_move() : other(to_move()); }

  // The game must not be over.
  Move best_move() {
    assert(!position_.is_over());
    return position_.best_move();
  }

  // An illegal move changes nothing and returns false. A legal one drops what was undone.
  bool play(Move move) {
    if (!position_.is_legal(move)) return false;
    const bool lost_the_win = position_.mover_wins() && !position_.wins(move);
    turns_.resize(played_);
    turns_.push_back({move, lost_the_win ? std::optional(best_move()) : std::nullopt});
    redo();
    return true;
  }

  bool can_undo() const { return played_ > 0; }
  bool can_redo() const { return played_ < turns_.size(); }

  void undo() {
    if (can_undo()) position_.undo(turns_[--played_].move);
  }

  void redo() {
    if (can_redo()) position_.play(turns_[played_++].move);
  }

  // The moves can still be redone.
  void restart() {
    while (can_undo()) undo();
  }

 private:
  Position position_;
  std::vector<Turn> turns_;
  std::size_t played_ = 0;
};

}  // namespace nimbell
