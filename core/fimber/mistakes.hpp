// The plain rules again, with the mistakes that a program is likely to make.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "core/check/examiner.hpp"
#include "core/fimber/input.hpp"
#include "core/text/catalogue/mistakes.hpp"

namespace nimbell::fimber {

// A list or an array can be too short by any amount, so those two come in their likeliest sizes.
inline constexpr auto kMistakes = std::to_array<check::Mistake>({
    {"xor-of-sizes", msg::xor_of_sizes},
    {"sum-for-xor", msg::sum_for_xor},
    {"win-lose-only", msg::win_lose_only},
    {"names-swapped", msg::names_swapped},
    {"table-one-short", msg::table_one_short},
    {"whole-pile-forbidden", msg::whole_pile_forbidden},
    {"short-move-list", msg::short_move_list},
    {"short-move-list", msg::short_move_list},
    {"short-move-list", msg::short_move_list},
    {"small-mex-array", msg::small_mex_array},
    {"small-mex-array", msg::small_mex_array},
});

// It keeps the table of each variant, as far as it has been needed.
class MistakenSolver {
 public:
  // The input must be within the judge's bounds.
  std::string_view answer(const Input& input, check::MistakeSet mistakes);
  Value value(Pile pile, check::MistakeSet mistakes);

 private:
  std::map<check::MistakeSet, std::vector<std::uint8_t>> tables_;
};

}  // namespace nimbell::fimber
