// How many stones one move may take.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/diagnostic.hpp"

namespace nimbell::fimber {

using Pile = std::uint64_t;

inline constexpr Pile kLargestPile = 1'000'000'000'000'000'000;

class MoveSet {
 public:
  enum class Kind : std::uint8_t { Fibonacci, Any, List, Powers, OddEven, Split };

  static constexpr std::size_t kMostMoves = 64;
  static constexpr std::uint32_t kLargestMove = 10'000;

  MoveSet() = default;  // Fibonacci

  // "fibonacci" (or nothing), "any", a list such as "1,3,4" in any order, "powers:4" for 1, 4, 16,
  // …, or "odd-even": an even number that leaves a stone, or all of an odd pile.
  static Result<MoveSet> parse(std::string_view name);
  std::string name() const;

  // A move takes two stones and parts the rest in two. A Move cannot say where, so this set is for
  // Values alone.
  static MoveSet splitting();

  Kind kind() const { return kind_; }

  // The piles that one pile reaches each reach all the smaller of them. So the game is Nim, with a
  // pile's number of moves for its size.
  bool is_chain() const { return kind_ == Kind::Any || kind_ == Kind::OddEven; }

  // From some pile, or from this one.
  bool allows(Pile take) const;
  bool allows(Pile take, Pile pile) const;

  // The moves that a pile allows, smallest first. Empty for a chain, which has too many to list.
  // The first leaves out the powers that need more than 32 bits.
  std::span<const std::uint32_t> up_to(Pile pile) const;
  std::span<const Pile> takes_up_to(Pile pile) const;
  std::uint64_t count_up_to(Pile pile) const;

  // The move with `index` smaller ones before it. The index is below count_up_to(some pile), or
  // below count_up_to(pile).
  Pile nth(std::uint64_t index) const;
  Pile nth(std::uint64_t index, Pile pile) const;

  // Of a chain: the smallest pile that has this many moves.
  Pile smallest_allowing(std::uint64_t count) const;

  bool operator==(const MoveSet&) const = default;

 private:
  MoveSet(Kind kind, std::vector<Pile> takes);

  Kind kind_ = Kind::Fibonacci;
  std::vector<Pile> takes_;
  std::vector<std::uint32_t> short_takes_;
};

struct Move {
  std::size_t pile = 0;  // counts from 0
  Pile take = 0;

  auto operator<=>(const Move&) const = default;
};

}  // namespace nimbell::fimber
