// Settles whether an input is valid, what its answer is, and whether an output is right. It trusts
// none of a package's programs further than the others bear them out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/check/jury/programs.hpp"

namespace nimbell::check {

enum class Trouble : std::uint8_t { Solution, Generator, Validator, Invalid, Checker };

// The first complaint of each kind stands for the rest.
class Complaints {
 public:
  void add(Trouble kind, const Text& text) {
    if (kinds_.insert(kind).second) texts_.push_back(text);
  }
  const std::vector<Text>& all() const { return texts_; }

 private:
  std::set<Trouble> kinds_;
  std::vector<Text> texts_;
};

class Answers {
 public:
  using Cases = std::span<Case* const>;

  explicit Answers(const Package& package) : programs(package), package_(package) {}

  // Builds the validators, and takes the first right solution that agrees with the samples.
  Task try_programs(Channel& host, Cases samples);

  bool has_solution() const { return solution_.has_value(); }
  bool has_validator() const { return !validators_.empty(); }

  // Whether an input that none of the problem's programs has made can be trusted once it is valid.
  bool can_try_any_input() const {
    return has_solution() && has_validator() && has_all_validators_;
  }

  Task validate(Channel& host, Cases cases);

  // For a text that a person has typed: its stray white space goes, if a validator objects to it.
  Task tidy(Channel& host, Case& typed);

  // Those that are valid and have no answer yet.
  Task solve(Channel& host, Cases cases);

  JuryPrograms::Outcomes judge(Channel& host, std::span<const Attempt> attempts);

  // Before an output is called wrong: the answer is put in doubt, unless it would pass itself.
  Task confirm(Channel& host, Case& test);

  // Nothing without a right solution.
  TaskOf<std::optional<Outcome>> run_solution(Channel& host, Case& test, bool keeps_to_limit);

  // Its work, without the time to start it, as if it were written in C.
  double seconds_in_c(const Case& test) const;
  Text solutions_name() const { return programs.name_of(solution_.value_or(0)); }

  JuryPrograms programs;
  Complaints notes;
  Text why_no_solution;

 private:
  // Nothing if it agrees. The samples on which it differs are added to `disputed`.
  TaskOf<std::optional<Text>> objection_to(Channel& host, std::size_t solution, Cases samples,
                                           std::vector<Case*>& disputed);
  Outcome compare_tokens(const Attempt& attempt) const;
  void note_time(Case& test, double seconds);

  const Package& package_;
  std::optional<std::size_t> solution_;
  std::vector<std::size_t> validators_;
  bool has_all_validators_ = package_.has_every_validator;
  std::optional<double> quickest_solution_;
};

}  // namespace nimbell::check
