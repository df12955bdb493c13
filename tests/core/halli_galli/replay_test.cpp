#include "core/games/halli_galli/replay.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/games/halli_galli/trace.hpp"
#include "core/games/list.hpp"
#include "tests/support/inputs.hpp"

namespace nimbell::halli_galli {
namespace {

// What the plain rules say of one step, without the cards.
struct Record {
  Outcome outcome;
  std::optional<Player> ringer;
  std::uint32_t pile = 0;
};

std::vector<Record> records_of(const Input& input) {
  Table table(input);
  std::vector<Record> records{{table.outcome(), std::nullopt}};
  while (!table.is_over(input.steps)) {
    const auto pile =
        static_cast<std::uint32_t>(table.grounds[Do].size() + table.grounds[Su].size() + 1);
    const std::optional<Player> ringer = table.play();
    records.push_back({table.outcome(), ringer, ringer ? pile : 0});
  }
  return records;
}

// Plays up to each of `steps`, then seeks them in a shuffled order.
void expect_same_tables(const Input& input, const Replay& replay, std::vector<Step> steps,
                        Random& random) {
  struct Expected {
    Table before;
    Table after;
    std::optional<Player> ringer;
  };
  std::ranges::sort(steps);
  std::map<Step, Expected> expected;
  Table table(input);
  for (const Step step : steps) {
    while (table.step + 1 < step) table.play();
    const Table before = table;
    const std::optional<Player> ringer = table.step < step ? table.play() : std::nullopt;
    expected.try_emplace(step, Expected{before, table, ringer});
  }

  random.shuffle(steps);
  for (const Step step : steps) {
    auto [before, after, ringer] = expected.at(step);
    const Moment moment = replay.at(step);
    ASSERT_EQ(moment.ringer, ringer) << step;
    if (step > 0) {
      ASSERT_EQ(moment.card, before.decks[player_of(step)].front()) << step;
      before.grounds[player_of(step)].push_back(moment.card);
    }
    for (const Player player : kPlayers) {
      ASSERT_TRUE(std::ranges::equal(moment.decks[player], after.decks[player])) << step;
      ASSERT_TRUE(std::ranges::equal(moment.grounds[player], after.grounds[player])) << step;
      ASSERT_TRUE(std::ranges::equal(moment.taken[player],
                                     ringer ? Cards(before.grounds[player]) : Cards()))
          << step;
    }
  }
}

template <class Check>
void for_small_games(Check check) {
  Random random(5);
  testing::for_each_deal(2, 20, [&](const Input& input) { check(input, random); });
  for (int trial = 0; trial < 200; ++trial) {
    const std::size_t size = 1 + random.below(90U);
    // Every fourth game stops exactly at the end of a block.
    const Step steps = trial % 4 == 0 ? 64 * (1 + random.below(8U)) : 1 + random.below(600U);
    check(testing::random_deal(random, size, steps, testing::kCardMixes.at(trial % 5)), random);
  }
}

TEST(Replay, EqualsTheRulesAtEveryStepOfSmallGames) {
  for_small_games([](const Input& input, Random& random) {
    const Replay replay(input);
    std::vector<Step> steps;
    for (Step step = 0; step <= replay.last_step(); ++step) steps.push_back(step);
    expect_same_tables(input, replay, steps, random);
  });
}

TEST(Replay, EqualsTheRulesAtRandomStepsOfLargeGames) {
  Random random(6);
  for (const std::string_view mix : {testing::kCardMixes[0], testing::kCardMixes[3]}) {
    const Input input = testing::random_deal(random, 30'000, 2'500'000, mix);
    const Replay replay(input);
    std::vector<Step> steps{0, replay.last_step()};
    while (steps.size() < 60) steps.push_back(random.below(replay.last_step()));
    expect_same_tables(input, replay, steps, random);
  }
}

TEST(Replay, StepsStayExactAtTheLimit) {
  Random random(7);
  const Input input = testing::random_deal(random, 2000, 25'000'000);
  const Replay replay(input);
  ASSERT_EQ(replay.last_step(), 25'000'000);
  expect_same_tables(input, replay, {16'777'217, 24'999'999}, random);
}

TEST(Replay, ExtentsEqualADirectScan) {
  for_small_games([](const Input& input, Random& random) {
    const Replay replay(input);
    const std::vector<Record> records = records_of(input);
    for (int trial = 0; trial < 40; ++trial) {
      const Step first = random.below(replay.last_step() + 1);
      const auto last = static_cast<Step>(random.between(first, replay.last_step()));
      PerPlayer<Sizes> scanned;
      for (Step step = first; step <= last; ++step) {
        for (const Player player : kPlayers)
          scanned[player].include(records[step].outcome.decks[player]);
      }
      ASSERT_EQ(replay.extents(first, last), scanned) << first << ".." << last << '\n'
                                                      << write(input);
    }
  });
}

TEST(Replay, JumpsEqualADirectScan) {
  for_small_games([](const Input& input, Random&) {
    const Replay replay(input);
    const std::vector<Record> records = records_of(input);
    std::vector<Step> bells;
    std::vector<Step> lead_changes;
    std::optional<Player> leader;
    for (const auto& [outcome, ringer, pile] : records) {
      if (ringer) bells.push_back(outcome.steps);
      if (outcome.winner() && outcome.winner() != leader) {
        leader = outcome.winner();
        lead_changes.push_back(outcome.steps);
      }
    }
    const auto first_after = [](const std::vector<Step>& steps, Step step) {
      const auto found = std::ranges::upper_bound(steps, step);
      return found == steps.end() ? std::nullopt : std::optional(*found);
    };
    for (Step step = 0; step <= replay.last_step(); ++step) {
      ASSERT_EQ(replay.bell_after(step), first_after(bells, step));
      ASSERT_EQ(replay.lead_change_after(step), first_after(lead_changes, step));
      const auto later = std::ranges::lower_bound(bells, step);
      ASSERT_EQ(replay.bell_before(step),
                later == bells.begin() ? std::nullopt : std::optional(later[-1]));
    }
    for (const Player player : kPlayers) {
      const auto size = [&](const Record& record) { return record.outcome.decks[player]; };
      ASSERT_EQ(replay.lowest_point(player), std::ranges::min(records, {}, size).outcome.steps);
    }
  });
}

TEST(Replay, TotalsEqualADirectCount) {
  for_small_games([](const Input& input, Random&) {
    Totals totals;
    for (const auto& [outcome, ringer, pile] : records_of(input)) {
      if (!ringer) continue;
      ++totals.bells[*ringer];
      totals.cards_won[*ringer] += pile;
      totals.largest_pile = std::max(totals.largest_pile, pile);
    }
    ASSERT_EQ(Replay(input).totals(), totals) << write(input);
  });
}

TEST(Replay, IsTheSameWhenIndexedInParts) {
  for_small_games([](const Input& input, Random& random) {
    Replay replay(Streams(input), 0);
    std::vector<Step> steps;
    for (Step step = 0; step < replay.last_step(); step += 1 + random.below(150U)) {
      replay.index_up_to(step);
      steps.push_back(step);
    }
    replay.index_up_to(input.steps);
    steps.push_back(replay.last_step());
    ASSERT_EQ(replay.totals(), Replay(input).totals()) << write(input);
    expect_same_tables(input, replay, steps, random);
  });
}

std::string trace_of(const Input& input, StepRange range) {
  std::string text;
  write_trace(Replay(input), range, [&](std::string_view piece) {
    text += piece;
    return true;
  });
  return text;
}

TEST(Trace, GivesALineAStepWithSizesAfterTheBell) {
  const std::string header = "step\tplayer\tcard\tbell\tdo_deck\tsu_deck\n";
  const Input input = testing::deal("521", "311", 4);
  const std::string middle = "2\tsu\t3\t-\t3\t2\n3\tdo\t2\tsu\t2\t4\n";
  EXPECT_EQ(trace_of(input, {}), header + "1\tdo\t5\tdo\t3\t3\n" + middle + "4\tsu\t1\t-\t2\t3\n");
  EXPECT_EQ(trace_of(input, {2, 3}), header + middle);
  EXPECT_EQ(trace_of(input, {0, 0}), header);
  EXPECT_EQ(trace_of(input, {5, 9}), header);
}

TEST(Trace, AddsBothDecksFromTheirTops) {
  std::string text;
  write_trace_with_decks(Replay(testing::deal("52", "31", 9)), {}, [&](std::string_view piece) {
    text += piece;
    return true;
  });
  EXPECT_EQ(text,
            "step\tplayer\tcard\tbell\tdo_deck\tsu_deck\tdo_cards\tsu_cards\n"
            "1\tdo\t5\tdo\t2\t2\t2 5\t3 1\n2\tsu\t3\t-\t2\t1\t2 5\t1\n"
            "3\tdo\t2\tsu\t1\t3\t5\t1 2 3\n4\tsu\t1\t-\t1\t2\t5\t2 3\n5\tdo\t5\t-\t0\t2\t-\t2 3\n");
}

TEST(Trace, StopsWhenTheSinkHasHadEnough) {
  Random random(8);
  int pieces = 0;
  write_trace(Replay(testing::random_deal(random, 1000, 100'000)), {},
              [&](std::string_view) { return ++pieces < 2; });
  EXPECT_EQ(pieces, 2);
}

TEST(Trace, IsNeverShorterThanForeseenAndSeldomFarLonger) {
  Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    const Replay replay(testing::random_deal(random, random.between(1, 150), 9000));
    TraceWriter writer(replay, {random.between(0, 50), random.between(50, 12'000)}, trial % 4 == 0);
    const std::uint64_t foreseen = writer.least_bytes();
    std::uint64_t bytes = 0;
    for (auto piece = writer.next_piece(); !piece.empty(); piece = writer.next_piece())
      bytes += piece.size();
    ASSERT_LE(foreseen, bytes);
    ASSERT_GE(foreseen + 60, trial % 4 == 0 ? 0 : bytes * 7 / 10);
  }
}

TEST(Trace, RefusesOtherGamesAndReversedRanges) {
  EXPECT_EQ(replay_to_trace("2\n4 5\n", {}, kGames).error().code, "wrong_game");
  EXPECT_EQ(replay_to_trace("1 1\n1 1\n", {3, 2}, kGames).error().code, "bad_range");
  EXPECT_EQ(replay_to_trace("1 1\n1 1\n", {3, 4}, kGames).value().warnings.at(0).code,
            "beyond_end");
}

}  // namespace
}  // namespace nimbell::halli_galli
