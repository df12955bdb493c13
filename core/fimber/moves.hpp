// How many stones one move may take.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/diagnostic.hpp"

namespace nimbell::fimber {

using Pile = std::uint64_t;

inline constexpr Pile kLargestPile = 1'000'000'000'000'000'000;

class MoveSet {
 public:
  enum class Kind : std::uint8_t { Fibonacci, Any, List };

  static constexpr std::size_t kMostMoves = 64;
  static constexpr std::uint32_t kLargestMove = 10'000;

  MoveSet() = default;  // Fibonacci

  // "fibonacci" (or nothing), "any", or a list such as "1,3,4" in any order.
  static Result<MoveSet> parse(std::string_view name);
  std::string name() const;

  Kind kind() const { return kind_; }
  bool allows(Pile take) const;

  // The moves that a pile allows, smallest first. Empty for Any, which has too many to list.
  std::span<const std::uint32_t> up_to(Pile pile) const;
  std::uint64_t count_up_to(Pile pile) const;

  // The move with `index` smaller ones before it. The index is below count_up_to(some pile).
  Pile nth(std::uint64_t index) const;

  bool operator==(const MoveSet&) const = default;

 private:
  Kind kind_ = Kind::Fibonacci;
  std::vector<std::uint32_t> list_;
};

struct Move {
  std::size_t pile = 0;  // counts from 0
  Pile take = 0;

  auto operator<=>(const Move&) const = default;
};

}  // namespace nimbell::fimber
