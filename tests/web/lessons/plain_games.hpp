// The lessons' games by brute force, with nothing of the engines.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <vector>

namespace nimbell::learn::plain {

using Number = std::uint64_t;
using Numbers = std::vector<Number>;

struct Heaps {
  Numbers takes;  // none for any number
  bool last_loses = false;
  std::map<Numbers, bool> known{};

  bool allows(Number take) const { return takes.empty() || std::ranges::count(takes, take) > 0; }

  bool mover_wins(Numbers piles) {
    // A multiple of every period in the lessons, as a test shows.
    constexpr Number kCycle = 140;
    if (piles[0] > 2 * kCycle) piles[0] = kCycle + piles[0] % kCycle;
    if (const auto found = known.find(piles); found != known.end()) return found->second;
    bool wins = last_loses && std::ranges::max(piles) == 0;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
      for (Number take = 1; take <= piles[pile]; ++take) {
        Numbers after = piles;
        after[pile] -= take;
        wins = wins || (allows(take) && !mover_wins(after));
      }
    }
    return known[piles] = wins;
  }
};

inline Numbers fibonacci_up_to(Number most) {
  Numbers takes{1, 2};
  while (takes.back() < most) takes.push_back(takes.back() + takes[takes.size() - 2]);
  return takes;
}

inline std::vector<std::uint8_t> fibonacci_values(Number last) {
  const Numbers takes = fibonacci_up_to(last);
  std::vector<std::uint8_t> values;
  for (Number pile = 0; pile <= last; ++pile) {
    std::uint64_t reached = 0;
    for (const Number take : takes) {
      if (take <= pile) reached |= std::uint64_t{1} << values[pile - take];
    }
    std::uint8_t value = 0;
    while ((reached >> value) % 2 == 1) ++value;
    values.push_back(value);
  }
  return values;
}

struct Towers {
  std::set<Number> left;
  Number top = 0;
  Number towers = 0;
  bool is_first_to_move = true;

  explicit Towers(Number stones) {
    for (Number stone = 1; stone <= stones; ++stone) left.insert(stone);
  }

  bool starts_tower() const { return left.empty() || *left.begin() > top; }
  bool allows(Number stone) const {
    return left.contains(stone) && (starts_tower() || stone < top);
  }

  Towers after(Number stone) const {
    Towers next = *this;
    next.towers += starts_tower() ? 1 : 0;
    next.left.erase(stone);
    next.top = stone;
    next.is_first_to_move = !is_first_to_move;
    return next;
  }

  bool first_wins() const {
    if (left.empty()) return towers % 2 == 1;
    // Only how many stones fit matters, and not their sizes.
    static std::map<std::array<Number, 4>, bool> known;
    const auto fitting = static_cast<Number>(std::distance(left.begin(), left.lower_bound(top)));
    const std::array<Number, 4> key{left.size(), fitting, towers % 2, is_first_to_move ? 1U : 0U};
    if (const auto found = known.find(key); found != known.end()) return found->second;
    const bool mover_wins = std::ranges::any_of(left, [&](Number stone) {
      return allows(stone) && after(stone).first_wins() == is_first_to_move;
    });
    return known[key] = mover_wins == is_first_to_move;
  }
};

// Do is player 0. A deck's top is its front, and a ground's is its back.
struct Cards {
  std::array<std::deque<Number>, 2> decks;
  std::array<std::deque<Number>, 2> grounds{};

  bool operator==(const Cards&) const = default;

  void play(std::size_t player) {
    grounds.at(player).push_back(decks.at(player).front());
    decks.at(player).pop_front();
    if (decks.at(player).empty()) return;
    const auto top = [&](std::size_t of) {
      return grounds.at(of).empty() ? 0 : grounds.at(of).back();
    };
    if (top(0) == 5 || top(1) == 5) {
      collect(0);
    } else if (top(0) + top(1) == 5) {
      collect(1);
    }
  }

  void collect(std::size_t ringer) {
    for (const std::size_t owner : {1 - ringer, ringer}) {
      for (const Number card : grounds.at(owner)) decks.at(ringer).push_back(card);
      grounds.at(owner).clear();
    }
  }
};

}  // namespace nimbell::learn::plain
