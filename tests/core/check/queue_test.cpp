// The checker knows no game: this file is all that a problem of commands and many lines needs.
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <sstream>

#include "core/check/job.hpp"
#include "core/support/random.hpp"
#include "tests/support/host.hpp"
#include "tests/support/recordings.hpp"

namespace nimbell::check {
namespace {

using Commands = std::vector<std::string>;

std::string input_of(const Commands& commands) {
  std::string text = std::to_string(commands.size()) + '\n';
  for (const std::string& command : commands) text += command + '\n';
  return text;
}

Commands commands_in(std::string_view input) {
  std::istringstream lines{std::string(input.substr(input.find('\n') + 1))};
  Commands commands;
  for (std::string line; std::getline(lines, line);) commands.push_back(line);
  return commands;
}

// A right program takes from the front. Each line ends with `line_end`.
std::string run_queue(std::string_view input, bool takes_back = false,
                      const char* line_end = "\n") {
  std::deque<std::string> queue;
  std::string output;
  for (const std::string& command : commands_in(input)) {
    if (command.starts_with("push ")) {
      queue.push_back(command.substr(5));
    } else if (command == "size") {
      output += std::to_string(queue.size()) + line_end;
    } else if (queue.empty()) {
      output += std::string("-1") + line_end;
    } else {
      output += (takes_back ? queue.back() : queue.front()) + line_end;
      takes_back ? queue.pop_back() : queue.pop_front();
    }
  }
  return output;
}

class QueueProblem final : public Problem {
 public:
  Limits limits() const override { return {.seconds = 1, .megabytes = 256}; }

  std::vector<Test> tests(std::uint64_t seed) override {
    Random random(seed);
    std::vector<Test> made;
    for (std::size_t size = 20; size <= 400; size += 20) {
      Commands commands;
      while (commands.size() < size) {
        const Commands choices{"push " + std::to_string(random.between(1, 99)), "pop", "size"};
        commands.push_back(choices[random.below(4U) % 3]);
      }
      made.push_back({"random", input_of(commands)});
    }
    return made;
  }

  std::string answer(std::string_view input) override {
    return std::string(trimmed(run_queue(input)));
  }

  // Each leaves one command out.
  Candidates smaller_than(const std::string& input) override {
    return [all = commands_in(input), left_out = 0]() mutable -> std::optional<std::string> {
      if (all.size() == 1 || left_out == std::ssize(all)) return std::nullopt;
      Commands fewer = all;
      fewer.erase(fewer.begin() + left_out++);
      return input_of(fewer);
    };
  }
};

CheckResult check_queue(const std::function<check::Run(const std::string&)>& program) {
  CheckJob job(std::make_unique<QueueProblem>(), {});
  testing::drive(job, {[&](const std::string& input, const Round&) { return program(input); }});
  return job.result(Language::English);
}

TEST(QueueProblem, ARightProgramPassesWhateverEndsItsLines) {
  for (const char* line_end : {"\n", " \r\n"}) {
    const CheckResult result = check_queue([&](const std::string& input) {
      return check::Run{.output = run_queue(input, false, line_end)};
    });
    EXPECT_EQ(std::pair(result.verdict, result.tests), std::pair(Verdict::Pass, std::size_t{20}));
  }
}

TEST(QueueProblem, AStackIsShownWrongByThreeCommands) {
  const CheckResult result = check_queue(
      [](const std::string& input) { return check::Run{.output = run_queue(input, true)}; });
  ASSERT_EQ(result.verdict, Verdict::WrongAnswer);
  const Commands commands = commands_in(result.input.value_or(""));
  ASSERT_EQ(commands.size(), 3);
  EXPECT_EQ(commands[2], "pop");
  EXPECT_EQ(result.expected, commands[0].substr(5));
  EXPECT_EQ(result.actual, commands[1].substr(5));
  EXPECT_FALSE(result.link || result.mistake);
}

TEST(QueueProblem, AnswersOnOneLineAreWrong) {
  const CheckResult result = check_queue(
      [](const std::string& input) { return check::Run{.output = run_queue(input, false, " ")}; });
  EXPECT_EQ(result.verdict, Verdict::WrongAnswer);
  EXPECT_EQ(std::ranges::count(result.expected.value_or(""), '\n'), 1);
}

TEST(QueueProblem, IsRecordedThoughItHasNoModelOfItsState) {
  CheckJob job(std::make_unique<QueueProblem>(), {});
  const auto stack = [](const std::string& input, const Round&) {
    return check::Run{.output = run_queue(input, true), .log = testing::with_outline("+ 1;@ 2;")};
  };
  testing::drive(job, {stack});
  job.record();
  const Facts& facts = testing::drive(job, {.plain = stack, .recorded = stack});
  EXPECT_EQ(job.recorded().value_or(trace::RecordedRun()).input, facts.input);
  EXPECT_FALSE(facts.has_difference);
}

}  // namespace
}  // namespace nimbell::check
