// The most useful sentence of a result comes first, and is not buried under others.
#include <gtest/gtest.h>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

CheckResult result_of_printing(const Game& game, const std::string& output) {
  CheckJob job(problem_for(game), {});
  testing::drive(job, {[&](auto&&...) { return check::Run{.output = output}; }});
  return job.result(Language::English);
}

CheckResult result_of_build(const std::string& source, Line line) {
  CheckJob job(problem_for(kStoneGame), {.language = "python", .source = source});
  job.take_failed_build({.end = check::Run::End::Crashed,
                         .log = "its words",
                         .cause = {Cause::Kind::Exception, "SyntaxError", "invalid syntax"},
                         .line = line});
  return job.result(Language::English);
}

TEST(FirstSentence, OfAPromptIsAloneAndWithoutTheTheoryOfTheGame) {
  for (const auto& [game, output, quoted] : {
           std::tuple(&kStoneGame, "N=CY", "“N=”"),
           {&kStoneGame, "0 1\n1 0\nSK\n", "“0 1\\n1 0”"},
           {&kNimMoves, "answer: 12", "“answer:”"},
       }) {
    const CheckResult result = result_of_printing(*game, output);
    ASSERT_EQ(result.diagnosis.size(), 1);
    EXPECT_TRUE(result.diagnosis[0].starts_with(quoted)) << result.diagnosis[0];
    EXPECT_FALSE(result.reason);
  }
}

TEST(FirstSentence, OfAnOrdinaryWrongAnswerSaysWhyTheAnswerIsRight) {
  const CheckResult result = result_of_printing(kHalliGalli, "dosu");
  EXPECT_TRUE(result.reason);
  EXPECT_EQ(result.message, result.title + ". " + result.summary);
  EXPECT_TRUE(result_of_printing(kStoneTowers, "1").reason.value_or("").contains("remainder 3"));
}

TEST(FirstSentence, OfTextThatIsNotCodeNamesIt) {
  for (const auto& [source, line, words] : {
           std::tuple("[백준] 9655번: 돌 게임\nn = 1", 1U, "돌 게임” is not code"),
           {"Stone game\n\nToday we look at a simple game.\nn = 1", 1, "“Today we look"},
           {"n = 1\nprint(n)\n읽어 주셔서 감사합니다", 3, "is not code"},
           {"```python\nn = 1\n```", 1, "is not code"},
           {"if n:\n\u00A0\u00A0print(n)", 2, "no-break space or its like (U+00A0)"},
       }) {
    const CheckResult result = result_of_build(source, line);
    ASSERT_EQ(result.diagnosis.size(), 1) << source;
    EXPECT_TRUE(result.diagnosis[0].contains(words)) << result.diagnosis[0];
    EXPECT_EQ(result.line, line);
    EXPECT_TRUE(result.marks.empty() && result.log.empty());
  }
}

TEST(FirstSentence, OfAnOrdinarySlipLeavesTheCompilerItsWords) {
  for (const char* source : {"for stone in stones if stone\n", "print(\"돌 게임\u00A0\" n)",
                             "if 돌 > 1 # 돌이 남아 있으면\n", "unsigned long long int n"}) {
    const CheckResult result = result_of_build(source, 1);
    EXPECT_TRUE(result.diagnosis.at(0).starts_with("Line 1: Python cannot read this")) << source;
    EXPECT_EQ(result.marks.size(), 1);
  }
}

TEST(FirstSentence, OfAPythonExceptionIsPlainInEachLanguage) {
  const auto said = [](const std::string& exception, Language language) {
    const check::Run run{.end = check::Run::End::Crashed,
                         .log = "Traceback (most recent call last):\n  File \"main.py\", line 3\n" +
                                exception + '\n',
                         .cause = {Cause::Kind::ExitStatus, "1"}};
    return faults_in(run, {.language = "python", .file = "main.py", .megabytes = 1})
        .at(0)
        .cause.in(language);
  };
  const std::string several = "ValueError: invalid literal for int() with base 10: '1 2'";
  EXPECT_TRUE(said(several, Language::English).starts_with("The line holds several numbers"));
  EXPECT_TRUE(said(several, Language::Korean).contains("split()"));
  EXPECT_TRUE(said(several, Language::Korean).ends_with("'1 2'"));
  EXPECT_TRUE(said("IndexError: pop from empty list", Language::English).contains("is empty"));
  EXPECT_EQ(said("Mine", Language::English), "The exception Mine is not caught.");
}

}  // namespace
}  // namespace nimbell::check
