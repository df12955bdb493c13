#include "core/games/heaps/values.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/games/heaps/rules.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {
namespace {

MoveSet moves_named(std::string_view name) {
  return MoveSet::parse(name).value();
}

TEST(FimberMoves, AreNamedOrListed) {
  EXPECT_EQ(moves_named("").name(), "fibonacci");
  EXPECT_EQ(moves_named("any").name(), "any");
  EXPECT_EQ(moves_named("4, 1 3,4").name(), "1,3,4");
  EXPECT_EQ(moves_named("1,100,10000").name(), "1,100,10000");
  for (const auto* name : {"fib", "0,1", "1,10001", "1,-2", "1.5", ",", "1,x"}) {
    EXPECT_EQ(MoveSet::parse(name).error().code, "bad_moves") << name;
  }
}

TEST(FimberMoves, AListHoldsUpTo64) {
  std::string list = "1";
  for (int move = 2; move <= 64; ++move) list += "," + std::to_string(move);
  EXPECT_EQ(Values(moves_named(list)).of(65 * 1000 + 64), 64);
  EXPECT_FALSE(MoveSet::parse(list + ",65"));
}

TEST(FimberValues, StartAsWorkedByHand) {
  EXPECT_EQ(plain_values({}, 10), (std::vector<Value>{0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 0}));
  EXPECT_EQ(plain_values(moves_named("any"), 3), (std::vector<Value>{0, 1, 2, 3}));
}

// The terms are from the On-Line Encyclopedia of Integer Sequences.
TEST(FimberValues, BeginAsPublished) {
  Values values;
  values.reach(210'000);
  std::string first_values;
  std::vector<Pile> losing;
  std::vector<Pile> first_with_each_value;
  for (Pile pile = 0; pile <= 210'000; ++pile) {
    const Value value = values.of(pile);
    if (pile < 50) first_values += std::to_string(value);
    if (pile > 0 && pile < 140 && value == 0) losing.push_back(pile);
    if (value == first_with_each_value.size()) first_with_each_value.push_back(pile);
  }
  EXPECT_EQ(first_values, "01230123450123012345012301234501234501230123450123");  // A014588
  EXPECT_EQ(losing, (std::vector<Pile>{4,  10,  14,  20,  24,  30,  36,  40,  46,
                                       50, 56,  60,  66,  72,  76,  82,  86,  92,
                                       96, 102, 108, 112, 118, 122, 128, 132, 138}));  // A001581
  EXPECT_EQ(first_with_each_value,
            (std::vector<Pile>{0, 1, 2, 3, 8, 9, 144, 145, 167, 627, 2677, 2725, 2726, 12071, 48652,
                               206025}));  // A019307
}

TEST(FimberValues, EqualThePlainMexHoweverTheTableGrows) {
  const std::vector<Value> plain = plain_values({}, 210'000);
  Random random(9);
  Values values;
  for (std::size_t largest = 0; largest < plain.size();
       largest += 1 + random.below(largest / 8 + 2)) {
    values.reach(largest);
    ASSERT_EQ(values.of(largest), plain[largest]) << largest;
  }
  values.reach(plain.size() - 1);
  for (std::size_t pile = 0; pile < plain.size(); ++pile)
    ASSERT_EQ(values.of(pile), plain[pile]) << pile;
}

TEST(FimberValues, CountMovesAsTryingEachDoes) {
  Random random(10);
  FibonacciTable table;
  for (const std::uint32_t largest : {1, 30, 511, 512, 700, 5000, 300'000}) {
    table.extend(largest);
    std::vector<Pile> piles{0, largest};
    while (piles.size() < 150) piles.push_back(random.between(1, largest));
    const MoveSet moves;
    std::array<std::uint64_t, 16> counts{};
    for (const Pile pile : piles) {
      for (const Pile take : moves.takes_up_to(pile))
        ++counts.at(table.value(pile) ^ table.value(pile - take));
    }
    for (unsigned change = 0; change < counts.size(); ++change)
      ASSERT_EQ(table.count_moves(piles, change), counts.at(change)) << largest << ' ' << change;
    ASSERT_EQ(table.count_all_moves(piles), counts) << largest;
  }
}

TEST(FimberValues, CountMovesAmongThePilesThatHaveNoMark) {
  // 11 and 12 first come at 2,725 and 2,726, and 13 at 12,071.
  const std::vector<Value> plain = plain_values({}, 13'000);
  FibonacciTable table;
  table.extend(13'000);
  std::vector<Pile> piles;
  FibonacciTable::MovesByChange counts{};
  const MoveSet moves;
  for (Pile pile = 0; pile < 13'000; ++pile) {
    piles.push_back(pile);
    for (const Pile take : moves.takes_up_to(pile)) ++counts.at(plain[pile] ^ plain[pile - take]);
    ASSERT_EQ(table.values_between(pile, pile), 1U << plain[pile]) << pile;
  }
  EXPECT_EQ(table.count_all_moves(piles), counts);
  for (unsigned change = 0; change < counts.size(); ++change)
    EXPECT_EQ(table.count_moves(piles, change), counts.at(change)) << change;
}

TEST(FimberValues, ObeyTheMexRuleUpToTheLimit) {
  Values values;
  values.reach(values.limit());
  Random random(10);
  for (int trial = 0; trial < 200'000; ++trial) {
    const Pile pile = trial == 0 ? values.limit() : random.below(values.limit());
    unsigned reached = 0;
    for (const Pile take : values.moves().up_to(pile)) reached |= 1U << values.of(pile - take);
    ASSERT_EQ(values.of(pile), std::countr_one(reached)) << pile;
  }
}

TEST(FimberValues, ExtentsEqualADirectScan) {
  Random random(15);
  for (const auto* name : {"fibonacci", "any", "2,4,7", "3,17,20"}) {
    Values values(moves_named(name));
    values.reach(4000);
    for (int trial = 0; trial < 500; ++trial) {
      const Pile first = random.below(trial % 2 == 0 ? 20U : 3000U);
      const Pile last = first + random.below(trial % 3 == 0 ? 1000U : 9U);
      Extent<Value> scanned;
      for (Pile pile = first; pile <= last; ++pile) scanned.include(values.of(pile));
      ASSERT_EQ(values.extent(first, last), scanned) << name << ' ' << first << ".." << last;
    }
  }
}

void expect_smallest_true_period(const MoveSet& moves) {
  const Values values(moves);
  const Period period = values.period().value_or(Period{});
  ASSERT_GT(period.length, 0) << moves.name();
  const std::vector<Value> plain = plain_values(moves, 3 * (period.start + period.length) + 500);
  for (std::size_t pile = 0; pile < plain.size(); ++pile)
    ASSERT_EQ(values.of(pile), plain[pile]) << moves.name();

  const auto repeats = [&](std::size_t start, std::size_t length) {
    return std::ranges::equal(std::span(plain).subspan(start + length),
                              std::span(plain).subspan(start, plain.size() - start - length));
  };
  EXPECT_TRUE(repeats(period.start, period.length)) << moves.name();
  EXPECT_TRUE(period.start == 0 || !repeats(period.start - 1, period.length)) << moves.name();
  for (std::size_t length = 1; length < period.length; ++length) {
    ASSERT_FALSE(repeats(period.start, length)) << moves.name();
  }
}

TEST(FimberPeriods, MatchKnownSets) {
  EXPECT_EQ(Values(moves_named("1,3,4")).period(), (Period{0, 7}));
  EXPECT_EQ(Values(moves_named("2,4,7")).period(), (Period{8, 3}));
  EXPECT_EQ(Values(moves_named("10000")).period(), (Period{0, 20'000}));
  EXPECT_EQ(Values(moves_named("1,2")).of(kLargestPile), 1);
}

TEST(FimberPeriods, MatchLongDirectTables) {
  Random random(11);
  int with_pre_period = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string list;
    for (int count = 1 + random.below(5); count > 0; --count)
      list += std::to_string(random.between(1, 30)) + " ";
    expect_smallest_true_period(moves_named(list));
    with_pre_period += Values(moves_named(list)).period().value_or(Period{}).start > 0 ? 1 : 0;
  }
  EXPECT_GT(with_pre_period, 30);
}

TEST(FimberPeriods, ABudgetTooSmallFindsNoneAndKeepsItsValues) {
  const MoveSet moves = moves_named("2,4,7");
  const PeriodicTable table(moves.up_to(7), 12);
  EXPECT_FALSE(table.period());
  EXPECT_EQ(table.value(12), plain_values(moves, 12).back());
}

}  // namespace
}  // namespace nimbell::fimber
