#include <gtest/gtest.h>

#include <algorithm>

#include "core/games.hpp"
#include "core/games/halli_galli/generator.hpp"
#include "core/games/halli_galli/replay.hpp"
#include "core/games/heaps/generator.hpp"
#include "core/games/list.hpp"

namespace nimbell {
namespace {

using halli_galli::Replay;

TEST(Generators, EveryShapeIsStrictAtEverySize) {
  for (const Game* game : games()) {
    const Generator& generator = game->generator;
    const Bounds& bounds = game->bounds;
    const std::uint64_t largest = game->layout.per_item == 0 ? bounds.value : bounds.items;
    for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
      for (const std::uint64_t size : {1ULL, 2ULL, 3ULL, 12ULL, 48ULL, 1ULL * largest}) {
        const std::uint64_t steps = generator.steps == nullptr ? 0 : 1 + size * 7;
        const std::string text = generator.make({shape, size, steps, size});
        EXPECT_TRUE(
            solve(text, {.game = std::string(game->id), .strict = true, .detail = Detail::Answer}))
            << game->id << ' ' << generator.shapes[shape].id << ' ' << size;
      }
    }
  }
}

TEST(Generators, WinnerShapesGiveTheirWinner) {
  for (int seed = 0; seed < 120; ++seed) {
    const auto winner = [&](std::string_view game, const char* shape) {
      const Order order{shape, std::to_string(1 + seed % (seed < 110 ? 11 : 40)), "",
                        std::to_string(seed)};
      return solve(generate(game, order).value(), {.game = std::string(game)})->winner;
    };
    for (const Game* each : games().subspan(1)) {
      const std::string_view game = each->id;
      EXPECT_EQ(winner(game, "first-wins"), Emphasis::FirstPlayer) << game << seed;
      EXPECT_EQ(winner(game, "second-wins"), Emphasis::SecondPlayer) << game << seed;
    }
  }
}

TEST(Generators, FimberShapesExerciseWhatTheyName) {
  const auto piles = [](std::size_t shape) { return fimber::generate({shape, 500, 0, 1}).piles; };
  EXPECT_EQ(std::ranges::max(piles(fimber::LargestPiles)), 3'000'000);
  EXPECT_GE(std::ranges::min(piles(fimber::LargestPiles)), 2'999'000);

  fimber::Values values;
  values.reach(3'000'000);
  for (const fimber::Pile pile : piles(fimber::HighValues)) EXPECT_GE(values.of(pile), 12);

  // A signature needs a pile with each low byte, or drawing one would never end.
  std::array<bool, 256> found{};
  for (fimber::Pile pile = 1; pile <= 3'000'000; ++pile)
    found.at(pile % 256) |= values.of(pile) >= 12;
  EXPECT_EQ(std::ranges::count(found, true), 256);
}

TEST(Generators, HalliGalliShapesExerciseWhatTheyName) {
  using namespace halli_galli;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const auto played = [&](Deal shape) { return Replay(generate({shape, 2000, 200'000, seed})); };
    EXPECT_EQ(played(NoBells).bell_after(0), std::nullopt);
    EXPECT_EQ(played(AllBells).totals().bells[Do], played(AllBells).last_step() - 1);
    EXPECT_GT(played(LongGrounds).totals().largest_pile, 400);

    const Replay last = played(LastCard);
    EXPECT_TRUE(last.outcome().ran_out() && last.card_at(last.last_step()) == kBellNumber);

    const Replay race = played(CloseRace);
    EXPECT_NEAR(race.outcome().decks[Do], 2000, 60);
    EXPECT_TRUE(race.lead_change_after(100'000));
  }
}

TEST(Generators, AnInputLeadsBackToItsRecipeUntilItIsEdited) {
  for (const std::uint64_t seed : {0ULL, 7ULL, 9'999'999'999'999'999'999ULL}) {
    for (std::size_t shape = 0; shape < halli_galli::generator.shapes.size(); ++shape) {
      halli_galli::Input input = halli_galli::generate({shape, 48, 500, seed});
      EXPECT_EQ(recipe_of(input),
                (Recipe{shape, 48, 500, shape == halli_galli::AllBells ? 0 : seed}));
      input.decks[1][45] = input.decks[1][45] % 5 + 1;
      EXPECT_EQ(recipe_of(input), std::nullopt);
    }
    for (std::size_t shape = 0; shape < fimber::generator.shapes.size(); ++shape) {
      fimber::Input input = fimber::generate({shape, 12, 0, seed});
      EXPECT_EQ(recipe_of(input), (Recipe{shape, 12, 0, seed}));
      --input.piles.back();
      EXPECT_EQ(recipe_of(input), std::nullopt);
    }
  }
}

TEST(Generators, BadOrdersAreRefused) {
  EXPECT_EQ(generate("fimber", {.shape = "no-bells"}).error().code, "unknown_shape");
  EXPECT_EQ(generate("fimber", {.size = "1000001"}).error().code, "too_large");
  EXPECT_EQ(generate("fimber", {.steps = "5"}).error().code, "bad_steps");
  EXPECT_EQ(generate("halli-galli", {.steps = "0"}).error().code, "too_small");
  EXPECT_EQ(generate("stone-towers", {.seed = "-1"}).error().code, "bad_seed");
}

}  // namespace
}  // namespace nimbell
