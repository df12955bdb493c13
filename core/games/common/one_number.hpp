// The examiner of any problem whose input is one number.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "core/games/common/game_problem.hpp"

namespace nimbell::check {

// What its Case says of a number.
struct NumberRules {
  std::function<std::string_view(std::uint64_t number, MistakeSet mistakes)> answer;
  std::function<std::uint64_t(std::uint64_t number)> effort;
};

std::unique_ptr<ProblemExaminer> examine_one_number(const Problem& problem, NumberRules rules);

}  // namespace nimbell::check
