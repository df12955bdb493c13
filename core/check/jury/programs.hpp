// Runs a package's own programs, each with the arguments and the files that its form gives it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/channel.hpp"
#include "core/check/task.hpp"
#include "core/problem/package/package.hpp"

namespace nimbell::check {

// An input, and what is known of it.
struct Case {
  std::string input;
  Text origin;  // "the input of generator.py with seed 5"
  const TestArguments* arguments = nullptr;

  std::optional<std::string> answer{};
  bool is_answer_given = false;  // and not printed by the right solution
  bool is_validated = false;
  bool is_answer_confirmed = false;

  Text why_invalid{};
  Text why_unanswered{};  // or why its answer is in doubt
  std::optional<double> solution_seconds{};
};

// What became of one run.
struct Outcome {
  enum class Kind : std::uint8_t {
    Accepted,  // or for a generator or a solution, finished
    Rejected,
    Failed,  // the program itself
  };

  Kind kind = Kind::Accepted;
  std::string output{};
  Text words{};  // why it has rejected, or how it has failed
  double seconds = 0;
  bool is_out_of_memory = false;
};

// An output that a checker is asked about.
struct Attempt {
  const Case* test;
  std::string_view output;
};

class JuryPrograms {
 public:
  using Outcomes = TaskOf<std::vector<Outcome>>;

  explicit JuryPrograms(const Package& package) : package_(package) {}

  // Their places among the package's.
  std::vector<std::size_t> with_role(JuryProgram::Role role) const;
  Text name_of(std::size_t program) const;

  // Nothing if it builds.
  TaskOf<std::optional<Text>> why_unbuilt(Channel& host, std::size_t program);

  // A single generator is run once, and given no seed.
  Outcomes generate(Channel& host, std::size_t program, std::span<const std::uint64_t> seeds);
  Outcomes validate(Channel& host, std::size_t program, std::span<Case* const> cases);
  Outcomes check(Channel& host, std::size_t program, std::span<const Attempt> attempts);

  // With the judge's memory, or else with plenty.
  Outcomes solve(Channel& host, std::size_t program, std::span<Case* const> cases,
                 bool keeps_to_limit = false);

  // Of all runs so far, each counted as no less than it takes to start one.
  double seconds_spent() const { return seconds_spent_; }

  Text progress;

 private:
  Round round_for(std::size_t program) const;
  Outcomes run(Channel& host, Round round, std::vector<Text> subjects);
  Outcome outcome_of(const JuryProgram& program, Run run, const Text& subject) const;

  const Package& package_;
  std::map<std::size_t, Text> unbuilt_;
  double seconds_spent_ = 0;
};

}  // namespace nimbell::check
