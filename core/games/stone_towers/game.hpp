// Stone towers: its engine, which takes no parameters, and its record.
#pragma once

#include <array>
#include <memory>

#include "core/games/common/game_problem.hpp"
#include "core/games/stone_towers/solver.hpp"

namespace nimbell {
namespace stone_towers {

extern const Engine engine;

class TowersInstance : public Instance {
 public:
  TowersInstance(const Game& game, Input input) : Instance(game), input_(input) {}

  const Input& input() const { return input_; }

  std::string text() const override { return write(input_); }
  Report solve(Detail detail) const override;
  Result<void> pack(const Progress& progress, BitWriter& out) const override;

 private:
  Input input_;
};

Report report_on(const Game& game, const Input& input, const Outcome& outcome);
void unpack(BitReader& in, Link& link);
Json describe(const Link& link);

Json to_json(Stone move);

// Why the player to move wins or loses, in a sentence. Some stones must be left.
Text explain(Standing standing);

// Indices into generator.shapes.
enum Winner : std::uint8_t { Either, FirstWins, SecondWins };

extern const Generator generator;

// N is from half the recipe's size up to all of it, or 3 where the second player needs that to win.
Input generate(const Recipe& recipe);

// In the order of the table in problem.cpp.
extern const std::array<check::Mistake, 5> kMistakes;

std::unique_ptr<GameProblem> problem_for(const Variant& variant);

}  // namespace stone_towers

inline constexpr auto kStoneTowersExamples = std::to_array<Example>({
    {msg::example_odd_wins, "9\n"},
    {msg::example_even_wins, "8\n"},
    {msg::example_second_wins, "7\n"},
    {msg::example_one_stone, "1\n"},
    {msg::example_many_stones, "5000000\n"},
});

inline constexpr Game kStoneTowers{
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
    .examples = kStoneTowersExamples,
    .lesson = "towers",
};

namespace stone_towers {

inline constexpr std::array kMembers{&kStoneTowers};
inline constexpr Family kFamily{kMembers, problem_for};

}  // namespace stone_towers
}  // namespace nimbell
