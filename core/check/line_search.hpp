// Records a program once its verdict stands. For a wrong answer it tries small failing inputs until
// one shows the line at which the program leaves the rules. It never changes the verdict.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/assessment.hpp"
#include "core/check/round.hpp"
#include "core/games/common/game_problem.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::check {

class LineSearch {
 public:
  // The last is for an input that is not the judge's kind, which is only stepped through.
  enum class Leeway : std::uint8_t { OtherInputs, ThisInput, NoComparison };

  // The first two must outlive it.
  LineSearch(ProblemExaminer& examiner, Assessment& assessment, std::string source, Leeway leeway);

  // It has no inputs once the search is over.
  const Round& round() const { return round_; }
  void take(std::span<const Run> runs, double seconds);

  // For the stepper. Nothing if no run could be recorded.
  const std::optional<recording::Evidence>& evidence() const { return evidence_; }

 private:
  static constexpr std::size_t kMostRecordings = 8;
  // For the runs after the first recording, which may have had to wait for a compiler.
  static constexpr double kSearchSeconds = 6;

  // A run of the plain build, which a recorded one must match.
  struct Attempt {
    std::string input;
    Run run;
  };

  // How much a recording has shown.
  enum class Insight : std::uint8_t { None, State, Difference, FaultyLine };

  static Insight insight_of(const recording::Comparison& comparison);
  bool seeks_a_line() const;
  void take_plain(std::span<const Run> runs);
  void take_recorded(const Run& run);
  void adopt(const Attempt& attempt);
  void report(const recording::Comparison& comparison);
  void plan_round();

  ProblemExaminer& examiner_;
  Assessment& assessment_;
  std::string source_;
  Leeway leeway_;
  std::deque<std::string> untried_;
  std::deque<Attempt> to_record_;
  std::size_t recordings_left_ = kMostRecordings;
  double seconds_left_ = kSearchSeconds;
  double seconds_a_run_;
  Insight insight_ = Insight::None;
  Round round_;
  std::optional<recording::Evidence> evidence_;
};

}  // namespace nimbell::check
