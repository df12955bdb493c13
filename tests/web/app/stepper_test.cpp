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
  Stepper stepper(testing::compared(kHalliGalli, testing::recorded_run("wrong-own-only")));
  EXPECT_TRUE(stepper.is_at_difference() && stepper.is_at_fault());
  EXPECT_EQ(title_of(stepper), "After step 3");
  const std::string sentence = stepper.sentence().in(Language::English);
  EXPECT_FALSE(sentence.contains("After step")) << sentence;
  const trace::TraceIndex difference = stepper.trace_step();

  stepper.seek(stepper.step_before().value_or(0));
  EXPECT_EQ(title_of(stepper), "After step 2");
  EXPECT_FALSE(stepper.is_at_fault());
  stepper.seek(0);
  EXPECT_EQ(title_of(stepper), "Before the deal");
  EXPECT_FALSE(stepper.step_before());
  stepper.seek(SIZE_MAX);
  EXPECT_EQ(stepper.watches().back().name.in(Language::English), "(printed)");
  stepper.seek(difference);
  EXPECT_EQ(stepper.sentence().in(Language::English), sentence);
}

TEST(Stepper, OpensAtACrashAndShowsWhatALineChanged) {
  const Stepper stepper({.source = "",
                         .input = "7\n",
                         .output = "",
                         .records =
                             "+\tmain\t1\n=\t1\tn\t7\n@\t2\n"
                             "[\t0\ta\t9000\t3\t0\t0\t0\n.\t0\ta\t8998\t4\n.\t0\ta\t8999\t5\n",
                         .has_finished = false});
  EXPECT_TRUE(stepper.is_at_fault());
  EXPECT_EQ(stepper.sentence().in(Language::English), "Line 2. a = [3, 0, …, [8998] 4, 5].");
}

TEST(Stepper, ShowsListsBeforeNumbers) {
  const Stepper stepper({.source = "",
                         .input = "7\n",
                         .output = "",
                         .records = "+\tmain\t1\n=\t1\tn\t7\n[\t1\trow\t1\t3\n"});
  EXPECT_EQ(stepper.watches().front().name.in(Language::English), "row");
}

}  // namespace
}  // namespace nimbell::app
