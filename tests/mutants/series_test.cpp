// The heap problems on the way to Fimber: a right program passes the whole job, and each
// likely mistake is caught. The programs share no code with the core.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "core/check/job.hpp"
#include "core/games.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"
#include "tests/support/plain_heaps.hpp"

namespace nimbell::mutants {
namespace {

// The piles, or the one number.
using Sizes = std::vector<std::int64_t>;
using Solver = std::function<std::string(const Sizes&)>;

struct Slip {
  std::string mistake;  // empty for one that must be caught and given no name
  Solver program;
};

Sizes sizes_in(const Game& problem, const std::string& input) {
  std::istringstream numbers(input);
  const Sizes all{std::istream_iterator<std::int64_t>(numbers), {}};
  return {all.begin() + (problem.layout.per_item > 0 ? 1 : 0), all.end()};
}

check::Facts facts_on(const Variant& rules, const Solver& program, std::uint64_t seed) {
  const Game& problem = rules.game();
  const Options as_judged{.game = std::string(problem.id),
                          .moves = rules.own_rules() != nullptr ? rules.own_rules()->variant : "",
                          .strict = true};
  check::CheckJob job(problem_for(rules), {}, {.seed = seed});
  return testing::drive(job, {[&](const std::string& input, const check::Round&) {
                          EXPECT_TRUE(solve(input, as_judged)) << input;
                          return check::Run{.output = program(sizes_in(problem, input))};
                        }});
}

void try_slips(const Variant& rules, const Solver& right, const std::vector<Slip>& slips) {
  std::set<std::string> named;
  for (const std::uint64_t seed : {1U, 2U, 3U}) {
    SCOPED_TRACE(std::string(rules.game().id) + ", seed " + std::to_string(seed));
    EXPECT_EQ(facts_on(rules, right, seed).verdict, check::Verdict::Pass);
    for (std::size_t index = 0; const auto& [mistake, program] : slips) {
      const check::Facts found = facts_on(rules, program, seed);
      EXPECT_EQ(std::pair(found.verdict, found.mistake()),
                std::pair(check::Verdict::WrongAnswer, mistake))
          << "slip " << index++;
      if (found.input.empty()) continue;
      EXPECT_EQ(solve(found.link)->answer, found.expected);
      EXPECT_EQ(right(sizes_in(rules.game(), found.input)), found.expected);
      named.insert(found.mistake());
    }
  }
  for (const check::Mistake& known : rules.game().mistakes)
    EXPECT_TRUE(named.contains(std::string(known.id))) << known.id << " has no program";
}

Solver loses_at(std::int64_t modulus, const std::set<std::int64_t>& remainders) {
  return [=](const Sizes& n) { return remainders.contains(n[0] % modulus) ? "CY" : "SK"; };
}

Solver swapped(const Solver& right) {
  const std::map<std::string, std::string> other{
      {"SK", "CY"}, {"CY", "SK"}, {"koosaga", "cubelover"}, {"cubelover", "koosaga"},
      {"1", "2"},   {"2", "1"}};
  return [=](const Sizes& sizes) { return other.at(right(sizes)); };
}

Solver in_lower_case(const Solver& right) {
  return [=](const Sizes& n) { return right(n) == "SK" ? "sk" : "cy"; };
}

// `start` holds the entries from 1 on that are set by hand. One that is never set is a loss.
Solver by_table(const std::vector<bool>& start, const Sizes& takes, std::int64_t last = 1000) {
  std::vector<bool> wins(1001);
  std::ranges::copy(start, wins.begin() + 1);
  for (std::int64_t n = takes.back() + 1; n <= last; ++n)
    wins[n] = std::ranges::any_of(takes, [&](std::int64_t take) { return !wins[n - take]; });
  return [wins](const Sizes& n) { return wins[n[0]] ? "SK" : "CY"; };
}

TEST(SeriesMutants, OfTheSmallStoneGames) {
  const Solver odd = loses_at(2, {0});
  try_slips(kStoneGame, by_table({true, false, true}, {1, 3}),
            {{"names-swapped", swapped(odd)},
             {"lower-case", in_lower_case(odd)},
             {"base-case-missing", by_table({true, false}, {1, 3})},
             {"", by_table({true, false, true}, {1, 3}, 100)}});
  try_slips(kStoneGame2, swapped(odd),
            {{"normal-ending", odd},
             {"lower-case", in_lower_case(swapped(odd))},
             {"", by_table({false, true, false}, {1, 3}, 999)}});

  const Solver third = loses_at(7, {0, 2});
  const Solver fourth = loses_at(7, {1, 3});
  try_slips(kStoneGame3, by_table({true, false, true, true}, {1, 3, 4}),
            {{"names-swapped", swapped(third)},
             {"misere-ending", fourth},
             {"lower-case", in_lower_case(third)},
             {"parity-only", odd},
             {"modulus-too-small", loses_at(6, {0, 2})},
             {"modulus-too-large", loses_at(8, {0, 2})},
             {"base-case-missing", by_table({true, false, true}, {1, 3, 4})},
             {"", loses_at(7, {0})},
             {"", by_table({true, false, true, true}, {1, 3, 4}, 999)}});
  try_slips(kStoneGame4, by_table({false, true, false, true}, {1, 3, 4}),
            {{"names-swapped", swapped(fourth)},
             {"normal-ending", third},
             {"lower-case", in_lower_case(fourth)},
             {"parity-only", swapped(odd)},
             {"modulus-too-small", loses_at(6, {1, 3})},
             {"modulus-too-large", loses_at(8, {1, 3})},
             {"base-case-missing", by_table({false, true, false}, {1, 3, 4})}});
}

// As cin leaves an int, and as scanf() does.
Solver saturating(const Solver& right) {
  return [=](const Sizes& n) { return right({std::min<std::int64_t>(n[0], INT32_MAX)}); };
}

Solver wrapping(const Solver& right) {
  return [=](const Sizes& n) { return right({static_cast<std::int32_t>(n[0])}); };
}

TEST(SeriesMutants, OfTheLargeStoneGames) {
  const Solver odd = loses_at(2, {0});
  try_slips(kStoneGame5, odd,
            {{"names-swapped", swapped(odd)},
             {"lower-case", in_lower_case(odd)},
             {"n-in-32-bits", saturating(odd)},
             {"", [&](const Sizes& n) {
                return odd({static_cast<std::int64_t>(static_cast<float>(n[0]))});
              }}});
  const Solver sixth = loses_at(7, {0, 2});
  try_slips(kStoneGame6, sixth,
            {{"names-swapped", swapped(sixth)},
             {"misere-ending", loses_at(7, {1, 3})},
             {"lower-case", in_lower_case(sixth)},
             {"parity-only", odd},
             {"modulus-too-small", loses_at(6, {0, 2})},
             {"modulus-too-large", loses_at(8, {0, 2})},
             {"n-in-32-bits", saturating(sixth)},
             {"", wrapping(sixth)}});
  const Solver seventh = loses_at(5, {0, 2});
  try_slips(kStoneGame7, seventh,
            {{"names-swapped", swapped(seventh)},
             {"misere-ending", loses_at(5, {1, 3})},
             {"lower-case", in_lower_case(seventh)},
             {"parity-only", odd},
             {"modulus-too-large", loses_at(6, {0, 2})},
             {"n-in-32-bits", saturating(seventh)},
             {"", wrapping(seventh)},
             {"", sixth}});
}

std::int64_t xor_of(const Sizes& piles) {
  return std::accumulate(piles.begin(), piles.end(), std::int64_t{0}, std::bit_xor());
}

Solver koosaga_if(const std::function<bool(const Sizes&)>& wins) {
  return [=](const Sizes& piles) { return wins(piles) ? "koosaga" : "cubelover"; };
}

bool wins_misere(const Sizes& piles) {
  return std::ranges::max(piles) == 1 ? piles.size() % 2 == 0 : xor_of(piles) != 0;
}

Sizes without_last(Sizes piles, std::size_t room) {
  piles.resize(std::min(piles.size(), room));
  return piles;
}

TEST(SeriesMutants, OfNimUnderEitherEnding) {
  const Solver nim = koosaga_if([](const Sizes& piles) { return xor_of(piles) != 0; });
  try_slips(kNim, nim,
            {{"names-swapped", swapped(nim)},
             {"misere-ending", koosaga_if(wins_misere)},
             {"sum-for-xor", koosaga_if([](const Sizes&) { return true; })},
             {"parity-of-sum", koosaga_if([](const Sizes& piles) {
                return std::reduce(piles.begin(), piles.end()) % 2 == 1;
              })},
             {"", koosaga_if([](const Sizes& piles) {
                return static_cast<std::int16_t>(xor_of(piles)) != 0;
              })},
             {"", koosaga_if([](const Sizes& piles) { return xor_of(piles) % (1 << 29) != 0; })},
             {"", [&](const Sizes& piles) { return nim(without_last(piles, 99)); }}});

  const auto counts_ones = [](const Sizes& piles) {
    const auto ones = std::ranges::count(piles, 1);
    return ones > 0 ? ones % 2 == 0 : xor_of(piles) != 0;
  };
  const Solver misere = koosaga_if(wins_misere);
  try_slips(kMisereNim, misere,
            {{"names-swapped", swapped(misere)},
             {"normal-ending", nim},
             {"xor-reversed", swapped(nim)},
             {"ones-counted-early", koosaga_if(counts_ones)},
             {"", koosaga_if([](const Sizes& piles) {
                return (xor_of(piles) != 0) != (piles.back() == 1);
              })},
             {"", koosaga_if([](const Sizes& piles) {
                return (xor_of(piles) != 0) != (std::ranges::max(piles) <= 2);
              })},
             {"", [&](const Sizes& piles) { return misere(without_last(piles, 99)); }}});
}

TEST(SeriesMutants, OfCountingMoves) {
  const auto counting =
      [](const std::function<bool(std::int64_t total, std::int64_t pile)>& counts) -> Solver {
    return [=](const Sizes& piles) {
      const std::int64_t total = xor_of(piles);
      return std::to_string(
          std::ranges::count_if(piles, [&](auto pile) { return counts(total, pile); }));
    };
  };
  const Solver right = counting([](auto x, auto p) { return (x ^ p) < p; });
  const Solver by_sum = [](const Sizes& piles) {
    const std::int64_t sum = std::reduce(piles.begin(), piles.end());
    return std::to_string(std::ranges::count_if(piles, [&](auto p) { return (sum ^ p) < p; }));
  };
  try_slips(
      kNimMoves, right,
      {{"any-shared-bit", counting([](auto x, auto p) { return (x & p) != 0; })},
       {"missing-brackets", counting([](auto x, auto) { return x != 0; })},
       {"empty-move", counting([](auto x, auto p) { return (x ^ p) <= p; })},
       {"sum-for-xor", by_sum},
       {"", counting([](auto x, auto p) { return (x & -x & p) != 0; })},
       {"", counting([](auto x, auto p) { return x != 0 && p >= x; })},
       {"", [&](const Sizes& piles) { return right(without_last(piles, 100)); }},
       {"", [&](const Sizes& piles) { return std::to_string(std::stoi(right(piles)) % 256); }}});
}

TEST(SeriesMutants, OfOddEvenNim) {
  const auto by_values = [](const std::function<std::int64_t(std::int64_t)>& value) {
    return koosaga_if([=](Sizes piles) {
      EXPECT_NE(std::ranges::count(piles, 2), piles.size()) << "The judge never sends only 2s";
      std::ranges::transform(piles, piles.begin(), value);
      return xor_of(piles) != 0;
    });
  };
  const Solver right = by_values([](auto n) { return n % 2 == 1 ? (n + 1) / 2 : n / 2 - 1; });
  try_slips(kOddEvenNim, right,
            {{"names-swapped", swapped(right)},
             {"xor-of-sizes", by_values([](auto n) { return n; })},
             {"sum-for-xor", koosaga_if([](const Sizes&) { return true; })},
             {"even-pile-emptied", by_values([](auto n) { return (n + 1) / 2; })},
             {"", by_values([](auto n) { return n % 2 == 1 ? n / 2 : n / 2 - 1; })}});
}

struct Splitting {
  int used = 2;
  int least = 0;
  bool adds = false;
  int highest = 1000;
  int last = 1000;
};

Solver by_splitting(Splitting how) {
  std::vector<int> values(1001);
  for (int n = 1; n <= how.last; ++n) {
    std::set<int> reached;
    for (int k = how.least; n - how.used - k >= how.least; ++k) {
      const int other = values[n - how.used - k];
      reached.insert(how.adds ? values[k] + other : values[k] ^ other);
    }
    while (values[n] < how.highest && reached.contains(values[n])) ++values[n];
  }
  return [values](const Sizes& n) { return values[n[0]] != 0 ? "1" : "2"; };
}

TEST(SeriesMutants, OfThePolygon) {
  try_slips(kPolygon, by_splitting({}),
            {{"names-swapped", swapped(by_splitting({}))},
             {"no-corner-used", by_splitting({.used = 0, .least = 1})},
             {"one-corner-used", by_splitting({.used = 1})},
             {"sides-forbidden", by_splitting({.least = 1})},
             {"sum-for-xor", by_splitting({.adds = true})},
             {"small-mex-array", by_splitting({.highest = 7})},
             {"", by_splitting({.last = 999})}});
}

TEST(SeriesMutants, OfOnesOwnRules) {
  const auto searching = [](const testing::Allows& allows, bool last_move_loses) {
    const auto search = std::make_shared<testing::PlainSearch>(allows, last_move_loses);
    return koosaga_if(
        [=](const Sizes& piles) { return search->mover_wins({piles.begin(), piles.end()}); });
  };
  const auto by_remainders = [](bool reverses_ones) {
    return koosaga_if([=](Sizes piles) {
      for (std::int64_t& pile : piles) pile %= 4;
      return (xor_of(piles) != 0) != (reverses_ones && std::ranges::max(piles) == 1);
    });
  };
  try_slips(Variant::of(kNim, "1,2,3").value(), by_remainders(false),
            {{"", by_remainders(true)}, {"", koosaga_if(wins_misere)}});
  try_slips(Variant::of(kFimber, "1,3,4/misere").value(),
            searching(testing::one_of({1, 3, 4}), true),
            {{"", searching(testing::one_of({1, 3, 4}), false)},
             {"", searching(testing::one_of({1, 3}), true)}});
  try_slips(Variant::of(kStoneGame6, "powers:2/misere").value(), loses_at(3, {1}),
            {{"", loses_at(3, {0})}});
}

}  // namespace
}  // namespace nimbell::mutants
