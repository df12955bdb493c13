// The input: N, the number of stones.
#pragma once

#include <cstdint>
#include <string>

#include "core/games/stone_towers/messages.hpp"
#include "core/input/reader.hpp"

namespace nimbell::stone_towers {

using Stone = std::uint64_t;

inline constexpr Field kStones{msg::stone_count, msg::too_few_stones, msg::above_largest,
                               1'000'000'000'000'000'000, 5'000'000};

struct Input {
  std::uint64_t stones = 0;

  bool operator==(const Input&) const = default;
};

inline Input read(Reader& reader) {
  return {reader.number(kStones)};
}

// As the judge writes it.
inline std::string write(const Input& input) {
  return std::to_string(input.stones) + '\n';
}

}  // namespace nimbell::stone_towers
