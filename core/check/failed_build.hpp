// Why a source does not build, where the compiler's own words would not tell a student.
#pragma once

#include "core/check/facts.hpp"

namespace nimbell::check {

// The facts must have the compiler's marks and its run. Where the cause is text that is not code,
// they lose all those errors, which only follow from it.
void explain_failed_build(const HostConfig& config, Facts& facts);

}  // namespace nimbell::check
