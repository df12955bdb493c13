// An input in the judge's form as the numbers that it is made of, whatever its game.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/games/common/game_problem.hpp"

namespace nimbell::check {

std::vector<std::uint64_t> numbers_in(std::string_view input);

bool needs_64_bits(std::string_view input);

// For a run that is late on an input which a textbook solution answers at once.
Text why_late_on_little_work(const Problem& problem, std::string_view input);

// "N = 3,000 and M = 70,000"
Text size_in_words(ProblemExaminer& examiner, std::string_view input);

}  // namespace nimbell::check
