// Checks against problems whose own programs are functions.
#include "core/check/jury/jury.hpp"

#include <gtest/gtest.h>

#include <random>
#include <sstream>

#include "core/input/scanner.hpp"
#include "core/problem/package/reductions.hpp"
#include "tests/support/host.hpp"
#include "tests/support/packages.hpp"

namespace nimbell::check {
namespace {

using Numbers = std::vector<std::uint64_t>;
using OwnProgram = std::function<Run(const std::string& input, const Invocation&)>;
using Student = std::function<Run(const std::string& input)>;

Run exit_with(int status, std::string log = "") {
  if (status == 0) return {};
  return {.end = Run::End::Crashed,
          .log = std::move(log),
          .cause = {Cause::Kind::ExitStatus, std::to_string(status)}};
}

Run sum_of_list(const std::string& input) {
  const Numbers numbers = numbers_in(input);
  return {.output = std::to_string(
              std::accumulate(numbers.begin() + 1, numbers.end(), std::uint64_t{0}))};
}

std::string random_list(std::uint64_t seed, std::size_t size) {
  std::mt19937_64 random(seed);
  std::string text = std::to_string(size) + '\n';
  for (std::size_t i = 0; i < size; ++i)
    text += std::to_string(1 + random() % 100) + (i + 1 < size ? " " : "\n");
  return text;
}

bool is_counted_list(const std::string& input) {
  const Numbers numbers = numbers_in(input);
  return std::ranges::count(input, '\n') == 2 && numbers.size() == numbers[0] + 1 &&
         std::ranges::count(numbers, 0) == 0;
}

// Wrong where a number above 90 comes before one below 10.
Run slips_on_a_pair(const std::string& input) {
  const Numbers numbers = numbers_in(input);
  const auto high = std::find_if(numbers.begin() + 1, numbers.end(), [](auto n) { return n > 90; });
  const bool slips = std::any_of(high, numbers.end(), [](auto n) { return n < 10; });
  return slips ? Run{.output = "0"} : sum_of_list(input);
}

// The problem is to add up a list. A program that is not among `programs` does not build.
class OnAPackage : public ::testing::Test {
 protected:
  using Run = check::Run;  // and not the Run() of a test

  testing::Texts files{{"sample.in", "2\n1 2\n"}, {"sample.out", "3\n"},
                       {"correct.c", ""},         {"generator.c", ""},
                       {"validator.c", ""},       {"metadata.yaml", "timeLimitMs: 1000"}};
  std::map<std::string, OwnProgram> programs{
      {"correct.c", [](auto& input, auto&) { return sum_of_list(input); }},
      {"generator.c",
       [](auto&, auto& given) {
         return Run{.output = random_list(std::stoull(given.arguments.at(0)), 50)};
       }},
      {"validator.c", [](auto& input, auto&) {
         return exit_with(!input.empty() && is_counted_list(input) ? 0 : 3, "no list");
       }}};
  HostConfig config;
  std::shared_ptr<Jury> jury;
  std::string words;

  Facts check(const Student& student, std::optional<std::string> own_input = {}) {
    if (!jury) jury = std::make_shared<Jury>(testing::package_of(files).value());
    const auto job = own_input
                         ? std::make_unique<CheckJob>(jury, config, OwnInput{*own_input})
                         : std::make_unique<CheckJob>(jury, config, TestPlan{.is_for_mark = true});
    while (!job->round().inputs.empty()) answer(*job, student);
    words = testing::words_of(*job);
    return job->facts();
  }

  void answer(CheckJob& job, const Student& student) {
    const Round& round = job.round();
    const std::string path =
        round.build == Build::Jury ? jury->package().programs[round.program].path : "";
    if (!path.empty() && !programs.contains(path)) {
      job.take_failed_jury_build({.log = "error: typo"});
      return;
    }
    std::vector<Run> runs;
    for (std::size_t i = 0;
         i < round.inputs.size() && (round.build == Build::Plain || !path.empty()); ++i) {
      const std::string& input = round.inputs[i];
      Run run;
      if (round.seconds > 0.01)
        run = path.empty() ? student(input) : programs[path](input, round.invocations[i]);
      runs.push_back(run.seconds > round.seconds
                         ? Run{.end = Run::End::TimedOut, .seconds = round.seconds}
                         : run);
    }
    job.take(std::move(runs));
  }

