#include "web/app/stepper.hpp"

#include <gtest/gtest.h>

#include "core/games/list.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::app {
namespace {

std::string title_of(const Stepper& stepper) {
  return stepper.picture().value_or(trace::Picture()).title.in(Language::English);
}

TEST(Stepper, OpensAtTheDifferenceAndMovesBothWays) {
  Stepper stepper(testing::RecordedProgram(kHalliGalli, "wrong-own-only").for_stepper());
  EXPECT_TRUE(stepper.is_at_difference());
  EXPECT_EQ(title_of(stepper), "After step 5");
  const std::string sentence = stepper.sentence().in(Language::English);
  EXPECT_FALSE(sentence.contains("After step")) << sentence;
  const trace::TraceIndex difference = stepper.trace_step();

  stepper.seek(stepper.step_before().value_or(0));
  EXPECT_EQ(title_of(stepper), "After step 4");
  stepper.seek(0);
  EXPECT_EQ(title_of(stepper), "Before the deal");
  EXPECT_FALSE(stepper.step_before());
  stepper.seek(SIZE_MAX);
  EXPECT_EQ(stepper.watches().back().name.in(Language::English), "(printed)");
  stepper.seek(difference);
  EXPECT_EQ(stepper.sentence().in(Language::English), sentence);
}

TEST(Stepper, ShowsACrashAndWhatALineChanged) {
  const Stepper stepper({.input = "7\n",
                         .output = "",
                         .records = testing::with_outline(
                             "+ 1;= 1 n 7;@ 2;[ 0 a 9000 3 0 0 0;. 0 a 8998 4;. 0 a 8999 5;"),
                         .has_finished = false,
                         .opening = 1});
  EXPECT_TRUE(stepper.is_at_fault());
  EXPECT_EQ(stepper.sentence().in(Language::English), "Line 2. a = [3, 0, …, [8998] 4, 5].");
}

TEST(Stepper, ShowsListsBeforeNumbers) {
  const Stepper stepper({"7\n", "", testing::with_outline("+ 1;= 1 n 7;[ 1 row 1 3;")});
  EXPECT_EQ(stepper.watches().front().name.in(Language::English), "row");
}

TEST(Stepper, TellsRecursiveCallsApartAndStopsOnceOnALine) {
  const std::string outline =
      "s\tfunction\t1\t0\t0\ne\tother\twins\t\ns\tif\t2\t1\t0\ns\treturn\t2\t2\t0\n";
  Stepper stepper(
      {"", "", outline + testing::with_outline("+ 2;= 1 n 2;@ 2;@ 3;+ 2;= 2 n 1;@ 2;")});
  EXPECT_EQ(stepper.line_after(), 2);
  stepper.seek(SIZE_MAX);
  std::vector<std::string> shown;
  for (const Watch& watch : stepper.watches())
    shown.push_back(watch.name.in(Language::English) + " " + watch.value);
  EXPECT_EQ(shown, (std::vector<std::string>{"n (wins #2) 1", "n (wins #1) 2"}));
}

}  // namespace
}  // namespace nimbell::app
