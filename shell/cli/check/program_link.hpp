// The command records no run, so it sends a wrong program to the page for its trail.
#pragma once

#include <optional>
#include <string>

#include "core/check/facts.hpp"
#include "shell/cli/problems/choice.hpp"

namespace nimbell::cli {

// The fragment of a link to the program and its counterexample. Nothing if that cannot be made.
std::optional<std::string> fragment_for(const ChosenProblem& problem, const std::string& variant,
                                        const check::HostConfig& program,
                                        const check::Facts& facts);

}  // namespace nimbell::cli
