// The policy that both hosts leave to the core.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/check/examination.hpp"
#include "core/check/single_run.hpp"
#include "core/check/source_languages.hpp"
#include "core/problems/list.hpp"
#include "tests/support/host.hpp"

namespace nimbell::check {
namespace {

using testing::drive;

const check::Run kLate{.end = check::Run::End::TimedOut, .seconds = 1};

check::Run right_on_towers(const std::string& input) {
  return {.output = std::stoull(input) % 4 == 3 ? "2\n" : "1\n"};
}

TEST(Policy, AProgramIsOnlyTooSlowIfItIsSoAlone) {
  Examination crowded(kStoneTowers, {.lanes = 3});
  const Finding& finding = drive(crowded, [](const std::string& input, const Round& round) {
    return input == "5\n" && round.inputs.size() > 1 ? kLate : right_on_towers(input);
  });
  EXPECT_EQ(std::tuple(finding.verdict, finding.tests),
            std::tuple(Verdict::Pass, crowded.suite_size()));

  int tries = 0;
  Examination slow(kStoneTowers, {.lanes = 3});
  drive(slow, [&](const std::string& input, const Round&) {
    tries += input == "5\n" ? 1 : 0;
    return input == "5\n" ? kLate : right_on_towers(input);
  });
  EXPECT_EQ(std::tuple(slow.finding().verdict, slow.finding().tests, tries),
            std::tuple(Verdict::TimeLimit, 5, 2));
}

TEST(Policy, ShrinkingEndsBeforeARoundThatWouldPassItsBudget) {
  const auto shrinking_time = [](double seconds_a_run) {
    double spent = 0;
    Examination examination(kStoneTowers, {.lanes = 1});
    drive(examination, [&](const std::string& input, const Round&) {
      if (examination.phase() == Examination::Phase::Shrinking) spent += seconds_a_run;
      const check::Run crash{.end = check::Run::End::Crashed, .seconds = seconds_a_run};
      return std::stoull(input) > 1'000'000 ? crash : right_on_towers(input);
    });
    return std::pair(spent, examination.finding().input);
  };
  EXPECT_EQ(shrinking_time(0).second, "1000001\n");
  EXPECT_NE(shrinking_time(2).second, "1000001\n");
  EXPECT_GT(shrinking_time(2).first, 0);
  EXPECT_EQ(shrinking_time(6).first, 0);
}

TEST(Policy, TheAllowanceStretchesTheJudgesLimit) {
  const Examination examination(kFimber, {.allowance = {.factor = 3, .extra = 2}});
  EXPECT_EQ(examination.limit_stated().in(Language::English),
            "Time limit: 3.50 s a test (the judge’s is 0.50 s).");
}

TEST(Policy, BothJobsExcuseTheSameSlowness) {
  const auto late = [](const std::string&, const Round&) { return kLate; };
  for (const auto& [terms, verdict] : {
           std::pair(Terms{.slow = true}, Verdict::TimeLimit),
           {Terms{.fills_large_table = true}, Verdict::TimeLimit},
           {Terms{.slow = true, .fills_large_table = true}, Verdict::Inconclusive},
       }) {
    Examination examination(kStoneTowers, terms);
    SingleRun single(take_in("1", {}, kProblems).value(), terms);
    EXPECT_EQ(drive(examination, late).verdict, verdict);
    EXPECT_EQ(drive(single, late).verdict, verdict);
  }
}

TEST(Policy, AFailureIsExcusedOnlyIfTheOtherBuildMendsIt) {
  const Terms terms{.avoidable = Obstacle::ShortLong};
  for (const bool mended : {true, false}) {
    const auto program = [&](const std::string& input, const Round& round) {
      return input == "9\n" && !(round.rebuilt && mended) ? check::Run{} : right_on_towers(input);
    };
    Examination examination(kStoneTowers, terms);
    SingleRun single(take_in("9", {}, kProblems).value(), terms);
    for (Job* job : std::array<Job*, 2>{&examination, &single})
      EXPECT_EQ(drive(*job, program).verdict,
                mended ? Verdict::Inconclusive : Verdict::WrongAnswer);
  }
}

TEST(Policy, APassOrANamedMistakeNeedsNoOtherBuild) {
  for (const bool wrong : {true, false}) {
    Examination examination(kStoneTowers, {.avoidable = Obstacle::ShortLong});
    drive(examination, [&](const std::string& input, const Round& round) {
      EXPECT_FALSE(round.rebuilt);
      return wrong && input == "1\n" ? check::Run{.output = "2"} : right_on_towers(input);
    });
    EXPECT_EQ(examination.finding().mistake, wrong ? "n-1-wrong" : "");
  }
}

// Counts how often the engine's examiner is made to parse.
class CountingExaminer final : public ProblemExaminer {
 public:
  explicit CountingExaminer(const Problem& of) : ProblemExaminer(of), inner_(examiner_of(of)) {}

  std::unique_ptr<Case> parse(std::string_view text) override {
    ++parses;
    return inner_->parse(text);
  }
  std::vector<check::Test> suite(std::uint64_t seed) override { return inner_->suite(seed); }
  std::vector<std::string> probes(std::uint64_t seed) override { return inner_->probes(seed); }

  std::size_t parses = 0;

 private:
  std::unique_ptr<ProblemExaminer> inner_;
};

TEST(Diagnosis, ParsesEachInputOnce) {
  const MistakeSet mistake = only(halli_galli::NotFlipped);
  const auto program = examiner_of(kHalliGalli);
  CountingExaminer examiner(kHalliGalli);
  Diagnosis diagnosis(examiner, 1);
  std::size_t observed = 0;
  for (std::vector<std::string> asked{"4 12\n2 4\n1 5\n3 4\n4 5\n"}; !asked.empty();
       asked = diagnosis.questions()) {
    for (const std::string& input : asked)
      diagnosis.observe(input, std::string(program->answer(input, mistake)));
    observed += asked.size();
  }
  EXPECT_EQ(diagnosis.finding(), mistake);
  EXPECT_LE(examiner.parses, examiner.probes(1).size() + observed);
}

TEST(Mistakes, TheReleasedNamesAreTheTablesRows) {
  using namespace halli_galli;
  for (const auto& [slip, id] : {
           std::pair<Slip, std::string_view>(RoundAsStep, "round-as-step"),
           {BellBeforeEmpty, "bell-before-empty"},
           {SuEmptyLate, "su-empty-late"},
           {OwnGroundFirst, "own-ground-first"},
           {NotFlipped, "not-flipped"},
           {TopFirstInput, "top-first-input"},
           {EmptyGroundSum, "empty-ground-sum"},
           {StaleTop, "stale-top"},
           {HalfCollected, "half-collected"},
           {OneStepShort, "one-step-short"},
           {GroundsCounted, "grounds-counted"},
       }) {
    EXPECT_EQ(kMistakes.at(slip).id, id);
  }
}

TEST(SourceFiles, AreKnownByTheirEndingInAnyCase) {
  EXPECT_EQ(source_file_named("풀이.C++").value_or(SourceFile{}).language, "cpp");
  EXPECT_EQ(source_file_named("a.py/main.C").value_or(SourceFile{}).language, "c");
  EXPECT_EQ(source_file_named("main.MJS").value_or(SourceFile{}).ending, ".mjs");
  for (const char* name : {"input.txt", "cpp", "a.c.bak", ""})
    EXPECT_FALSE(source_file_named(name));
}

}  // namespace
}  // namespace nimbell::check
