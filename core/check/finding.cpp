// The verdict on a run. finding_words.cpp puts a finding into words.
#include "core/check/finding.hpp"

#include <array>
#include <utility>

namespace nimbell::check {

std::string_view id_of(Verdict verdict) {
  constexpr std::array kIds{"pass",       "wrong_answer",  "crash",
                            "time_limit", "compile_error", "inconclusive"};
  return kIds.at(static_cast<std::size_t>(verdict));
}

std::string trimmed(const std::string& output) {
  return output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
}

Verdict verdict_on(const Run& run, std::string_view expected) {
  if (run.obstacle != Obstacle::None) return Verdict::Inconclusive;
  if (run.end == Run::End::Crashed) return Verdict::Crash;
  if (run.end == Run::End::TimedOut) return Verdict::TimeLimit;
  const bool right = run.end == Run::End::Finished && trimmed(run.output) == expected;
  return right ? Verdict::Pass : Verdict::WrongAnswer;
}

void Finding::excuse(Obstacle obstacle) {
  verdict = Verdict::Inconclusive;
  run.obstacle = obstacle;
  mistake.clear();
  broken_rules.clear();
  parting_step.reset();
}

Finding failed_build(Run compiler) {
  const bool obstructed = compiler.obstacle != Obstacle::None;
  return {.verdict = obstructed ? Verdict::Inconclusive : Verdict::CompileError,
          .run = std::move(compiler)};
}

}  // namespace nimbell::check
