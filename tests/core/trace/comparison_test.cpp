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
  for (const auto& file : std::filesystem::directory_iterator(testing::kRecordings)) {
    const std::string name = file.path().stem();
    if (!name.starts_with("right-")) continue;
    SCOPED_TRACE(name);
    ++styles;
    RecordedRun recorded_run = testing::recorded_run(name);
    const Recording recorded = Recording::parse(recorded_run.records);
    const Comparison right = problem_for(kHalliGalli)->compare(recorded_run, recorded);
    EXPECT_FALSE(right.difference);
    ASSERT_EQ(right.steps.size(), 10);
    for (const TraceIndex step : right.steps) {
      for (const Strip& strip : right.picture_at(step).strips)
        EXPECT_EQ(strip.program, strip.rules);
    }

    // Nor would it differ before its last word, if that were wrong.
    recorded_run.output = "su";
    const std::string words = words_of(problem_for(kHalliGalli)
                                           ->compare(recorded_run, recorded)
                                           .difference.value_or(Difference()));
    EXPECT_TRUE(words.contains("has the same decks, but prints")) << words;
  }
  EXPECT_EQ(styles, 10);
}

TEST(Comparison, GivesTheLineItsCallersAndBothSides) {
  struct Expected {
    std::string name;
    const Game& problem;
    std::vector<Line> lines;
    std::string words;
  };
  for (const Expected& expected : std::vector<Expected>{
           {"own-only",
            kHalliGalli,
            {15, 24, 41},
            "Those cards are 1 4, and your program gives her 4."},
           {"never-rings", kHalliGalli, {17, 39}, "In your program nobody rings."},
           {"short-moves", kFimber, {4}, "moves, has 3 where 2 belongs"},
           {"whole-pile", kFimber, {8, 20}, "taking 1 leaves the values 0"},
           {"sum", kFimber, {19}, "total = 4, where the XOR so far is 0"},
           {"odd-loses", kStoneTowers, {12}, "With N = 5 the first player wins"},
       }) {
    const RecordedRun recorded_run = testing::recorded_run("wrong-" + expected.name);
    const Recording recorded = Recording::parse(recorded_run.records);
    const Difference difference = problem_for(expected.problem)
                                      ->compare(recorded_run, recorded)
                                      .difference.value_or(Difference());
    EXPECT_EQ(difference.lines, expected.lines) << expected.name;
    EXPECT_TRUE(words_of(difference).contains(expected.words)) << words_of(difference);
  }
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
    const RecordedRun recorded_run = testing::recorded_run(name);
    const Recording recorded = Recording::parse(recorded_run.records);
    const Comparison direct = problem_for(*problem)->compare(recorded_run, recorded);
    const Comparison read = comparison_in(as_text(direct));
    EXPECT_EQ(read.steps, direct.steps);
    for (TraceIndex trace_step = 0; trace_step < recorded.trace_steps.size(); ++trace_step)
      ASSERT_EQ(words_of(read.picture_at(trace_step)), words_of(direct.picture_at(trace_step)))
          << trace_step;
    const auto facts_of = [](const Comparison& comparison) {
      const Difference difference = comparison.difference.value_or(Difference());
      return std::tuple(difference.trace_step, difference.lines, words_of(difference),
                        words_of(difference.picture));
    };
    EXPECT_EQ(facts_of(read), facts_of(direct));
  }
}

TEST(Comparison, DoesNotTakeAListThatEachCallMakesAnewForTheTable) {
  const auto remark_after = [](int calls) {
    std::string records = "+ main 1\n@ 2\n";
    for (int call = 0; call < calls; ++call) {
      records += "+ value 5\n[ 2 seen 10 0 0 0 0 0 0 0 0 0 0\n";
      for (const char* cell : {"1 1", "2 2", "3 3", "5 1", "6 2", "7 3", "8 4", "9 5"})
        records += std::string("@ 6\n. 2 seen ") + cell + '\n';
      records += "-\n";
    }
    std::ranges::replace(records, ' ', '\t');
    const RecordedRun recorded_run{
        .source = "", .input = "1\n9\n", .output = "koosaga", .records = records};
    return problem_for(kFimber)
        ->compare(recorded_run, Recording::parse(records))
        .remark.in(Language::English);
  };
  EXPECT_FALSE(remark_after(1).contains("does not recognise"));
  EXPECT_TRUE(remark_after(3).contains("does not recognise"));
}

TEST(Comparison, NamesNoLineForAStateThatItCannotSee) {
  for (const Game* problem : kGames) {
    const RecordedRun recorded_run{.source = "",
                                   .input = problem_for(*problem)->telling_inputs()[0],
                                   .output = "?",
                                   .records = "+\tmain\t1\n@\t2\n=\t1\tn\t7\n\"\t?\n"};
    const Recording recorded = Recording::parse(recorded_run.records);
    const Comparison comparison = problem_for(*problem)->compare(recorded_run, recorded);
    EXPECT_FALSE(comparison.difference || comparison.picture_at);
    EXPECT_TRUE(comparison.remark.in(Language::English).contains("does not recognise"));
  }
}

}  // namespace
}  // namespace nimbell::trace
