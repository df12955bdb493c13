#pragma once

#include <array>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/generator.hpp"
#include "core/games/heaps/mistakes.hpp"

namespace nimbell {

inline constexpr auto kFimberExamples = std::to_array<Example>({
    {msg::example_one_winning_move, "5\n8 12 4 15 6\n"},
    {msg::example_values_cancel, "3\n5 12 7\n"},
    {msg::example_value_rises, "2\n10 7\n"},
    {msg::example_large_piles, "4\n206025 3000000 2178309 48652\n"},
    {msg::example_plain_nim, "3\n3 4 5\n", "any"},
    {msg::example_period, "2\n20 1000000000000000000\n", "2,4,7"},
});

inline constexpr Game kFimber{
    .id = "fimber",
    .number = 16877,
    .title = msg::fimber,
    .summary = msg::fimber_summary,
    .rules = msg::fimber_rules,
    .format = msg::fimber_format,
    .engine = fimber::engine,
    .parameters = "fibonacci",
    .allows_variants = true,
    .layout = kCountedList,
    .known_by_layout = true,
    .bounds = {.items = 100'000, .value = 3'000'000},
    .answers = {"koosaga", "cubelover"},
    .seconds = 0.5,
    .megabytes = 512,
    .generator = fimber::generator,
    .mistakes = fimber::kMistakes,
    .examples = kFimberExamples,
    .lesson = "fast-enough",
};

}  // namespace nimbell
