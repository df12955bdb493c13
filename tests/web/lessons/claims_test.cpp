// What the lessons' fixed texts say, each against the engines.
#include <gtest/gtest.h>

#include <bit>

#include "core/games.hpp"
#include "core/games/list.hpp"
#include "tests/web/lessons/reading.hpp"
#include "web/lessons/course.hpp"
#include "web/lessons/exercises/exercises.hpp"
#include "web/lessons/exercises/heap_pictures.hpp"
#include "web/lessons/exercises/stacking.hpp"

namespace nimbell::learn {
namespace {

// Fails if the text has changed, so that no claim goes on being tested after it is gone.
void expect_said(std::string_view place, std::string_view words) {
  Course course;
  ASSERT_TRUE(course.open(place));
  EXPECT_TRUE(english(course.sentence()).contains(words)) << place << ": " << words;
}

Heaps heap_game(std::string_view rules, Piles piles) {
  return {rules, std::move(piles), as_stones};
}

void for_three_piles(Pile most, const std::function<void(const Piles&)>& visit) {
  const Pile sizes = most + 1;
  for (Pile code = 0; code < sizes * sizes * sizes; ++code)
    visit({code % sizes, code / sizes % sizes, code / sizes / sizes});
}

bool has_move(const Heaps& game, const std::function<bool(const Heaps&)>& leads_to) {
  return std::ranges::any_of(game.moves(),
                             [&](Heaps::Move move) { return leads_to(game.after(move)); });
}

TEST(Claims, APositionWinsIfSomeMoveLeadsToALosingOne) {
  expect_said("winning/end", "A position wins if some move leads to a losing one");
  expect_said("winning/mark", "0 is a loss");
  for (const auto* rules : {"1,2", "1,3", "1,2,3", "1,4", "1,2,4", "1,2,5"}) {
    for (Pile pile = 0; pile < 30; ++pile) {
      const Heaps game = heap_game(rules, {pile});
      EXPECT_EQ(game.mover_wins(), has_move(game, std::not_fn(&Heaps::mover_wins)));
    }
  }
}

TEST(Claims, ARepeatedWindowGoesOnForEver) {
  expect_said("patterns/window", "Once a whole window comes back, so must all that follows");
  for (const auto& [rules, period] : {std::pair{"1,3,4", 7U}, {"1,4", 5U}, {"1,2,3", 4U}}) {
    const Heaps game = heap_game(rules, {0});
    plain::Heaps brute{numbers_in(std::regex_replace(rules, std::regex(","), " "))};
    for (Pile pile = 0; pile < 270; ++pile) {
      EXPECT_EQ(brute.mover_wins({pile}), brute.mover_wins({pile + period}));
      EXPECT_EQ(brute.mover_wins({pile}), game.with({pile}).mover_wins());
    }
  }
  expect_said("patterns/huge", "A trillion stones");
  expect_said("patterns/huge", "a pile of 1,000,000,000,000.");
}

TEST(Claims, WhereTheLastStoneLosesZeroWinsAndTheMarksAreNotSwapped) {
  expect_said("patterns/last-loses", "0 is now a win");
  expect_said("patterns/end", "swapping the marks can go wrong");
  EXPECT_TRUE(heap_game("1,3,4/misere", {0}).mover_wins());
  EXPECT_EQ(heap_game("1,3,4/misere", {4}).mover_wins(), heap_game("1,3,4", {4}).mover_wins());
}

TEST(Claims, TwoPilesLoseExactlyWhenEqual) {
  expect_said("two-piles/end", "Two equal piles are a loss");
  expect_said("two-piles/diagonal", "The losing squares form a diagonal");
  for (Pile a = 0; a < 25; ++a) {
    for (Pile b = 0; b < 25; ++b) EXPECT_EQ(heap_game("any", {a, b}).mover_wins(), a != b);
  }
}

TEST(Claims, NoMoveKeepsAZeroXorAndOneWithTheHighestBitRestoresIt) {
  expect_said("xor/digits", "6 is 4 + 2, or 110");
  EXPECT_TRUE(english(in_words(as_bits(heap_game("any", {6})))).contains("1, 1, 0"));
  expect_said("xor/restore", "Some pile has a 1 in that column too");
  expect_said("xor/end", "the positions with an XOR of 0 are exactly the losing ones");
  for_three_piles(7, [](const Piles& piles) {
    const Heaps game = heap_game("any", piles);
    const Pile total = piles[0] ^ piles[1] ^ piles[2];
    EXPECT_EQ(game.mover_wins(), total != 0);
    EXPECT_EQ(has_move(game, [](const Heaps& after) { return after.total() == 0; }), total != 0);
    for (const Pile pile : piles)
      EXPECT_EQ((pile ^ total) < pile, (pile & std::bit_floor(total)) != 0);
  });
}

TEST(Claims, APileOfValueGPlaysLikeANimPileOfG) {
  expect_said("grundy/smaller", "each number below it is reached by some move");
  expect_said("grundy/nim-pile", "Up to 3 stones, B is an ordinary Nim pile");
  expect_said("fast-enough/play", "4, 5, 6 and 7 have 0, 1, 2 and 3 again");
  expect_said("fast-enough/add", "You lose if it is 0");
  const Heaps game = heap_game("fibonacci", {0});
  expect_said("grundy/why", "Each pile below would be a win by itself");
  for (Pile pile = 1; pile <= 3; ++pile) EXPECT_TRUE(game.with({pile}).mover_wins());
  expect_said("grundy/mex", "its value is 0");
  for (Pile pile = 0; pile < 8; ++pile) EXPECT_EQ(game.value_of(pile), pile % 4);
  for (Pile pile = 0; pile <= 3; ++pile) EXPECT_EQ(game.with({pile}).moves().size(), pile);
  for (Pile pile = 0; pile < 200; ++pile) {
    for (Value value = 0; value <= game.value_of(pile); ++value) {
      const auto has_value = [&](const Heaps& after) { return after.total() == value; };
      EXPECT_EQ(has_move(game.with({pile}), has_value), value < game.value_of(pile));
    }
  }
  plain::Heaps brute{plain::fibonacci_up_to(12)};
  for_three_piles(9, [&](const Piles& piles) {
    EXPECT_EQ(brute.mover_wins({piles.begin(), piles.end()}), game.with(piles).total() != 0);
  });
}

TEST(Claims, SixteenFlagsAreJustEnoughAndAllThreeWaysGiveTheEnginesTable) {
  expect_said("fast-enough/largest", "up to 3,000,000 stones");
  expect_said("fast-enough/end", "No value in the problem is above 15");
  expect_said("fast-enough/race", "all give the same table");
  EXPECT_EQ(kFimber.bounds.value, 3'000'000);
  fimber::Values values;
  values.reach(kFimber.bounds.value);
  EXPECT_EQ(values.extent(0, kFimber.bounds.value).high, 15);
  for (const Way way : {Way::Set, Way::Flags, Way::Mask}) {
    std::vector<std::uint8_t> table;
    for (const std::uint32_t last : {999U, 20'000U}) extend_table(way, table, last);
    ASSERT_EQ(table.size(), 20'001);
    for (Pile pile = 0; pile < table.size(); ++pile) ASSERT_EQ(table[pile], values.of(pile));
  }
}

// Both sides follow the plan of the second smallest stone, until this many are left.
Stacking by_the_plan(Stacking game, std::uint64_t left) {
  while (game.position().standing().left > left) {
    game = game.after(game.moves().at(1));
    EXPECT_EQ(game.moves().size(), 1);
    game = game.after(game.moves().front());
  }
  return game;
}

std::size_t towers_after(const Stacking& game, std::size_t choice) {
  const Stacking moved = game.after(game.moves().at(choice));
  return moved.is_over() ? moved.towers() : towers_after(moved, 0);
}

TEST(Claims, ThePlanWinsUnlessThreeAreLeftOverFromFours) {
  expect_said("towers/five", "Only the smallest fits on it, so Nimbell has no choice");
  expect_said("towers/six", "The larger then makes one more tower, and the smaller makes two");
  expect_said("towers/seven", "With 3, 7, 11, … stones, the plan gives an even number of towers");
  expect_said("towers/end", "loses exactly when N divided by 4 leaves 3");
  for (Stacking::Move stones = 1; stones <= 24; ++stones) {
    EXPECT_EQ(Stacking(stones).mover_wins(), stones % 4 != 3);
    EXPECT_EQ(plain::Towers(stones).first_wins(), stones % 4 != 3);
    const Stacking near_end = by_the_plan(Stacking(stones), 2 - stones % 2);
    if (stones % 2 == 1) {
      EXPECT_EQ(towers_after(near_end, 0) % 2 == 1, stones % 4 == 1);
    } else {
      EXPECT_EQ(towers_after(near_end, 1), near_end.towers() + 1);
      EXPECT_EQ(towers_after(near_end, 0), near_end.towers() + 2);
    }
  }
}

TEST(Claims, BothCasesOfALostGameOfTowersGoAsTheirCommentsSay) {
  for (const Stacking::Move stones : {3U, 7U, 11U}) {
    for (const Option& option : options_of(try_both_openings(Stacking(stones)))) {
      const Reply reply = option.reply();
      const std::string answer = english(reply.playout.at(1).words);
      const bool closes =
          english(reply.words).contains("closes your tower with the smallest stone");
      EXPECT_EQ(closes, option.name != "stone-1");
      EXPECT_EQ(answer == "Nimbell put stone 1 on top.", closes);
      EXPECT_EQ(answer.starts_with("Nimbell started a tower"), !closes);
      EXPECT_EQ(number_in(english(reply.playout.back().words)) % 2, 0);
    }
  }
}

// The other rules of Halli Galli are those by which plain::Cards judges every prediction.
TEST(Claims, TheInputListsADeckFromTheBottomAndItsLastCardLosesBeforeTheBell) {
  expect_said("deque/top", "the input lists each deck from the bottom up");
  expect_said("deque/last-card", "A player whose deck runs out loses at once");
  const auto answer_to = [](std::string_view input) { return solve(input, {}).value().answer; };
  EXPECT_EQ(answer_to("2 1\n1 1\n5 1"), "dosu");
  EXPECT_EQ(answer_to("2 1\n5 1\n1 1"), "su");
  EXPECT_EQ(answer_to("1 1\n5 1"), "su");
}

}  // namespace
}  // namespace nimbell::learn
