#include "core/input/rows.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/games.hpp"
#include "core/games/halli_galli/input.hpp"
#include "core/support/random.hpp"

namespace nimbell {
namespace {

std::string complaint_about(std::string_view text, const Options& options = {}) {
  const auto result = solve(text, options);
  if (!result) return result.error().with_place().in(Language::English);
  return result->warnings.empty() ? "" : result->warnings[0].with_place().in(Language::English);
}

TEST(Rows, TheFirstRowWithoutTwoCardsIsNamed) {
  EXPECT_EQ(complaint_about("4 6\n2 5 5\n1 3\n4 1\n3 2"),
            "Line 2, column 1: A row holds two cards, but this one holds 3.");
  EXPECT_EQ(complaint_about("4 6\r\n2 5\r\n1"),
            "Line 3, column 1: A row holds two cards, but this one holds 1. 4 rows of cards were "
            "announced and 2 found.");

  std::string text = "30000 1\n";
  for (int line = 2; line <= 30'001; ++line) text += line == 20'001 ? "1\n" : "1 1\n";
  EXPECT_EQ(solve(text).error().place.line, 20'001);
}

TEST(Rows, RaggedOnesThatAddUpAreAnsweredWithAWarning) {
  EXPECT_EQ(solve("2 3\n1 2 3\n4\n")->fields.text(), solve("2 3\n1 2\n3 4\n")->fields.text());
  EXPECT_TRUE(complaint_about("2 3\n1 2 3\n4\n").starts_with("Line 2, column 1: A row holds two"));
  EXPECT_EQ(complaint_about("2 3\n1 2 3 4\n"), "");
  EXPECT_EQ(complaint_about("2 3 1 2 3 4"), "");
}

TEST(Rows, AForgottenNumberOfStepsIsMentioned) {
  const std::string hint = "If this is Halli Galli, its first line lacks M, the number of steps.";
  EXPECT_TRUE(complaint_about("3\n1 2\n2 2\n1 1").ends_with(hint));
  EXPECT_TRUE(complaint_about("3\n1 2\n2 2\n1 1", {.game = "halli-galli"}).ends_with(hint));
  EXPECT_FALSE(complaint_about("3\n1 2\n2 9\n1 1").contains(hint));
}

TEST(Rows, TheFastPathAgreesWithThePlainOne) {
  const std::vector<std::string> pieces{"\n1 2", "\n1 2", "\n3 4", "\r\n5 1", "\r\n5 1", "\n",
                                        " ",     "\r",    "7",     ",",       "\n출력",  "x"};
  const auto facts_of = [](const Rows& rows) {
    const RaggedRow row = rows.first_ragged.value_or(RaggedRow{});
    return std::tuple(rows.count, row.numbers, static_cast<const void*>(row.first.source.data()));
  };
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text = "1";
    for (int count = random.below(8); count > 0; --count) {
      // Some runs are long enough to be compared in blocks.
      const std::string& piece = pieces[random.below(pieces.size())];
      for (int times = random.below(3) == 0 ? 1 + random.below(60) : 1; times > 0; --times)
        text += piece;
    }
    Scanner scanner(text, Reading::Joined);
    scanner.next();
    ASSERT_EQ(facts_of(rows_after(scanner, 2)), facts_of(plain_rows_after(scanner, 2))) << text;
  }
}

TEST(Fields, AWordIsNamedAsNoNumber) {
  EXPECT_EQ(read_number("many", halli_galli::kSteps).error().cause.in(Language::English),
            "Expected the number of steps, but “many” is not a number.");
}

TEST(Fields, LastCardIsRefusedExactlyWhereNoDeckRunsOut) {
  for (int seed = 0; seed < 8; ++seed) {
    for (int steps = 1; steps <= 12; ++steps) {
      const auto text =
          generate("halli-galli", {"last-card", "5", std::to_string(steps), std::to_string(seed)});
      EXPECT_TRUE(text ? solve(*text)->reason.in(Language::English).contains("runs out")
                       : steps < 10 && text.error().code == "bad_steps");
    }
  }
}

}  // namespace
}  // namespace nimbell
