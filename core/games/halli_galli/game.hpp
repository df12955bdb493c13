// The record of Halli Galli.
#pragma once

#include <array>

#include "core/games/common/game_problem.hpp"
#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/generator.hpp"
#include "core/games/halli_galli/mistakes.hpp"

namespace nimbell {

inline constexpr auto kHalliGalliExamples = std::to_array<Example>({
    {msg::example_both_bells, "8 40\n4 3\n3 2\n1 4\n2 4\n5 5\n4 2\n1 1\n3 3\n"},
    {msg::example_empty_first, "3 10\n5 2\n1 3\n1 1\n"},
    {msg::example_grounds, "4 5\n2 2\n4 3\n3 3\n1 1\n"},
    {msg::example_order, "4 12\n2 4\n1 5\n3 4\n4 5\n"},
    {.title = msg::example_long_game,
     .text = {},
     .recipe = {halli_galli::RandomDeal, 1000, 2'500'000, 1}},
});

inline constexpr Game kHalliGalli{
    .id = "halli-galli",
    .number = 20923,
    .title = msg::halli_galli,
    .summary = msg::halli_galli_summary,
    .rules = msg::halli_galli_rules,
    .format = msg::halli_galli_format,
    .engine = halli_galli::engine,
    .layout = {.header = 2, .per_item = 2},
    .known_by_layout = true,
    .bounds = {.items = 30'000, .value = 5, .steps = 2'500'000},
    .answers = {"do", "su", "dosu"},
    .seconds = 1,
    .stretches_time = false,
    .megabytes = 1024,
    .generator = halli_galli::generator,
    .mistakes = halli_galli::kMistakes,
    .examples = kHalliGalliExamples,
    .lesson = "deque",
};

namespace halli_galli {

std::unique_ptr<GameProblem> problem_for(const Variant& variant);

inline constexpr std::array kMembers{&kHalliGalli};
inline constexpr Family kFamily{kMembers, problem_for};

}  // namespace halli_galli
}  // namespace nimbell
