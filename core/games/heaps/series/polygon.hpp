// Dawson’s Kayles, as lines in a polygon.
#pragma once

#include <array>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/series/generator.hpp"
#include "core/games/heaps/series/messages.hpp"
#include "core/games/heaps/series/mistakes.hpp"

namespace nimbell {

inline constexpr auto kPolygonExamples = std::to_array<Example>({
    {msg::series::find_the_win, "11\n"},
    {msg::series::no_way_out, "9\n"},
    {msg::series::mirror_halves, "14\n"},
    {msg::series::largest_game, "1000\n"},
});

inline constexpr auto kPolygonMistakes =
    fimber::mistakes_named("names-swapped", "no-corner-used", "one-corner-used", "sides-forbidden",
                           "sum-for-xor", "small-mex-array");

inline constexpr Game kPolygon{
    .id = "polygon",
    .number = 13034,
    .chapter = Chapter::ManyPiles,
    .title = msg::series::polygon,
    .summary = msg::series::lines_split,
    .rules = msg::series::rules_polygon,
    .format = msg::series::format_polygon,
    .engine = fimber::engine,
    .parameters = fimber::kSplitting,
    .layout = kOneNumber,
    .bounds = {.value = 1000, .least_value = 3},
    .answers = {"1", "2"},
    .seconds = 2,
    .megabytes = 512,
    .generator = fimber::kOnePileGenerator<kPolygon>,
    .mistakes = kPolygonMistakes,
    .examples = kPolygonExamples,
    .lesson = "grundy",
};

}  // namespace nimbell
