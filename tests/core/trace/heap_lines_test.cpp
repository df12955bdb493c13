// Comparing programs for one number and for Nim, on small recordings written out here.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/games/list.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::trace {
namespace {

// The records have spaces for tabs and semicolons for line ends. 0 stands for no line.
Line line_in(const Game& problem, const std::string& input, const std::string& output,
             std::string records, const std::string& source = "") {
  std::ranges::replace(records, ' ', '\t');
  std::ranges::replace(records, ';', '\n');
  const RecordedRun recorded_run{source, input, output,
                                 "+\tmain\t1\n" + records + "\n\"\t" + output + '\n'};
  const Recording recorded = Recording::parse(recorded_run.records);
  const std::vector<Line> lines =
      problem_for(problem)->compare(recorded_run, recorded).difference.value_or(Difference()).lines;
  return lines.empty() ? 0 : lines[0];
}

TEST(HeapLines, AFormulaDiffersWhereItChoosesItsWord) {
  EXPECT_EQ(line_in(kStoneGame3, "16\n", "SK", "@ 1;= 1 n 16;@ 2;@ 5"), 5);
  EXPECT_EQ(line_in(kStoneGame3, "16\n", "SK", "@ 1;= 1 n 16;@ 2;= 1 r 2;@ 5"), 5);
  EXPECT_EQ(line_in(kStoneGame3, "16\n", "CY", "@ 1;= 1 n 16;@ 2;@ 5"), 0) << "It is right";
  EXPECT_EQ(line_in(kStoneGame3, "16\n", "SK", "@ 1;= 1 n 16;@ 2;= 1 r 4;@ 5"), 0)
      << "The slip may be in r";
  EXPECT_EQ(line_in(kStoneGame6, "4294967298\n", "CY", "@ 1;= 1 n 0;@ 2;= 1 n 2;@ 5"), 2);
}

std::string table_filled_to(int last, const std::string& win, const std::string& loss) {
  std::string records = "@ 1;[ 1 dp 16";
  for (int size = 0; size < 16; ++size) records += ' ' + loss;
  for (int size = 1; size <= last; ++size) {
    const std::string index = std::to_string(size);
    records += ";@ 2;= 1 i " + index + ";@ 3";
    if (size % 7 != 0 && size % 7 != 2) (records += ";. 1 dp " + index) += ' ' + win;
  }
  return records + ";@ 2;@ 4";
}

TEST(HeapLines, ARightTableLeavesItsLoopOrItsWord) {
  const std::string source = "dp = [0] * 16\nfor i in range(1, n):\n  dp[i] = f(i)\nprint(dp[n])\n";
  EXPECT_EQ(line_in(kStoneGame3, "12\n", "CY", table_filled_to(11, "1", "0"), source), 2);
  EXPECT_EQ(line_in(kStoneGame3, "12\n", "CY", table_filled_to(11, "'SK'", "'CY'"), source), 2);
  EXPECT_EQ(line_in(kStoneGame3, "12\n", "CY", table_filled_to(12, "1", "0"), source), 4);
  EXPECT_EQ(line_in(kStoneGame3, "13\n", "CY", table_filled_to(11, "1", "0"), source), 0);
  const std::string by_period = source.substr(0, source.size() - 3) + " % 8])\n";
  EXPECT_EQ(line_in(kStoneGame3, "12\n", "CY", table_filled_to(11, "1", "0"), by_period), 0);
}

TEST(HeapLines, AWrongBaseCaseHasItsLineThoughItChangesNothing) {
  std::string records = "@ 1;[ 1 dp 12 0 0 0 0 0 0 0 0 0 0 0 0;@ 2;. 1 dp 1 1;. 1 dp 3 1;@ 3";
  for (int size = 5; size <= 10; ++size) {
    const std::string index = std::to_string(size);
    records += ";@ 4;= 1 i " + index + ";@ 5";
    if (size != 9) records += ";. 1 dp " + index + " 1";
  }
  const auto line_with = [&](const std::string& third) {
    return line_in(kStoneGame3, "7\n", "SK", records + ";@ 6",
                   "dp = [0] * 12\ndp[1] = dp[3] = 1\n" + third +
                       "\nfor i in range(5, 11):\n  dp[i] = f(i)\nprint(dp[n])\n");
  };
  EXPECT_EQ(line_with("dp[2] = 0; dp[4] = 0"), 3);
  EXPECT_EQ(line_with("dp[4] == 0"), 0);
}

TEST(HeapLines, ATotalDiffersWhereItLeavesTheXor) {
  const std::string start =
      "@ 1;= 1 n 0;= 1 p 0;= 1 x 0;@ 2;= 1 n 3;@ 3;= 1 p 9;@ 4;= 1 x 9;@ 3;= 1 p 12;@ 4;";
  const std::string right = start + "= 1 x 5;@ 3;= 1 p 5;@ 4;= 1 x 0;@ 6";
  EXPECT_EQ(
      line_in(kNim, "3\n9 12 5\n", "koosaga", start + "= 1 x 21;@ 3;= 1 p 5;@ 4;= 1 x 26;@ 6"), 4);
  EXPECT_EQ(line_in(kNim, "3\n9 12 5\n", "koosaga", right), 6);
  EXPECT_EQ(line_in(kNim, "3\n9 12 5\n", "cubelover", right), 0) << "It is right";
  EXPECT_EQ(line_in(kMisereNim, "3\n9 12 5\n", "koosaga", right), 6);
  EXPECT_EQ(line_in(kMisereNim, "3\n9 12 5\n", "koosaga", "@ 1;= 1 ones 1;" + right), 0)
      << "The slip may be in the flag";
  EXPECT_EQ(line_in(kNimMoves, "3\n9 12 5\n", "2", right + ";= 1 c 0;@ 8;= 1 c 1;@ 8;= 1 c 2;@ 9"),
            8);
}

}  // namespace
}  // namespace nimbell::trace
