// Any step of a finished game, at once and in any order.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/games/halli_galli/bells.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/support/extent.hpp"

namespace nimbell::halli_galli {

using Cards = std::span<const Card>;
using Sizes = Extent<std::uint32_t>;

// The table once a step, and its bell, are done. The cards belong to the replay.
struct Moment {
  Step step = 0;
  Card card = 0;  // the one just played; 0 at the deal
  std::optional<Player> ringer;
  PerPlayer<Cards> decks;    // top card first
  PerPlayer<Cards> grounds;  // top card last
  PerPlayer<Cards> taken;    // the grounds as this step's bell found them

  std::size_t cards_taken() const { return taken[Do].size() + taken[Su].size(); }
};

struct Totals {
  PerPlayer<std::uint32_t> bells{};
  PerPlayer<std::uint32_t> cards_won{};
  std::uint32_t largest_pile = 0;  // the most cards that one bell took

  bool operator==(const Totals&) const = default;
};

// Steps run from 0, the deal, to last_step(). No function takes one beyond it.
class Replay {
 public:
  // O(N + M) time, and under two bytes a step.
  explicit Replay(const Input& input) : Replay(Streams(input)) {}

  // Only indexes a game that has been played.
  explicit Replay(Streams streams) : Replay(std::move(streams), std::numeric_limits<Step>::max()) {}

  // For indexing in parts. Nothing else may be asked until index_up_to() has reached the end.
  Replay(Streams streams, Step indexed);
  void index_up_to(Step step);

  const Outcome& outcome() const { return streams_.outcome(); }
  Step last_step() const { return outcome().steps; }
  const Totals& totals() const { return totals_; }
  std::size_t bytes() const { return streams_.bytes() + blocks_.capacity() * sizeof(Block); }

  // O(1).
  Moment at(Step step) const;
  Cursor cursor_at(Step step) const;
  std::optional<Player> ringer_at(Step step) const;
  Card card_at(Step step) const {
    assert(step >= 1 && step <= last_step());
    return streams_.of(player_of(step))[(step - 1) / 2];
  }

  // Moves a cursor one step on. O(1).
  void advance(Cursor& cursor) const;

  // The least and greatest size of each deck from `first` to `last`, both included.
  // O((last - first) / 64).
  PerPlayer<Sizes> extents(Step first, Step last) const;

  std::optional<Step> bell_after(Step step) const;
  std::optional<Step> bell_before(Step step) const;

  // The next step on which a player leads who was not the last to lead. Ties lead nobody.
  std::optional<Step> lead_change_after(Step step) const;

  // The first step on which the deck is at its smallest.
  Step lowest_point(Player player) const;

 private:
  struct Block {
    Bells bells;
    Cursor start;
    PerPlayer<Sizes> extents;  // over the block's steps and its start
  };

  Cursor index_block(Cursor cursor);

  Streams streams_;
  std::vector<Block> blocks_;
  Cursor indexed_;
  Totals totals_;
};

}  // namespace nimbell::halli_galli
