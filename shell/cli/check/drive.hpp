// The host that runs programs for core/check, as `check` and `mark` share it.
#pragma once

#include <memory>

#include "core/check/examination.hpp"
#include "shell/cli/check/program.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

// One line that is written over, and only where someone is watching.
void show_progress(const Text& text);

// Runs the examination to its end. `label` goes before the words of its progress. It throws a
// std::system_error or Interrupted, after it has cleaned up. It fails if the tools do not work.
Result<std::unique_ptr<check::Examination>> examine(Program& program, const Variant& variant,
                                                    const CheckSettings& settings,
                                                    double tally_seconds = 0,
                                                    const Text& label = {});

// Lets the signal have its usual effect.
Exit die_of(int signal);

}  // namespace nimbell::cli
