// Heap problems that no list has. Each is one record, and nothing else was written for it.
#pragma once

#include <array>

#include "core/games/list.hpp"

namespace nimbell::testing {

inline constexpr Message kPebblesTitle{"Pebbles", "조약돌"};
inline constexpr std::array kPebblesExamples{Example{kPebblesTitle, "2\n5 9\n"}};

inline constexpr Game kPebbles{
    .id = "pebbles",
    .number = 99001,
    .title = kPebblesTitle,
    .summary = kPebblesTitle,
    .rules = kPebblesTitle,
    .format = kPebblesTitle,
    .engine = fimber::engine,
    .parameters = "1,3,4",
    .layout = kCountedList,
    .bounds = {.items = 50, .value = 1'000'000'000},
    .answers = {"Ann", "Bob"},
    .seconds = 2,
    .megabytes = 128,
    .generator = fimber::generator,
    .examples = kPebblesExamples,
};

inline constexpr std::array kWithPebbles{&kHalliGalli, &kFimber, &kStoneTowers, &kPebbles};

}  // namespace nimbell::testing
