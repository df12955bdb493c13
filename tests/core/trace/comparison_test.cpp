// Comparing, on runs that were recorded in the page.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/games/list.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::trace {
namespace {

std::string words_of(const Difference& difference) {
  return Text::join({difference.headline, difference.by_rules, difference.by_program}, " ")
      .in(Language::English);
}

TEST(Comparison, RightProgramsOfEveryStyleKeepToTheRules) {
  std::size_t styles = 0;
  std::size_t with_grounds = 0;
  for (const auto& file : std::filesystem::directory_iterator(testing::kRecordings)) {
    const std::string name = file.path().stem();
    if (!name.starts_with("right-")) continue;
    SCOPED_TRACE(name);
    ++styles;
    testing::RecordedProgram program(kHalliGalli, name);
    ASSERT_TRUE(program.comparer);
    const Trace trace(program.run);
    const Comparison right = program.comparer(trace);
    EXPECT_FALSE(right.difference);
    ASSERT_EQ(right.steps.size(), 10);
    for (const TraceIndex step : right.steps) {
      for (const Strip& strip : right.picture_at(step).strips)
        EXPECT_EQ(strip.program, strip.variable.empty() ? std::vector<std::string>() : strip.rules);
    }
    if (!right.picture_at(0).strips.at(1).variable.empty()) ++with_grounds;

    // Nor would it differ before its last word, if that were wrong.
    program.run.output = "su";
    const Trace misworded(program.run);
    EXPECT_TRUE(
        program.comparer(misworded).remark.in(Language::English).contains("right to the end"));
  }
  EXPECT_EQ(styles, 10);
  EXPECT_GE(with_grounds, 8);
}

TEST(Comparison, GivesBothSidesAndATrailThroughTheSlip) {
  struct Expected {
    std::string name;
    const Game& problem;
    Line slip;
    std::string words;
  };
  for (const Expected& expected : std::vector<Expected>{
           {"own-only", kHalliGalli, 41, "and your program gives her"},
           {"upside-down", kHalliGalli, 17, "a deck upside down"},
           {"never-rings", kHalliGalli, 17, "In your program nobody rings."},
           {"short-moves", kFimber, 4, "moves, has 3 where 2 belongs"},
           {"whole-pile", kFimber, 7, "taking 1 leaves the values 0"},
           {"sum", kFimber, 19, "total = 2, where the XOR so far is 0"},
           {"odd-loses", kStoneTowers, 12, "With N = 5 the first player wins"},
       }) {
    SCOPED_TRACE(expected.name);
    const testing::RecordedProgram program(expected.problem, "wrong-" + expected.name);
    ASSERT_TRUE(program.comparer);
    const Trace trace(program.run);
    const Comparison comparison = program.comparer(trace);
    const Difference difference = comparison.difference.value_or(Difference());
    EXPECT_TRUE(words_of(difference).contains(expected.words)) << words_of(difference);
    const Trail trail = trail_of(trace.graph, {trace.run.input, trace.run.output, "", false,
                                               difference.effect, comparison.is_right});
    EXPECT_EQ(
        std::ranges::count(trail.steps | std::views::take(kFirstSteps), expected.slip, &Step::line),
        1);
    if (trail.suspect) {
      EXPECT_EQ(trace.recording.trace_steps[*trail.suspect].line, expected.slip);
    }
  }
}

TEST(Comparison, DrawsADeckThatIsUpsideDownAsItIsPlayed) {
  const testing::RecordedProgram program(kHalliGalli, "wrong-upside-down");
  const Trace trace(program.run);
  const Comparison comparison = program.comparer(trace);
  const Strip dealt = comparison.picture_at(comparison.steps.at(0)).strips.at(0);
  EXPECT_TRUE(std::ranges::equal(dealt.program, dealt.rules | std::views::reverse));
  const Strip played = comparison.picture_at(comparison.steps.at(1)).strips.at(0);
  EXPECT_TRUE(std::ranges::equal(played.program, dealt.program | std::views::drop(1)));
  EXPECT_NE(played.program, played.rules);
}

std::string words_of(const Picture& picture) {
  std::string words = picture.title.in(Language::Korean) + picture.note.in(Language::English) +
                      std::to_string(picture.first_index.value_or(99));
  for (const auto& [title, variable, rules, program] : picture.strips)
    words += ::testing::PrintToString(std::tuple(title.in(Language::Korean),
                                                 title.spans(Language::English)[0].emphasis,
                                                 variable, rules, program));
  return words;
}

TEST(Comparison, ComesBackFromItsTextAtEveryMoment) {
  for (const auto& [name, problem] : {std::pair{"wrong-own-only", &kHalliGalli},
                                      {"right-halli-galli-ring.c", &kHalliGalli},
                                      {"wrong-whole-pile", &kFimber},
                                      {"wrong-odd-loses", &kStoneTowers}}) {
    SCOPED_TRACE(name);
    const testing::RecordedProgram program(*problem, name);
    const Trace trace(program.run);
    const Comparison direct = program.comparer(trace);
    const Comparison read = comparison_in(as_text(direct));
    EXPECT_EQ(read.steps, direct.steps);
    for (TraceIndex trace_step = 0; trace_step < trace.recording.trace_steps.size(); ++trace_step)
      ASSERT_EQ(words_of(read.picture_at(trace_step)), words_of(direct.picture_at(trace_step)))
          << trace_step;
    const auto facts_of = [](const Comparison& comparison) {
      const Difference difference = comparison.difference.value_or(Difference());
      return std::tuple(difference.trace_step, words_of(difference), words_of(difference.picture));
    };
    EXPECT_EQ(facts_of(read), facts_of(direct));
  }
}

TEST(Comparison, DoesNotTakeAListThatEachCallMakesAnewForTheTable) {
  const auto is_recognised_after = [](int calls) {
    std::string records = "+ 1;@ 2;";
    for (int call = 0; call < calls; ++call) {
      records += "+ 5;[ 2 seen 10 0 0 0 0 0 0 0 0 0 0;";
      for (const char* cell : {"1 1", "2 2", "3 3", "5 1", "6 2", "7 3", "8 4", "9 5"})
        records += std::string("@ 6;. 2 seen ") + cell + ';';
      records += "-;";
    }
    return problem_for(kFimber)->recognise(
               Trace({"1\n9\n", "koosaga", testing::with_outline(records)})) != nullptr;
  };
  EXPECT_TRUE(is_recognised_after(1));
  EXPECT_FALSE(is_recognised_after(3));
}

TEST(Comparison, RecognisesNothingInAStateThatItCannotSee) {
  for (const Game* game : kGames) {
    const auto problem = problem_for(*game);
    EXPECT_FALSE(problem->recognise(
        Trace({problem->telling_inputs()[0], "?", testing::with_outline("+ 1;@ 2;= 1 n 7;")})));
  }
}

}  // namespace
}  // namespace nimbell::trace
