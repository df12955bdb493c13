// The Stone game series, on piles that no table can hold.
#pragma once

#include <array>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/series/generator.hpp"
#include "core/games/heaps/series/messages.hpp"
#include "core/games/heaps/series/mistakes.hpp"

namespace nimbell {

inline constexpr auto kStoneGame5Examples = std::to_array<Example>({
    {msg::series::find_the_win, "15\n"},
    {msg::series::no_way_out, "12\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000000000000\n"},
});

inline constexpr auto kStoneGame5Mistakes =
    fimber::mistakes_named("names-swapped", "lower-case", "n-in-32-bits");

inline constexpr Game kStoneGame5{
    .id = "stone-game-5",
    .number = 9659,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game_5,
    .summary = msg::series::take_1_3_of_many,
    .rules = msg::series::rules_1_3,
    .format = msg::series::format_large_pile,
    .engine = fimber::engine,
    .parameters = "1,3",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1'000'000'000'000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame5>,
    .mistakes = kStoneGame5Mistakes,
    .examples = kStoneGame5Examples,
    .lesson = "patterns",
};

inline constexpr auto kStoneGame6Examples = std::to_array<Example>({
    {msg::series::find_the_win, "17\n"},
    {msg::series::no_way_out, "16\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000000000000\n"},
});

inline constexpr auto kStoneGame6Mistakes =
    fimber::mistakes_named("names-swapped", "misere-ending", "lower-case", "parity-only",
                           "modulus-too-small", "modulus-too-large", "n-in-32-bits");

inline constexpr Game kStoneGame6{
    .id = "stone-game-6",
    .number = 9660,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game_6,
    .summary = msg::series::take_1_3_4_of_many,
    .rules = msg::series::rules_1_3_4,
    .format = msg::series::format_large_pile,
    .engine = fimber::engine,
    .parameters = "1,3,4",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1'000'000'000'000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame6>,
    .mistakes = kStoneGame6Mistakes,
    .examples = kStoneGame6Examples,
    .lesson = "patterns",
};

inline constexpr auto kStoneGame7Examples = std::to_array<Example>({
    {msg::series::find_the_win, "18\n"},
    {msg::series::no_way_out, "17\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000000000000\n"},
});

inline constexpr auto kStoneGame7Mistakes =
    fimber::mistakes_named("names-swapped", "misere-ending", "lower-case", "parity-only",
                           "modulus-too-large", "n-in-32-bits");

inline constexpr Game kStoneGame7{
    .id = "stone-game-7",
    .number = 9661,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game_7,
    .summary = msg::series::take_powers,
    .rules = msg::series::rules_powers,
    .format = msg::series::format_large_pile,
    .engine = fimber::engine,
    .parameters = "powers:4",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1'000'000'000'000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame7>,
    .mistakes = kStoneGame7Mistakes,
    .examples = kStoneGame7Examples,
    .lesson = "patterns",
};

}  // namespace nimbell
