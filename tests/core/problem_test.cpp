// A problem is one record: these are solved, linked and checked with no code of their own.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "core/check/job.hpp"
#include "core/games.hpp"
#include "core/games/heaps/rules.hpp"
#include "core/link/intake.hpp"
#include "tests/support/host.hpp"
#include "tests/support/throw_away.hpp"

namespace nimbell {
namespace {

using testing::kPebbles;
using testing::kWithPebbles;

Result<Intake> take_in_as(const Game& problem, std::string_view text, bool strict = false) {
  return take_in(text, {.game = std::string(problem.id), .strict = strict}, std::array{&problem});
}

// A student's program. Under the moves 1, 3 and 4 the values repeat every 7.
check::Run pebbles_with_period(const std::string& input, std::uint64_t period) {
  constexpr std::array kValues{0, 1, 0, 1, 2, 3, 2};
  std::istringstream numbers(input);
  int total = 0;
  numbers.ignore(99, '\n');
  for (std::uint64_t pile = 0; numbers >> pile;) total ^= kValues.at(pile % period);
  return {.output = total != 0 ? "Ann\n" : "Bob\n"};
}

TEST(ThrowAwayProblem, IsSolvedByItsOwnRulesWordsAndBounds) {
  const Report report = take_in_as(kPebbles, "2\n5 9\n")->solve(Detail::Fields);
  EXPECT_EQ(std::pair(report.game, report.answer),
            std::pair(kPebbles.id, kPebbles.answers.first_wins));
  EXPECT_TRUE(report.fields.text().starts_with(R"({"xor": 3, "winning_moves": 2)"));
  EXPECT_EQ(take_in_as(kPebbles, "1\n7\n")->solve(Detail::Answer).answer, "Bob");

  EXPECT_TRUE(take_in_as(kPebbles, "1\n1000000000\n")->warnings.empty());
  EXPECT_EQ(take_in_as(kPebbles, "1\n1000000001\n")->warnings.at(0).code, "beyond_judge");
  EXPECT_EQ(take_in("1 7", {"99001", "any"}, kWithPebbles).error().code, "bad_moves");
  EXPECT_EQ(&take_in("1\n7\n", {}, kWithPebbles)->instance->game(), &kFimber);
}

TEST(ThrowAwayProblem, IsLinked) {
  const Progress progress{.played = {{1, 4}}, .hints = false};
  const InstancePtr instance = take_in_as(kPebbles, "2 5 9")->instance;
  const std::string fragment = encode_link(*instance, progress, true).value();

  const Intake opened = take_in(fragment, {}, kWithPebbles).value();
  EXPECT_EQ(&opened.instance->game(), &kPebbles);
  EXPECT_EQ(std::tuple(opened.instance->text(), opened.progress, opened.hide_answer),
            std::tuple("2\n5 9\n", progress, true));
  EXPECT_EQ(encode_link(*instance, {.played = {{1, 2}}}, false).error().code, "illegal_move");
  EXPECT_EQ(decode_link(fragment, kGames).error().code, "newer_link");
}

TEST(ThrowAwayProblem, RefusesALinkWithOtherMoves) {
  Game lenient = kPebbles;
  lenient.allows_variants = true;
  const auto nim = take_in("1 7", {"pebbles", "any"}, std::array<const Game*, 1>{&lenient});
  const std::string fragment = encode_link(*nim->instance, {}, false).value();
  EXPECT_EQ(decode_link(fragment, kWithPebbles).error().code, "invalid_link");
}

TEST(ThrowAwayProblem, IsChecked) {
  const auto check_with_period = [](std::uint64_t period) {
    check::CheckJob job(problem_for(kPebbles), {});
    EXPECT_EQ(job.round().seconds, 2);
    return testing::drive(job, {[&](const std::string& input, const check::Round&) {
                            EXPECT_TRUE(take_in_as(kPebbles, input, true)) << input;
                            return pebbles_with_period(input, period);
                          }});
  };
  const check::Facts right = check_with_period(7);
  EXPECT_EQ(right.verdict, check::Verdict::Pass);
  EXPECT_GT(right.tests, 30);

  const check::Facts wrong = check_with_period(6);
  EXPECT_EQ(std::tuple(wrong.verdict, wrong.mistake()),
            std::tuple(check::Verdict::WrongAnswer, ""));
  EXPECT_LT(wrong.input.size(), 12);
  EXPECT_NE(pebbles_with_period(wrong.input, 6).output, wrong.expected + '\n');
  EXPECT_EQ(take_in(wrong.link, {}, kWithPebbles)->instance->text(), wrong.input);
}

// Whatever its moves, form and bounds, a heap problem gets tests that its judge could send, with
// the answers of the plain rules.
TEST(HeapProblems, GetSoundSuites) {
  for (const char* moves : {"fibonacci", "any", "1,3,4", "2", "900"}) {
    for (const Bounds bounds : {Bounds{1, 1000}, {2, 3}, {7, 40}, {1000, 300}}) {
      Game problem = kPebbles;
      problem.parameters = moves;
      problem.bounds = bounds;
      if (bounds.items == 1) problem.layout = kOneNumber;
      const auto values = plain_values(fimber::MoveSet::parse(moves).value(), bounds.value);

      const auto checked = problem_for(problem);
      std::set<std::string> answers;
      for (const auto& [name, input] : checked->tests(3)) {
        const auto intake = take_in_as(problem, input, true);
        ASSERT_TRUE(intake) << moves << ": " << input;
        fimber::Value total = 0;
        for (const auto pile : as_kind<fimber::HeapsInstance>(intake->instance)->input().piles)
          total ^= values[pile];
        const std::string answer = checked->answer(input);
        ASSERT_EQ(answer, total != 0 ? "Ann" : "Bob") << moves << ": " << input;
        answers.insert(answer);
      }
      const bool one_sided = std::ranges::max(values) == 0 ||
                             (bounds.items == 1 && std::ranges::count(values, 0) == 1);
      EXPECT_EQ(answers.size(), one_sided ? 1 : 2) << moves << " up to " << bounds.value;
    }
  }
}

TEST(ProblemList, HaveTheirOwnIdsAndNumbers) {
  std::set<std::string> names;
  for (const Game* game : kGames) {
    EXPECT_TRUE(names.emplace(game->id).second);
    EXPECT_TRUE(names.insert(std::to_string(game->number)).second);
  }
}

}  // namespace
}  // namespace nimbell
