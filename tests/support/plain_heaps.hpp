// Heap games by searching their moves. Nothing here knows of values, or uses the engine's moves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace nimbell::testing {

using Piles = std::vector<std::uint64_t>;
using Allows = std::function<bool(std::uint64_t take, std::uint64_t pile)>;

inline Allows one_of(const Piles& takes) {
  return [takes](std::uint64_t take, std::uint64_t) { return std::ranges::count(takes, take) > 0; };
}

inline bool any_take(std::uint64_t /*take*/, std::uint64_t /*pile*/) {
  return true;
}

inline bool odd_or_even_take(std::uint64_t take, std::uint64_t pile) {
  return take % 2 == 0 ? take < pile : take == pile;
}

class PlainSearch {
 public:
  PlainSearch(Allows allows, bool last_move_loses)
      : allows_(std::move(allows)), last_move_loses_(last_move_loses) {}

  // Each is a pile's index and a take.
  std::vector<std::pair<std::size_t, std::uint64_t>> moves(const Piles& piles, bool only_winning) {
    std::vector<std::pair<std::size_t, std::uint64_t>> found;
    for (std::size_t index = 0; index < piles.size(); ++index) {
      for (std::uint64_t take = 1; take <= piles[index]; ++take) {
        if (!allows_(take, piles[index])) continue;
        Piles after = piles;
        after[index] -= take;
        if (!only_winning || !mover_wins(std::move(after))) found.emplace_back(index, take);
      }
    }
    return found;
  }

  bool mover_wins(Piles piles) {
    std::ranges::sort(piles);
    if (const auto known = known_.find(piles); known != known_.end()) return known->second;
    const bool wins = moves(piles, false).empty() ? last_move_loses_ : !moves(piles, true).empty();
    return known_[piles] = wins;
  }

 private:
  Allows allows_;
  bool last_move_loses_;
  std::map<Piles, bool> known_;
};

// Lines in a polygon, by their geometry.
using Lines = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

inline Lines lines_allowed(std::uint64_t corners, const Lines& drawn) {
  Lines allowed;
  for (std::uint64_t from = 1; from <= corners; ++from) {
    for (std::uint64_t to = from + 1; to <= corners; ++to) {
      const auto meets = [&](const auto& line) {
        const auto [a, b] = line;
        return a == from || a == to || b == from || b == to ||
               (from < a && a < to) != (from < b && b < to);
      };
      if (std::ranges::none_of(drawn, meets)) allowed.emplace_back(from, to);
    }
  }
  return allowed;
}

inline bool drawer_wins(std::uint64_t corners, Lines drawn, std::map<Lines, bool>& known) {
  std::ranges::sort(drawn);
  if (const auto found = known.find(drawn); found != known.end()) return found->second;
  const bool wins = std::ranges::any_of(lines_allowed(corners, drawn), [&](const auto& line) {
    Lines after = drawn;
    after.push_back(line);
    return !drawer_wins(corners, std::move(after), known);
  });
  return known[drawn] = wins;
}

}  // namespace nimbell::testing
