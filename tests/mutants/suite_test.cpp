// The checker's suites must pass each right program and fail every wrong one.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <iostream>
#include <set>
#include <span>
#include <utility>

#include "core/games/common/game_problem.hpp"
#include "core/games/list.hpp"
#include "tests/mutants/mutants.hpp"

namespace nimbell::mutants {
namespace {

// Halli Galli's games of about the greatest length go by the size of their decks instead.
constexpr std::uint64_t kLongestEffort = std::uint64_t{19} * 2'500'000;

constexpr std::array<std::uint64_t, 3> kSeeds{1, 2, 3};

struct Question {
  Numbers input;
  std::string_view answer;
};

struct Suite {
  std::vector<Question> decisive;
  std::vector<Question> others;
};

Numbers numbers_in(std::string_view text) {
  Numbers numbers;
  const char* const end = text.data() + text.size();
  // One space or line break follows each number.
  for (const char* next = text.data(); next < end;)
    next = std::from_chars(next, end, numbers.emplace_back()).ptr + 1;
  return numbers;
}

Suite parse_suite(GameProblem& checked, std::span<const check::Test> tests) {
  Suite suite;
  std::uint64_t effort = 0;
  for (const auto& [name, input] : tests) {
    const auto parsed = checked.parse(input);
    const std::uint64_t effort_before = std::exchange(effort, parsed->effort());
    EXPECT_LE(std::min(effort_before, kLongestEffort), effort) << name << " comes late";
    if (name == check::kSpare) continue;  // since a slow program passes without them
    (name == check::kDecisive ? suite.decisive : suite.others)
        .push_back({numbers_in(input), parsed->answer(check::kNoMistakes)});
  }
  return suite;
}

bool fails(const Program& program, std::span<const Question> questions) {
  return std::ranges::any_of(
      questions, [&](const Question& asked) { return program(asked.input) != asked.answer; });
}

std::set<std::string_view> answers_to(std::span<const Question> questions) {
  std::set<std::string_view> answers;
  for (const Question& question : questions) answers.insert(question.answer);
  return answers;
}

// `more_checks` sees each suite too, since a suite takes long to make.
void try_programs(const Game& problem, const Programs& programs,
                  void (*more_checks)(GameProblem&, std::span<const check::Test>)) {
  const auto checked = problem_for(problem);
  for (const std::uint64_t seed : kSeeds) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const std::vector<check::Test> tests = checked->tests(seed);
    more_checks(*checked, tests);
    const auto [decisive, others] = parse_suite(*checked, tests);
    EXPECT_TRUE(decisive.size() >= 4 && decisive.size() <= 6) << decisive.size();
    EXPECT_EQ(answers_to(decisive), answers_to(others));
    EXPECT_FALSE(fails(programs.right, decisive) || fails(programs.right, others));

    std::size_t decided = 0;
    for (const auto& [name, program] : programs.wrong) {
      const bool is_decided = fails(program, decisive);
      decided += is_decided ? 1 : 0;
      EXPECT_TRUE(is_decided || fails(program, others)) << "It survives: " << name;
    }
    std::cout << "Seed " << seed << ": the decisive tests alone fail " << decided << " of "
              << programs.wrong.size() << " wrong programs.\n";
    EXPECT_GE(3 * decided, 2 * programs.wrong.size());
  }
}

TEST(Mutants, OfHalliGalliFailWithinABudgetOfSteps) {
  try_programs(kHalliGalli, halli_galli_programs(), [](auto& checked, auto tests) {
    std::uint64_t steps = 0;
    std::size_t largest_and_longest = 0;
    for (const auto& [name, input] : tests) {
      const std::uint64_t played = (checked.effort(input) - input.size()) / 20;
      steps += played;
      largest_and_longest += input.starts_with("30000 ") && played == 2'500'000 ? 1 : 0;
    }
    EXPECT_LE(steps, 15'000'000);
    EXPECT_GE(largest_and_longest, 2);

    // A program's pace is known from a long game with small decks before large ones can slow it.
    const auto is_long = [&](const check::Test& test) {
      return checked.effort(test.input) >= kLongestEffort;
    };
    EXPECT_LT(std::stoul(std::ranges::find_if(tests, is_long)->input), 1000);
  });
}

TEST(Mutants, OfFimberFailAndItsKnownMistakesFailADecisiveTest) {
  try_programs(kFimber, fimber_programs(), [](auto& checked, auto tests) {
    std::vector<check::Test> decisive;
    std::size_t costly = 0;
    for (const check::Test& test : tests) {
      if (test.name == check::kDecisive) decisive.push_back(test);
      costly += std::ranges::max(numbers_in(test.input)) > 1'000'000 ? 1 : 0;
    }
    EXPECT_EQ(decisive.size(), 4);
    EXPECT_LE(costly, 12);
    for (std::size_t row = 0; row < kFimber.mistakes.size(); ++row) {
      const auto shows = [&](const check::Test& test) {
        return checked.parse(test.input)->answer(check::only(row)) !=
               checked.parse(test.input)->answer(check::kNoMistakes);
      };
      EXPECT_TRUE(std::ranges::any_of(decisive, shows)) << kFimber.mistakes[row].id;
    }
  });
}

TEST(Mutants, OfStoneTowersFailAndEverySmallNumberIsAsked) {
  try_programs(kStoneTowers, stone_towers_programs(), [](auto& /*checked*/, auto tests) {
    ASSERT_GT(tests.size(), 160);
    for (std::size_t i = 0; i < 160; ++i) {
      EXPECT_EQ(tests[i].name, "small");
      EXPECT_EQ(tests[i].input, std::to_string(i + 1) + '\n');
    }
  });
}

}  // namespace
}  // namespace nimbell::mutants
