// Whether a late program is slow or endless, and at which line.
#include <gtest/gtest.h>

#include <cmath>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

constexpr double kForEver = 1e9;

// Of a program that is right on Stone towers, in a time that depends on N.
std::string said_of(const std::function<double(double)>& seconds, double slowdown = 1) {
  CheckJob job(problem_for(kStoneTowers), {});
  const auto program = [&](const std::string& input, const Round&) {
    return testing::right_on_towers(input, seconds(std::stod(input)));
  };
  EXPECT_EQ(testing::drive(job, {.plain = program, .slowdown = slowdown}).verdict,
            Verdict::TimeLimit);
  return testing::words_of(job);
}

TEST(Timeout, TimeThatGrowsIsSlownessHoweverSmallTheInput) {
  for (const double slowdown : {1, 6}) {
    for (const std::string& words :
         {said_of([](double n) { return std::pow(2, n) / 1e9; }, slowdown),
          said_of([](double n) { return n * n / 1e8; }, slowdown)}) {
      EXPECT_TRUE(words.contains("grows with the input")) << words;
      EXPECT_FALSE(words.contains("never end"));
    }
  }
}

TEST(Timeout, ARunThatEndsWhenGivenLongerIsSlow) {
  const std::string words = said_of([](double n) { return n == 9 ? 1.5 : 0; });
  EXPECT_TRUE(words.contains("ends after 1.50 s")) << words;
  EXPECT_FALSE(words.contains("never end"));
}

TEST(Timeout, AStallIsNotTakenForGrowth) {
  bool has_stalled = false;
  const std::string words = said_of([&](double n) {
    if (n == 5 && !std::exchange(has_stalled, true)) return 0.4;
    return n == 9 ? kForEver : 0.001;
  });
  EXPECT_TRUE(words.contains("may never end")) << words;
}

TEST(Timeout, WithoutEvidenceNoLoopIsCalledEndless) {
  EXPECT_TRUE(said_of([](double) { return kForEver; }).contains("Either it does far too much"));
  const std::string large = said_of([](double n) { return n > 2e6 ? kForEver : 0; });
  EXPECT_TRUE(large.contains("still fast enough") && !large.contains("never end")) << large;
}

testing::FakeProgram seen_on(const std::vector<Line>& samples, const std::string& log = "") {
  return [=](const std::string&, const Round&) {
    return check::Run{.end = check::Run::End::TimedOut, .log = log, .line = 9, .samples = samples};
  };
}

std::optional<Line> line_from(const testing::FakeHost& host) {
  CheckJob job(problem_for(kStoneTowers), {.language = "c", .source_name = "main.c"});
  testing::drive(job, host);
  return job.result(Language::English).line;
}

TEST(Timeout, TheLineIsTheBusiestAndNotTheLast) {
  EXPECT_EQ(line_from({seen_on({2, 5, 5, 5, 9})}), 5);
  EXPECT_EQ(line_from({seen_on({})}), 9) << "for want of samples";
}

TEST(Timeout, OfLinesThatCostAboutTheSameTheFirstIsGiven) {
  EXPECT_EQ(line_from({seen_on({7, 4, 7, 4, 7, 4, 7})}), 4);
  EXPECT_EQ(line_from({seen_on({4, 7, 4, 7, 4, 7, 4})}), 4);
}

TEST(Timeout, AProfiledBuildIsBelievedBeforeACheckedOne) {
  testing::FakeHost host{.plain = seen_on({}), .checked = seen_on({3, 3})};
  EXPECT_EQ(line_from(host), 3);
  host.profiled = seen_on({}, "nimbell: at /stl_algo.h:88/main.c:6/main.c:2\n");
  EXPECT_EQ(line_from(host), 6);
}

}  // namespace
}  // namespace nimbell::check
