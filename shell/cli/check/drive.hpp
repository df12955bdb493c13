// The host that runs programs for core/check, as `check` and `mark` share it.
#pragma once

#include <memory>
#include <optional>

#include "core/check/job.hpp"
#include "shell/cli/check/jury_host.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/commands.hpp"
#include "shell/cli/problems/choice.hpp"

namespace nimbell::cli {

// One line that is written over, and only where someone is watching.
void show_progress(const Text& text);

// Its calls throw a std::system_error or Interrupted, after they have cleaned up.
class Checker {
 public:
  Checker(ChosenProblem problem, CheckSettings settings);

  // Runs a check to its end. `label` goes before the words of its progress. It fails if the tools
  // do not work.
  Result<std::unique_ptr<check::CheckJob>> check(Program& program, bool is_for_mark = false,
                                                 const Text& label = {});

  // For a folder.
  void make_tests();

 private:
  void drive(check::CheckJob& job, Program* program, const Text& label);

  ChosenProblem problem_;
  CheckSettings settings_;
  std::optional<JuryHost> jury_host_;  // once a job has asked for it
};

// A problem's own programs are a stranger's, and do not run unconfined unless the user says so.
Result<void> require_sandbox_for(const ChosenProblem& problem, const CheckSettings& settings);

// Lets the signal have its usual effect.
Exit die_of(int signal);

}  // namespace nimbell::cli
