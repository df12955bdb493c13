// Nim and its kin.
#pragma once

#include <array>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/series/generator.hpp"
#include "core/games/heaps/series/messages.hpp"
#include "core/games/heaps/series/mistakes.hpp"

namespace nimbell {

inline constexpr auto kNimExamples = std::to_array<Example>({
    {msg::series::find_the_win, "3\n3 5 9\n"},
    {msg::series::no_way_out, "3\n3 5 6\n"},
    {msg::series::equal_piles, "5\n7 12 7 12 2\n"},
    {msg::series::largest_game, "3\n1000000000 999999999 123456789\n"},
});

inline constexpr auto kNimMistakes =
    fimber::mistakes_named("names-swapped", "misere-ending", "sum-for-xor", "parity-of-sum");

inline constexpr Game kNim{
    .id = "nim",
    .number = 11868,
    .chapter = Chapter::ManyPiles,
    .title = msg::series::nim,
    .summary = msg::series::take_any,
    .rules = msg::series::rules_nim,
    .format = msg::series::format_nim,
    .engine = fimber::engine,
    .parameters = "any",
    .allows_variants = true,
    .layout = kCountedList,
    .bounds = {.items = 100, .value = 1'000'000'000},
    .answers = {"koosaga", "cubelover"},
    .seconds = 2,
    .megabytes = 512,
    .generator = fimber::kPilesGenerator<kNim>,
    .mistakes = kNimMistakes,
    .examples = kNimExamples,
    .lesson = "xor",
};

inline constexpr auto kNimMovesExamples = std::to_array<Example>({
    {msg::series::several_wins, "4\n5 6 12 9\n"},
    {msg::series::find_the_win, "3\n2 6 9\n"},
    {msg::series::no_way_out, "3\n2 5 7\n"},
    {msg::series::largest_game, "3\n1000 999 998\n"},
});

inline constexpr auto kNimMovesMistakes =
    fimber::mistakes_named("any-shared-bit", "missing-brackets", "empty-move", "sum-for-xor");

inline constexpr Game kNimMoves{
    .id = "nim-moves",
    .number = 16895,
    .chapter = Chapter::ManyPiles,
    .title = msg::series::nim_moves,
    .summary = msg::series::count_moves,
    .rules = msg::series::rules_nim,
    .format = msg::series::format_nim_moves,
    .engine = fimber::engine,
    .parameters = "any",
    .allows_variants = true,
    .layout = kCountedList,
    .bounds = {.items = 1000, .value = 1000},
    .answers = kCountOfWinningMoves,
    .seconds = 1,
    .megabytes = 512,
    .generator = fimber::kPilesGenerator<kNimMoves>,
    .mistakes = kNimMovesMistakes,
    .examples = kNimMovesExamples,
    .lesson = "xor",
};

inline constexpr auto kMisereNimExamples = std::to_array<Example>({
    {msg::series::find_the_win, "3\n3 4 5\n"},
    {msg::series::strategy_turns, "3\n1 1 6\n"},
    {msg::series::only_ones, "5\n1 1 1 1 1\n"},
    {msg::series::largest_game, "2\n2000000000 1999999999\n"},
});

inline constexpr auto kMisereNimMistakes =
    fimber::mistakes_named("names-swapped", "normal-ending", "xor-reversed", "ones-counted-early");

inline constexpr Game kMisereNim{
    .id = "misere-nim",
    .number = 11694,
    .chapter = Chapter::ManyPiles,
    .title = msg::series::misere_nim,
    .summary = msg::series::last_stone_loses,
    .rules = msg::series::rules_misere_nim,
    .format = msg::series::format_misere_nim,
    .engine = fimber::engine,
    .parameters = "any/misere",
    .allows_variants = true,
    .layout = kCountedList,
    .bounds = {.items = 100, .value = 2'000'000'000},
    .answers = {"koosaga", "cubelover"},
    .seconds = 1,
    .megabytes = 256,
    .generator = fimber::kPilesGenerator<kMisereNim>,
    .mistakes = kMisereNimMistakes,
    .examples = kMisereNimExamples,
    .lesson = "xor",
};

inline constexpr auto kOddEvenNimExamples = std::to_array<Example>({
    {msg::series::find_the_win, "3\n5 8 11\n"},
    {msg::series::no_way_out, "2\n7 10\n"},
    {msg::series::dead_piles, "3\n2 9 2\n"},
    {msg::series::largest_game, "2\n2147000000 2146999999\n"},
});

inline constexpr auto kOddEvenNimMistakes =
    fimber::mistakes_named("names-swapped", "xor-of-sizes", "sum-for-xor", "even-pile-emptied");

inline constexpr Game kOddEvenNim{
    .id = "odd-even-nim",
    .number = 11871,
    .chapter = Chapter::ManyPiles,
    .title = msg::series::odd_even_nim,
    .summary = msg::series::take_odd_even,
    .rules = msg::series::rules_odd_even,
    .format = msg::series::format_odd_even,
    .engine = fimber::engine,
    .parameters = "odd-even",
    .allows_variants = true,
    .layout = kCountedList,
    .bounds = {.items = 100, .value = 2'147'000'000},
    .answers = {"koosaga", "cubelover"},
    .seconds = 2,
    .megabytes = 512,
    .generator = fimber::kPilesGenerator<kOddEvenNim>,
    .mistakes = kOddEvenNimMistakes,
    .examples = kOddEvenNimExamples,
    .lesson = "grundy",
};

}  // namespace nimbell
