#include "core/trace/recording.hpp"

#include <gtest/gtest.h>

#include "core/trace/playback.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::trace {
namespace {

Recording parsed_with_spaces(const std::string& text) {
  return Recording::parse(testing::with_outline(text));
}

TEST(Recording, GivesAChangeToTheLineThatMadeIt) {
  const Recording recorded =
      parsed_with_spaces("+ 1\n@ 2\n= 1 n 7\n+ 8\n= 2 n 3\n@ 9\n-\n= 1 n 4\n@ 3\n\" 1 4\n-\n");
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
      parsed_with_spaces("+ 1\n[ 0 a 9000 1 2\n. 0 a 1 5\n. 0 a 8999 4\n@ 2\nx 0 a\n!\n");
  Playback playback(recorded);
  playback.seek(0);
  const Value& array = *playback.value_of(0);
  EXPECT_EQ((std::vector{array.cell(0), array.cell(1), array.cell(2), array.cell(8999)}),
            (std::vector<std::string_view>{"1", "5", "", "4"}));
  playback.seek(1);
  EXPECT_EQ(playback.value_of(0), nullptr);
  EXPECT_TRUE(recorded.is_cut_short);
}

}  // namespace
}  // namespace nimbell::trace
