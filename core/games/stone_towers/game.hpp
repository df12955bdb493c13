#pragma once

#include <array>

#include "core/games/stone_towers/engine.hpp"
#include "core/games/stone_towers/generator.hpp"
#include "core/games/stone_towers/mistakes.hpp"

namespace nimbell {

inline constexpr auto kStoneTowersExamples = std::to_array<Example>({
    {msg::example_odd_wins, "9\n"},
    {msg::example_even_wins, "8\n"},
    {msg::example_second_wins, "7\n"},
    {msg::example_one_stone, "1\n"},
    {msg::example_many_stones, "5000000\n"},
});

inline constexpr Problem kStoneTowers{
    .id = "stone-towers",
    .number = 17080,
    .title = msg::stone_towers,
    .summary = msg::stone_towers_summary,
    .rules = msg::stone_towers_rules,
    .format = msg::stone_towers_format,
    .engine = stone_towers::engine,
    .layout = kOneNumber,
    .known_by_layout = true,
    .bounds = {.value = 5'000'000},
    .answers = {"1", "2"},
    .seconds = 0.5,
    .megabytes = 512,
    .generator = stone_towers::generator,
    .mistakes = stone_towers::kMistakes,
    .mistake_title = stone_towers::mistake_title,
    .examples = kStoneTowersExamples,
    .lesson = "towers",
};

}  // namespace nimbell