  // Neither a right program nor a wrong one is blamed, and the cause is named.
  void expect_no_verdict(std::string_view cause, const Student& wrong = slips_on_a_pair) {
    for (const Student& student : {Student(sum_of_list), wrong}) {
      EXPECT_EQ(check(student).verdict, Verdict::Inconclusive) << words;
      EXPECT_TRUE(words.contains(cause)) << words;
    }
  }
};

TEST_F(OnAPackage, APassSaysWhatWasTried) {
  const Facts facts = check(sum_of_list);
  EXPECT_EQ(facts.verdict, Verdict::Pass);
  EXPECT_GT(facts.tests, 900);
  EXPECT_EQ(facts.score.passed, facts.score.total);
  EXPECT_TRUE(words.contains("of them came from its generator")) << words;
}

TEST_F(OnAPackage, AListOfFiftyShrinksToAFew) {
  for (const std::size_t runners : {1U, 2U, 8U}) {
    config.runners = runners;
    EXPECT_EQ(check(slips_on_a_pair).input, "2\n91 1\n");
  }
}

TEST_F(OnAPackage, WithoutAValidatorOnlyItsOwnInputsAreShown) {
  files.erase("validator.c");
  std::set<std::string> made;
  programs["generator.c"] = [&](auto&, auto& given) {
    const std::uint64_t seed = std::stoull(given.arguments.at(0));
    return Run{.output = *made.insert(random_list(seed, 2 + seed * 7 % 40)).first};
  };
  const std::string shown = check(slips_on_a_pair).input;
  EXPECT_TRUE(made.contains(shown));
  for (const std::string& input : made) {
    if (input.size() < shown.size()) {
      EXPECT_NE(slips_on_a_pair(input).output, "0") << input;
    }
  }
}

TEST_F(OnAPackage, ARareFailureIsFoundAndCountsAgainstTheScore) {
  const Facts facts =
      check([](auto& input) { return input == random_list(377, 50) ? Run() : sum_of_list(input); });
  EXPECT_EQ(facts.verdict, Verdict::WrongAnswer);
  EXPECT_EQ(facts.score.failed, 1);
  EXPECT_EQ(facts.score.passed + 1, facts.score.total);
}

TEST_F(OnAPackage, AFailedBuildLeavesItFitForTheNextProgram) {
  jury = std::make_shared<Jury>(testing::package_of(files).value());
  CheckJob(jury, config).take_failed_build({});
  EXPECT_GT(check(sum_of_list).tests, 900);
}

TEST_F(OnAPackage, AGeneratorThatDoesNotBuildIsNobodysFailure) {
  programs.erase("generator.c");
  expect_no_verdict("generator.c does not build here: error: typo");
  EXPECT_EQ(check([](auto&) { return Run{.output = "4"}; }).verdict, Verdict::WrongAnswer);
}

TEST_F(OnAPackage, AGeneratorOfInvalidInputsIsNobodysFailure) {
  programs["generator.c"] = [](auto&, auto& given) {
    return Run{.output = "9\n99 1 " + given.arguments[0]};
  };
  expect_no_verdict("validator.c does not accept the input of generator.c with seed");
}

TEST_F(OnAPackage, AGeneratorThatFailsOnAStraySeedOnlyLosesIt) {
  programs["generator.c"] = [sound = programs["generator.c"]](auto& input, auto& given) {
    return given.arguments[0] == "110" ? exit_with(3, "bad range") : sound(input, given);
  };
  EXPECT_EQ(check(sum_of_list).verdict, Verdict::Pass);
  EXPECT_TRUE(words.contains("generator.c crashed on seed 110: bad range")) << words;
}

TEST_F(OnAPackage, ASolutionThatDisagreesWithASampleIsNobodysFailure) {
  files["sample.out"] = "4\n";
  expect_no_verdict("correct.c disagrees with the answer that is given for sample.in");
}

TEST_F(OnAPackage, ASolutionThatCrashesIsNobodysFailure) {
  programs["correct.c"] = [](auto& input, auto&) {
    return input.size() > 20 ? exit_with(9) : sum_of_list(input);
  };
  expect_no_verdict("correct.c crashed on the input of generator.c");
}

TEST_F(OnAPackage, ASpareSolutionTakesThePlaceOfOneThatFails) {
  files["correct_spare.c"] = "";
  programs["correct_spare.c"] =
      std::exchange(programs["correct.c"], [](auto&, auto&) { return Run(); });
  EXPECT_EQ(check(sum_of_list).verdict, Verdict::Pass);
  EXPECT_TRUE(words.contains("correct.c disagrees")) << words;
}

TEST_F(OnAPackage, AGivenTestConvictsOnlyIfTheProblemsProgramsBearItOut) {
  files.erase("generator.c");
  files.insert({{"1.in", "3\n1 1 1\n"}, {"1.out", "4\n"}});
  EXPECT_EQ(check(sum_of_list).verdict, Verdict::Inconclusive);
  EXPECT_TRUE(words.contains("correct.c disagrees with the answer that is given for 1.in"))
      << words;

  jury.reset();
  files["1.in"] = "9\n1 1 1\n";
  EXPECT_EQ(check([](auto& input) {
              return input[0] == '9' ? exit_with(1) : sum_of_list(input);
            }).verdict,
            Verdict::Inconclusive);
  EXPECT_TRUE(words.contains("validator.c does not accept 1.in: no list")) << words;
}

TEST_F(OnAPackage, AValidatorGetsAnEmptyTestAsItIs) {
  files = {{"1.in", ""}, {"1.out", "Hello"}, {"validator.c", ""}};
  programs["validator.c"] = [](auto& input, auto&) { return exit_with(input.empty() ? 0 : 1); };
  EXPECT_EQ(check([](auto&) { return Run{.output = "Bye"}; }).verdict, Verdict::WrongAnswer);
}

TEST_F(OnAPackage, StrayBlankLinesInATypedTestGo) {
  files["sample.in"] = "2 \n1 2\n\n\n";
  EXPECT_EQ(check([](auto&) { return Run{.output = "4"}; }, "2\n1 2").verdict,
            Verdict::WrongAnswer);
  EXPECT_EQ(check(sum_of_list).verdict, Verdict::Pass);
  EXPECT_FALSE(words.contains("validator.c")) << words;
}

TEST_F(OnAPackage, ACheckerDecidesAndIsQuoted) {
  files["checker.c"] = "";
  programs["checker.c"] = [](auto&, const Invocation& given) {
    const std::string& output =
        std::ranges::find(given.files, given.arguments.at(1), &File::path)->contents;
    return exit_with(output == "0\n" ? 1 : 0, "Zero will not do.");
  };
  EXPECT_EQ(check([](auto&) { return Run{.output = "other"}; }).verdict, Verdict::Pass);
  EXPECT_EQ(check(slips_on_a_pair).verdict, Verdict::WrongAnswer);
  EXPECT_TRUE(words.contains("rejects this one. Zero will not do.")) << words;
}

TEST_F(OnAPackage, ACheckerThatFailsIsNobodysFailure) {
  files["checker.c"] = "";
  programs["checker.c"] = [](auto&, auto&) { return exit_with(3, "FAIL"); };
  expect_no_verdict("checker.c crashed on sample.in: FAIL");
}

TEST_F(OnAPackage, ACheckerThatRejectsTheAnswerItselfConvictsNobody) {
  files.erase("sample.in");
  files["checker.c"] = "";
  programs["checker.c"] = [](auto&, auto&) { return exit_with(1); };
  EXPECT_EQ(check(slips_on_a_pair).verdict, Verdict::Inconclusive);
  EXPECT_TRUE(words.contains("checker.c rejects the right answer")) << words;
}

TEST_F(OnAPackage, SeveralAnswersWithNoCheckerConvictNobody) {
  files["metadata.yaml"] = "isSpecialJudge: true";
  EXPECT_EQ(check(sum_of_list).verdict, Verdict::Pass);
  EXPECT_EQ(check(slips_on_a_pair).verdict, Verdict::Inconclusive);
}

TEST_F(OnAPackage, ALimitThatTheSolutionPassesHereTooConvictsNobody) {
  const auto slow = [](const std::string& input) {
    return Run{.output = sum_of_list(input).output, .seconds = 1.5};
  };
  EXPECT_EQ(check(slow).verdict, Verdict::TimeLimit);
  jury.reset();
  programs["correct.c"] = [&](auto& input, auto&) { return slow(input); };
  EXPECT_EQ(check(slow).verdict, Verdict::Pass);
}

TEST_F(OnAPackage, AnInputOfTheUsersOwnIsJudgedOnlyIfItIsValid) {
  const Facts valid = check(slips_on_a_pair, "2\r\n95 5");
  EXPECT_EQ(valid.verdict, Verdict::WrongAnswer);
  EXPECT_EQ(valid.expected, "100");
  EXPECT_EQ(check(slips_on_a_pair, "3\n95 5").verdict, Verdict::Inconclusive);
  EXPECT_TRUE(words.contains("validator.c does not accept this input")) << words;
}

// Follows the first candidate that is valid and fails, until there is none.
std::string reduced(std::string input, const std::function<bool(const std::string&)>& keeps) {
  for (Candidates next = reductions_of(input); const auto candidate = next();) {
    EXPECT_LT(std::pair(candidate->size(), *candidate), std::pair(input.size(), input));
    if (keeps(*candidate)) next = reductions_of(*candidate, std::exchange(input, *candidate));
  }
  return input;
}

TEST(Reductions, LowerTheCountOfLines) {
  const auto keeps = [](const std::string& input) {
    const Numbers numbers = numbers_in(input);
    const auto lines = static_cast<std::size_t>(std::ranges::count(input, '\n'));
    return numbers.size() == 2 * lines && numbers[1] + 1 == lines &&
           numbers[0] >= std::ranges::max(numbers) && std::ranges::count(numbers, 0) == 0 &&
           input.contains("\n2 2\n");
  };
  EXPECT_EQ(reduced("9 5\n1 9\n3 4\n2 2\n8 7\n5 6\n", keeps), "2 1\n2 2\n");
}

TEST(Reductions, KeepAGridWhole) {
  const auto keeps = [](const std::string& input) {
    std::istringstream in(input);
    std::size_t rows = 0;
    std::size_t columns = 0;
    if (!(in >> rows >> columns)) return false;
    for (std::string row; in >> row; --rows) {
      if (row.size() != columns) return false;
    }
    return rows == 0 && input.contains("#.#");
  };
  EXPECT_EQ(reduced("4 6\n......\n..#.#.\n######\n.#....\n", keeps), "1 3\n#.#\n");
}

TEST(Reductions, KeepAPermutationOneAndPickOutOneCase) {
  const auto keeps = [](const std::string& input) {
    std::istringstream in(input);
    std::size_t cases = 0;
    bool fails = false;
    for (in >> cases; cases > 0; --cases) {
      std::size_t size = 0;
      in >> size;
      Numbers values(std::min<std::size_t>(size, 100));
      Numbers due(values.size());
      std::ranges::generate(due, [last = 0]() mutable { return ++last; });
      for (auto& value : values) in >> value;
      if (!in || values.empty() || !std::ranges::is_permutation(values, due)) return false;
      fails |= values.size() > 2 && values[0] == size;
    }
    return fails && (in >> std::ws).eof();
  };
  EXPECT_TRUE(reduced("3\n2\n1 2\n6\n6 2 4 1 5 3\n3\n1 3 2\n", keeps).starts_with("1\n3\n3 "));
}

}  // namespace
}  // namespace nimbell::check
