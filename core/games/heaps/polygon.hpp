// The game of splitting, played on a polygon.
//
// A move joins two corners by a line, which may be a side. Lines neither cross nor share a corner,
// and whoever cannot draw loses. So the free corners form groups, each a pile of that size: a line
// uses two of one group, and parts the rest into those on either side of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/games/heaps/heap_messages.hpp"
#include "core/games/heaps/values.hpp"
#include "core/input/reader.hpp"
#include "core/messages/catalogue/reading.hpp"
#include "core/messages/json.hpp"

namespace nimbell::fimber {

using Corner = std::uint64_t;  // from 1, round the polygon

inline constexpr Pile kFewestCorners = 3;
inline constexpr Field kCorners{msg::corner_count, msg::too_few_corners, msg::above_largest,
                                kLargestPile, kLargestPile};

struct Chord {
  Corner from = 0;
  Corner to = 0;  // the higher

  auto operator<=>(const Chord&) const = default;
};

Json to_json(Chord chord);

// Free corners that can all be joined to each other.
class Group {
 public:
  struct Run {
    Corner first;
    Corner last;

    auto operator<=>(const Run&) const = default;
  };

  explicit Group(std::vector<Run> runs);

  std::span<const Run> runs() const { return runs_; }
  Pile size() const { return size_; }
  bool has(Corner corner) const;

  // From 0, and below size().
  Corner nth(Pile index) const;

  // Those strictly between the chord's ends, and those strictly beyond them.
  Group inside(Chord chord) const;
  Group outside(Chord chord) const;

 private:
  std::vector<Run> runs_;  // in order
  Pile size_ = 0;
};

// A move costs O(lines drawn), however many corners there are.
class Polygon {
 public:
  using Move = Chord;

  // The values are those of MoveSet::splitting().
  Polygon(Pile corners, std::shared_ptr<const Values> values);

  Pile corners() const { return corners_; }
  const Values& values() const { return *values_; }
  Value total() const { return total_; }

  // Each line adds one at the end, and some may be empty.
  std::span<const Group> groups() const { return groups_; }
  std::optional<std::size_t> group_of(Corner corner) const;

  bool is_over() const;
  bool mover_wins() const { return total_ != 0; }
  bool is_legal(Chord chord) const;

  // These take a legal move; undo() takes the last one played.
  bool wins(Chord chord) const;
  void play(Chord chord);
  void undo(Chord chord);

  // A winning move if there is one, or else a side of the largest group. The game must not be over.
  Chord best_move() const;

 private:
  Value change_by(Chord chord) const;

  Pile corners_;
  std::shared_ptr<const Values> values_;
  std::vector<Group> groups_;
  std::vector<std::size_t> split_groups_;  // by each line
  Value total_;
};

}  // namespace nimbell::fimber
