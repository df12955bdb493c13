// The fast solver.
//
// Cards leave a deck at the top and join it at the bottom, so each deck is a stream that only
// grows. The step alone says how far each stream has been read, and a ground is the stretch
// that was read since the last bell.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/games/halli_galli/rules.hpp"

namespace nimbell::halli_galli {

// With the streams, this is the whole table.
struct Cursor {
  Step step = 0;
  Step last_bell = 0;
  PerPlayer<std::uint32_t> ends{};  // the length of each stream

  std::uint32_t deck_size(Player player) const { return ends[player] - cards_played(player, step); }
  Outcome outcome() const { return {step, {deck_size(Do), deck_size(Su)}}; }
};

// Every card that each player holds in a game, in the order of play: about a byte a step.
class Streams {
 public:
  // Plays the whole game. The input must be one that read() can return. O(N + M).
  explicit Streams(const Input& input);

  // find_bells() may read beyond either end.
  const Card* of(Player player) const { return cards_.get() + start(player); }
  const Outcome& outcome() const { return outcome_; }
  std::uint32_t cards_dealt() const { return cards_dealt_; }  // to each player
  std::size_t bytes() const { return 2 * stride_; }

 private:
  static constexpr std::size_t kMargin = 64;

  std::size_t start(Player player) const { return player * stride_ + kMargin; }

  std::size_t stride_ = 0;
  std::unique_ptr<Card[]> cards_;  // NOLINT(*-avoid-c-arrays): a vector would clear it first
  std::uint32_t cards_dealt_;
  Outcome outcome_;
};

// The same outcome in O(N) memory, since it forgets the cards that have been collected.
Outcome solve(const Input& input);

}  // namespace nimbell::halli_galli
