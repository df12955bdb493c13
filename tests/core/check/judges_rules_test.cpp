// The judge's memory for each language, and what it would refuse in a right program.
#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

TEST(JudgesRules, SlowerLanguagesGetMoreMemoryWhereTheyGetMoreTime) {
  for (const auto& [config, megabytes] : {
           std::pair(HostConfig{.language = "cpp"}, 512U),
           {{.language = "javascript"}, 1024},
           {{.language = "java"}, 1040},
           {{.language = "python"}, 1056},
           {{.language = "python", .is_pypy = true}, 1152},
       }) {
    const CheckJob job(problem_for(kStoneTowers), config);
    EXPECT_EQ(job.run_limits().megabytes, megabytes);
    EXPECT_TRUE(testing::words_of(job).contains(with_separators(megabytes) + " MB of memory"));
    EXPECT_EQ(CheckJob(problem_for(kHalliGalli), config).run_limits().megabytes, 1024);
  }
}

TEST(JudgesRules, ARefusalKeepsThePassAndIsListedOnceInTheOrderOfTheLines) {
  using enum SourceFix::Kind;
  CheckJob job(problem_for(kStoneTowers), {.language = "java"});
  job.note({MainClass, "week.eight.Stones"});
  testing::drive(job, {.plain = [](const std::string& input, const Round&) {
                   check::Run run = testing::right_on_towers(input);
                   run.fixes = {{NewerFeature, "late", 9}, {NewerFeature, "sooner", 2}};
                   return run;
                 }});
  const CheckResult result = job.result(Language::English);
  EXPECT_EQ(result.verdict, Verdict::Pass);
  EXPECT_EQ(result.before_submit,
            (std::vector<std::string>{
                "Remove the line “package week.eight;”. The judge takes no package.",
                "Rename the class “Stones” to “Main”, which the judge runs.",
                "Line 2: Replace what is too new for the judge’s Java 15: sooner",
                "Line 9: Replace what is too new for the judge’s Java 15: late",
            }));
  EXPECT_TRUE(
      job.result(Language::Korean).before_submit.at(2).starts_with("2번째 줄: 채점 서버의"));
}

}  // namespace
}  // namespace nimbell::check
