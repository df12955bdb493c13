// Inputs for tests and benchmarks.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/halli_galli/input.hpp"
#include "core/games/heaps/input.hpp"
#include "core/support/random.hpp"

namespace nimbell::testing {

// Decks as digits, top card first.
inline halli_galli::Input deal(std::string_view dos, std::string_view sus,
                               halli_galli::Step steps) {
  halli_galli::Input input{.decks = {}, .steps = steps};
  for (const char digit : dos)
    input.decks[0].push_back(static_cast<halli_galli::Card>(digit - '0'));
  for (const char digit : sus)
    input.decks[1].push_back(static_cast<halli_galli::Card>(digit - '0'));
  return input;
}

// Each card is one of `digits`, so repeating a digit there makes it common.
inline halli_galli::Input random_deal(Random& random, std::size_t size, halli_galli::Step steps,
                                      std::string_view digits = "12345") {
  std::string dos;
  std::string sus;
  while (dos.size() < size) {
    dos += digits[random.below(digits.size())];
    sus += digits[random.below(digits.size())];
  }
  return deal(dos, sus, steps);
}

// Ordinary decks, runs of sums, runs of fives, and grounds longer than a vector or a block.
inline constexpr std::array<std::string_view, 5> kCardMixes{
    "12345", "2323232325", "1455", "111111111111111111111111111145",
    "11111111111111111111111111111111111111111111111111111111111111111111111111111111111111145"};

inline fimber::Input random_piles(Random& random, std::size_t count, fimber::Pile largest) {
  fimber::Input input;
  while (input.piles.size() < count) input.piles.push_back(random.between(1, largest));
  return input;
}

// Calls `visit` with every list of `length` numbers from 1 to `largest`.
template <class Number, class Visit>
void for_each_list(std::size_t length, Number largest, Visit visit) {
  for (std::vector<Number> list(length, 1);;) {
    visit(list);
    std::size_t at = 0;
    while (at < length && list[at] == largest) list[at++] = 1;
    if (at == length) return;
    ++list[at];
  }
}

// Calls `visit` with every deal of `size` cards a side.
template <class Visit>
void for_each_deal(std::size_t size, halli_galli::Step steps, Visit visit) {
  for_each_list<halli_galli::Card>(2 * size, 5, [&](const std::vector<halli_galli::Card>& cards) {
    const auto middle = cards.begin() + static_cast<std::ptrdiff_t>(size);
    visit(halli_galli::Input{{{{cards.begin(), middle}, {middle, cards.end()}}}, steps});
  });
}

}  // namespace nimbell::testing
