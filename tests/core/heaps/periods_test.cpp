// Proved periods, against tables that run far beyond what the proofs have seen.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "core/games/heaps/outcomes.hpp"
#include "core/games/heaps/rules.hpp"
#include "core/support/random.hpp"

namespace nimbell::fimber {
namespace {

TEST(Periods, OfPowersHoldOverLongTables) {
  for (const unsigned base : {2U, 3U, 4U, 5U, 6U, 10U, 99U, 100U, 9999U, 10'000U}) {
    const Values values(MoveSet::parse("powers:" + std::to_string(base)).value());
    EXPECT_EQ(values.period(), (Period{0, base % 2 == 1 ? 2 : base + 1}));
    const std::vector<Value> plain = plain_values(values.moves(), base < 1000 ? 20'000 : 90'000);
    for (std::size_t pile = 0; pile < plain.size(); ++pile)
      ASSERT_EQ(values.of(pile), plain[pile]) << base << ' ' << pile;
  }
}

// The values obey the rules at sizes that no table reaches.
TEST(Periods, OfPowersGiveTheMexOfEveryMove) {
  Random random(1);
  for (const char* name : {"powers:2", "powers:4", "powers:7", "powers:1000"}) {
    const Values values(MoveSet::parse(name).value());
    for (int trial = 0; trial < 300; ++trial) {
      const Pile pile = random.between(1, kLargestPile >> random.below(50));
      unsigned reached = 0;
      for (const Pile take : values.moves().takes_up_to(pile))
        reached |= 1U << values.of(pile - take);
      ASSERT_EQ(values.of(pile), std::countr_one(reached)) << name << ' ' << pile;
    }
  }
}

TEST(Periods, OfSplittingHoldOverALongTable) {
  const Values values(MoveSet::splitting());
  EXPECT_EQ(values.period(), (Period{53, 34}));
  const std::vector<Value> plain = plain_values(values.moves(), 2000);
  for (std::size_t pile = 0; pile < plain.size(); ++pile)
    ASSERT_EQ(values.of(pile), plain[pile]) << pile;
}

TEST(Values, OfChainsAreThoseOfThePlainRules) {
  for (const char* name : {"any", "odd-even"}) {
    const Values values(MoveSet::parse(name).value());
    const std::vector<Value> plain = plain_values(values.moves(), 60);
    for (std::size_t first = 0; first < plain.size(); ++first) {
      Extent<Value> seen;
      for (std::size_t last = first; last < plain.size(); ++last) {
        seen.include(plain[last]);
        ASSERT_EQ(values.extent(first, last), seen) << name << ' ' << first << ' ' << last;
      }
      EXPECT_EQ(values.of(first), plain[first]);
    }
  }
}

std::vector<bool> plain_outcomes(const MoveSet& moves, Ending ending, std::size_t count) {
  std::vector<bool> wins;
  for (std::size_t pile = 0; pile < count; ++pile) {
    const auto takes = moves.takes_up_to(pile);
    wins.push_back(takes.empty()
                       ? ending == Ending::Misere
                       : std::ranges::any_of(takes, [&](Pile take) { return !wins[pile - take]; }));
  }
  return wins;
}

bool repeats(const std::vector<bool>& wins, Period period) {
  return std::equal(wins.begin() + period.start + period.length, wins.end(),
                    wins.begin() + period.start);
}

TEST(Periods, OfWinnersAreTrueAndTheSmallest) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    std::string name;
    for (int count = 1 + random.below(4); count > 0; --count)
      name += std::to_string(random.between(1, 14)) + ' ';
    const Values values(MoveSet::parse(name).value());
    const Ending ending = trial % 2 == 0 ? Ending::Normal : Ending::Misere;
    const std::vector<bool> wins = plain_outcomes(values.moves(), ending, 3000);
    for (std::size_t pile = 0; pile < wins.size(); ++pile)
      ASSERT_EQ(lone_pile_wins(values, ending, pile), wins[pile]) << name << pile;

    const auto [start, length] = period_of_outcomes(values, ending).value_or(Period{0, 1});
    EXPECT_TRUE(repeats(wins, {start, length})) << name;
    EXPECT_TRUE(start == 0 || !repeats(wins, {start - 1, length})) << name;
    for (std::uint32_t shorter = 1; shorter < length; ++shorter)
      EXPECT_FALSE(repeats(wins, {1000, shorter})) << name;
  }
}

}  // namespace
}  // namespace nimbell::fimber
