#include "core/trace/recording.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/games/list.hpp"
#include "core/support/random.hpp"
#include "core/trace/playback.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::trace {
namespace {

Recording parsed_with_spaces(std::string text) {
  std::ranges::replace(text, ' ', '\t');
  return Recording::parse(text);
}

TEST(Recording, GivesAChangeToTheLineThatMadeIt) {
  const Recording recorded = parsed_with_spaces(
      "+ main 1\n@ 2\n= 1 n 7\n+ half 8\n= 2 n 3\n@ 9\n-\n= 1 n 4\n@ 3\n\" 4\n-\n");
  ASSERT_EQ(recorded.trace_steps.size(), 6);
  EXPECT_EQ(recorded.lines_at(3), (std::vector<Line>{9, 2}));
  EXPECT_EQ(recorded.lines_at(4), (std::vector<Line>{2}));
  EXPECT_EQ(recorded.trace_steps[5].printed, "4");

  Playback playback(recorded);
  for (const auto& [trace_step, n] : {std::pair{4U, 4}, {3U, 3}, {1U, 7}}) {
    playback.seek(trace_step);
    EXPECT_EQ(playback.number_of(playback.find("n").value_or(9)), n) << trace_step;
  }
}

TEST(Recording, KeepsTheFarCellsOfAnArray) {
  const Recording recorded =
      parsed_with_spaces("+ main 1\n[ 0 a 9000 1 2\n. 0 a 1 5\n. 0 a 8999 4\n@ 2\nx 0 a\n!\n");
  Playback playback(recorded);
  playback.seek(0);
  const Value& array = *playback.value_of(0);
  EXPECT_EQ((std::vector{array.cell(0), array.cell(1), array.cell(2), array.cell(8999)}),
            (std::vector<std::string_view>{"1", "5", "", "4"}));
  playback.seek(1);
  EXPECT_EQ(playback.value_of(0), nullptr);
  EXPECT_TRUE(recorded.is_cut_short);
}

// A program can write to its own recording, or break it.
TEST(Recording, AnyRecordsCanBeCompared) {
  Random random(1);
  std::size_t differences = 0;
  for (const auto& [name, problem] : {std::pair{"wrong-own-only", &kHalliGalli},
                                      {"wrong-short-moves", &kFimber},
                                      {"wrong-odd-loses", &kStoneTowers}}) {
    for (int round = 0; round < 40; ++round) {
      RecordedRun recorded_run = testing::recorded_run(name);
      for (int damage = 0; damage < round; ++damage)
        recorded_run.records[random.below(recorded_run.records.size())] =
            "\t\n-+@[.x0159"[random.below(12)];
      const Recording recorded = Recording::parse(recorded_run.records);
      const Comparison comparison = problem_for(*problem)->compare(recorded_run, recorded);
      if (!comparison.difference) continue;
      ++differences;
      EXPECT_LT(comparison.difference->trace_step, recorded.trace_steps.size());
    }
  }
  EXPECT_GT(differences, 10);
}

}  // namespace
}  // namespace nimbell::trace
