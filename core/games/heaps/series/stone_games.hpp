// The Stone game series, on piles of up to 1,000.
#pragma once

#include <array>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/series/generator.hpp"
#include "core/games/heaps/series/messages.hpp"
#include "core/games/heaps/series/mistakes.hpp"

namespace nimbell {

inline constexpr auto kStoneGameExamples = std::to_array<Example>({
    {msg::series::find_the_win, "11\n"},
    {msg::series::no_way_out, "8\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000\n"},
});

inline constexpr auto kStoneGameMistakes =
    fimber::mistakes_named("names-swapped", "lower-case", "base-case-missing");

inline constexpr Game kStoneGame{
    .id = "stone-game",
    .number = 9655,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game,
    .summary = msg::series::take_1_3,
    .rules = msg::series::rules_1_3,
    .format = msg::series::format_small_pile,
    .engine = fimber::engine,
    .parameters = "1,3",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame>,
    .mistakes = kStoneGameMistakes,
    .examples = kStoneGameExamples,
    .lesson = "winning",
};

inline constexpr auto kStoneGame2Examples = std::to_array<Example>({
    {msg::series::find_the_win, "10\n"},
    {msg::series::no_way_out, "9\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000\n"},
});

inline constexpr auto kStoneGame2Mistakes = fimber::mistakes_named("normal-ending", "lower-case");

inline constexpr Game kStoneGame2{
    .id = "stone-game-2",
    .number = 9656,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game_2,
    .summary = msg::series::take_1_3_misere,
    .rules = msg::series::rules_1_3_misere,
    .format = msg::series::format_small_pile,
    .engine = fimber::engine,
    .parameters = "1,3/misere",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame2>,
    .mistakes = kStoneGame2Mistakes,
    .examples = kStoneGame2Examples,
    .lesson = "patterns",
};

inline constexpr auto kStoneGame3Examples = std::to_array<Example>({
    {msg::series::find_the_win, "12\n"},
    {msg::series::no_way_out, "14\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000\n"},
});

inline constexpr auto kStoneGame3Mistakes =
    fimber::mistakes_named("names-swapped", "misere-ending", "lower-case", "parity-only",
                           "modulus-too-small", "modulus-too-large", "base-case-missing");

inline constexpr Game kStoneGame3{
    .id = "stone-game-3",
    .number = 9657,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game_3,
    .summary = msg::series::take_1_3_4,
    .rules = msg::series::rules_1_3_4,
    .format = msg::series::format_small_pile,
    .engine = fimber::engine,
    .parameters = "1,3,4",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame3>,
    .mistakes = kStoneGame3Mistakes,
    .examples = kStoneGame3Examples,
    .lesson = "patterns",
};

inline constexpr auto kStoneGame4Examples = std::to_array<Example>({
    {msg::series::find_the_win, "13\n"},
    {msg::series::no_way_out, "15\n"},
    {msg::series::smallest_game, "1\n"},
    {msg::series::largest_game, "1000\n"},
});

inline constexpr auto kStoneGame4Mistakes =
    fimber::mistakes_named("names-swapped", "normal-ending", "lower-case", "parity-only",
                           "modulus-too-small", "modulus-too-large", "base-case-missing");

inline constexpr Game kStoneGame4{
    .id = "stone-game-4",
    .number = 9658,
    .chapter = Chapter::OnePile,
    .title = msg::series::stone_game_4,
    .summary = msg::series::take_1_3_4_misere,
    .rules = msg::series::rules_1_3_4_misere,
    .format = msg::series::format_small_pile,
    .engine = fimber::engine,
    .parameters = "1,3,4/misere",
    .allows_variants = true,
    .layout = kOneNumber,
    .bounds = {.value = 1000},
    .answers = {"SK", "CY"},
    .seconds = 1,
    .megabytes = 128,
    .generator = fimber::kOnePileGenerator<kStoneGame4>,
    .mistakes = kStoneGame4Mistakes,
    .examples = kStoneGame4Examples,
    .lesson = "patterns",
};

}  // namespace nimbell
