// The host that runs programs for core/check, as `check` and `mark` share it.
#pragma once

#include <memory>

#include "core/check/job.hpp"
#include "core/playground/variant.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

// One line that is written over, and only where someone is watching.
void show_progress(const Text& text);

// Runs a check to its end. `label` goes before the words of its progress. It throws a
// std::system_error or Interrupted, after it has cleaned up. It fails if the tools do not work.
Result<std::unique_ptr<check::CheckJob>> run_check(Program& program, const Variant& variant,
                                                   const CheckSettings& settings,
                                                   bool is_for_mark = false,
                                                   const Text& label = {});

// Lets the signal have its usual effect.
Exit die_of(int signal);

}  // namespace nimbell::cli
