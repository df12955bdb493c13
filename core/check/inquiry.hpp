// Asks a program that has answered wrongly for more answers, to learn why: whether it says the same
// again, which known mistake it makes, or else which it comes near.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/check/assessment.hpp"
#include "core/check/diagnosis.hpp"
#include "core/check/outputs.hpp"
#include "core/check/pace.hpp"

namespace nimbell::check {

class Inquiry {
 public:
  Inquiry(ProblemExaminer& examiner, std::uint64_t seed)
      : examiner_(examiner), seed_(seed), diagnosis_(examiner, seed) {}

  // Every run counts, from the first test on.
  void observe(const std::string& input, const std::string& output);
  void observe_failure(const std::string& input) { diagnosis_.observe_failure(input); }
  bool reads_input() const { return outputs_.follow_input(); }

  // With `only_small`, it asks about nothing much larger than the counterexample.
  void begin(const Finding& finding, bool only_small);

  // None once it has no more. It leaves out a round whose runs would add up to more than `seconds`.
  std::vector<std::string> questions(const Pace& pace, double seconds);

  // Adds the mistake and the remarks.
  void conclude(Assessment& assessment) const;

 private:
  enum class Stage : std::uint8_t { Repeating, Naming, Surveying, Over };

  // Where no mistake can be named.
  std::vector<Text> guesses() const;

  ProblemExaminer& examiner_;
  std::uint64_t seed_;
  Diagnosis diagnosis_;
  Outputs outputs_;
  std::string counterexample_;
  Stage stage_ = Stage::Over;
  bool cut_short_ = false;
};

}  // namespace nimbell::check
