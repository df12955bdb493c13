// What every game promises. A new game gets these tests by being listed.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "core/games.hpp"

#include "core/link/link.hpp"
#include "core/playground/recognition.hpp"

namespace nimbell {
namespace {

class Contract : public testing::TestWithParam<const Game*> {
 protected:
  static const Game& game() { return *GetParam(); }

  // Only the three main games are recognised unasked.
  static std::string name_needed() {
    return std::ranges::count(games().first(3), &game()) > 0 ? "" : std::string(game().id);
  }

  static Options options_for(const Example& example, Detail detail = Detail::Fields) {
    return {.game = std::string(game().id), .moves = std::string(example.moves), .detail = detail};
  }
};

TEST_P(Contract, IsFoundByIdAndByProblemNumber) {
  EXPECT_EQ(find_game(game().id).value(), &game());
  EXPECT_EQ(find_game(std::to_string(game().number)).value(), &game());
  EXPECT_EQ(find_game(std::string(game().id) + "x").error().code, "unknown_game");
}

TEST_P(Contract, ExamplesAreRecognisedAndStrict) {
  ASSERT_GE(game().examples.size(), 4);
  for (const Example& example : game().examples) {
    const auto report =
        solve(game().text_of(example),
              {.game = name_needed(), .moves = std::string(example.moves), .strict = true});
    ASSERT_TRUE(report) << game().text_of(example);
    EXPECT_EQ(report->game, game().id);
    EXPECT_TRUE(report->warnings.empty());
  }
}

TEST_P(Contract, EveryDetailGivesTheSameAnswerAndWorkingIsInBothLanguages) {
  for (const Example& example : game().examples) {
    const Report brief =
        solve(game().text_of(example), options_for(example, Detail::Answer)).value();
    Report full = solve(game().text_of(example), options_for(example, Detail::Working)).value();
    EXPECT_EQ(brief.answer, full.answer);
    ASSERT_FALSE(full.working.empty());
    full.working.push_back(full.reason);
    for (const Text& line : full.working) {
      EXPECT_NE(line.in(Language::English), line.in(Language::Korean));
      EXPECT_EQ(line.in(Language::Korean).find_first_of("{}<>"), std::string::npos);
    }
  }
}

TEST_P(Contract, OneLineReadsLikeSeveral) {
  for (const Example& example : game().examples) {
    std::string line(game().text_of(example));
    std::ranges::replace(line, '\n', ' ');
    EXPECT_EQ(
        to_json(solve(line, {.game = name_needed(), .moves = std::string(example.moves)}),
                Language::English)
            .text(),
        to_json(solve(game().text_of(example), options_for(example)), Language::English).text());
  }
}

TEST_P(Contract, ANumberTooManyOrTooFewIsAnError) {
  for (const Example& example : game().examples) {
    const std::string text(game().text_of(example));
    EXPECT_EQ(solve(text + "1\n", options_for(example)).error().code, "too_many_numbers");
    const std::size_t last = text.find_last_of(" \n", text.size() - 2) + 1;
    EXPECT_FALSE(solve(text.substr(0, last), options_for(example)));
  }
}

TEST_P(Contract, MoveSetsAreRefusedWhereTheyMeanNothing) {
  EXPECT_EQ(solve(game().examples[0].text, {.game = name_needed(), .moves = "any"}).has_value(),
            game().allows_variants);
}

TEST_P(Contract, ExamplesComeBackFromTheirLinks) {
  for (const Example& example : game().examples) {
    const Link link{&game(), game().text_of(example), std::string(example.moves)};
    EXPECT_EQ(decode(encode(link).value()).value(), link);
  }
}

TEST_P(Contract, NoOtherProblemIsEverRecognised) {
  const auto source = Source::decode(game().examples[0].text);
  EXPECT_EQ(std::ranges::count(games().first(3), shaped_for(source.value(), {}, games()).value()),
            1);
}

INSTANTIATE_TEST_SUITE_P(Games, Contract, testing::ValuesIn(games().begin(), games().end()),
                         [](const auto& test) { return std::to_string(test.param->number); });

}  // namespace
}  // namespace nimbell
