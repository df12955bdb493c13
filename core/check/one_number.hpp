// The examiner of any problem whose input is one number.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "core/check/problem_examiner.hpp"

namespace nimbell::check {

using WinnerOf = std::function<Side(std::uint64_t number, MistakeSet mistakes)>;

std::unique_ptr<ProblemExaminer> examine_one_number(const Problem& problem, WinnerOf winner_of);

}  // namespace nimbell::check
