// The result of a check, for a person at a terminal.
#pragma once

#include "core/check/job.hpp"

namespace nimbell::cli {

void print_report(const check::CheckJob& job);

}  // namespace nimbell::cli
