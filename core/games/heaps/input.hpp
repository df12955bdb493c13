// The input: N, then the sizes of N piles.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/games/heaps/messages.hpp"
#include "core/games/heaps/values.hpp"
#include "core/input/reader.hpp"

namespace nimbell::fimber {

inline constexpr Field kPileCount{msg::pile_count, msg::too_few_piles, msg::too_many_piles,
                                  1'000'000, 100'000};
inline constexpr Field kPileSize{msg::pile_size, msg::pile_too_small, msg::pile_too_large,
                                 kLargestFibonacciPile, 3'000'000};

struct Input {
  std::vector<Pile> piles;

  bool operator==(const Input&) const = default;
};

// The bounds of a pile depend on the move set. The judge's apply to Fibonacci moves alone.
Field pile_field(const Values& values);

Input read(Reader& reader, const Values& values);

// 0 if there are none.
Pile largest_of(std::span<const Pile> piles);

// As the judge writes it.
std::string write(const Input& input);

}  // namespace nimbell::fimber
