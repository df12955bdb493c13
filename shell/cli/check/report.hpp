// The result of a check, for a person at a terminal.
#pragma once

#include "core/check/result.hpp"

namespace nimbell::cli {

void print_report(const check::Facts& facts, const check::CheckResult& words,
                  const std::string& program_link);

}  // namespace nimbell::cli
