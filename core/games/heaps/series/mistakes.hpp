// The known mistakes of the heap problems other than Fimber. A problem names those that can show in
// it, and no two that would always show alike.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/games/common/mistake_table.hpp"
#include "core/games/heaps/heap_rules.hpp"
#include "core/games/heaps/series/mistake_messages.hpp"

namespace nimbell::fimber {

struct SeriesSlips {
  bool names_swapped = false;
  bool other_ending = false;
  bool lower_case = false;
  bool parity_only = false;
  bool sum_for_xor = false;

  // Of one pile.
  bool n_in_32_bits = false;
  int modulus_off_by = 0;
  bool base_case_missing = false;

  // Of Nim and its kin.
  bool xor_of_sizes = false;
  bool xor_reversed = false;
  bool ones_counted_early = false;
  bool any_shared_bit = false;
  bool missing_brackets = false;
  bool empty_move = false;
  bool even_pile_emptied = false;

  // Of splitting.
  unsigned corners_used = 2;
  bool sides_forbidden = false;
  bool small_mex_array = false;
};

inline constexpr auto kSeriesMistakes = [] {
  using check::kSets;
  namespace title = msg::title;
  namespace rule = msg::rule;
  return std::to_array<check::MistakeRow<SeriesSlips>>({
      {"names-swapped", title::names_swapped, rule::names_swapped,
       kSets<&SeriesSlips::names_swapped>},
      {"normal-ending", title::normal_ending, rule::normal_ending,
       kSets<&SeriesSlips::other_ending>},
      {"misere-ending", title::misere_ending, rule::misere_ending,
       kSets<&SeriesSlips::other_ending>},
      {"lower-case", title::lower_case, rule::lower_case, kSets<&SeriesSlips::lower_case>},
      {"parity-only", title::parity_only, rule::parity_only, kSets<&SeriesSlips::parity_only>},
      {"parity-of-sum", title::parity_of_sum, rule::parity_of_sum,
       kSets<&SeriesSlips::parity_only>},
      {"sum-for-xor", title::sum_for_xor, rule::sum_for_xor, kSets<&SeriesSlips::sum_for_xor>},
      {"n-in-32-bits", title::n_in_32_bits, rule::n_in_32_bits, kSets<&SeriesSlips::n_in_32_bits>},
      {"modulus-too-small", title::modulus_too_small, rule::modulus_too_small,
       kSets<&SeriesSlips::modulus_off_by, -1>},
      {"modulus-too-large", title::modulus_too_large, rule::modulus_too_large,
       kSets<&SeriesSlips::modulus_off_by, 1>},
      {"base-case-missing", title::base_case_missing, rule::base_case_missing,
       kSets<&SeriesSlips::base_case_missing>},
      {"xor-of-sizes", title::xor_of_sizes, msg::xor_of_sizes, kSets<&SeriesSlips::xor_of_sizes>},
      {"xor-reversed", title::xor_reversed, rule::xor_reversed, kSets<&SeriesSlips::xor_reversed>},
      {"ones-counted-early", title::ones_counted_early, rule::ones_counted_early,
       kSets<&SeriesSlips::ones_counted_early>},
      {"any-shared-bit", title::any_shared_bit, rule::any_shared_bit,
       kSets<&SeriesSlips::any_shared_bit>},
      {"missing-brackets", title::missing_brackets, rule::missing_brackets,
       kSets<&SeriesSlips::missing_brackets>},
      {"empty-move", title::empty_move, rule::empty_move, kSets<&SeriesSlips::empty_move>},
      {"even-pile-emptied", title::even_pile_emptied, rule::even_pile_emptied,
       kSets<&SeriesSlips::even_pile_emptied>},
      {"no-corner-used", title::no_corner_used, rule::no_corner_used,
       kSets<&SeriesSlips::corners_used, 0U>},
      {"one-corner-used", title::one_corner_used, rule::one_corner_used,
       kSets<&SeriesSlips::corners_used, 1U>},
      {"sides-forbidden", title::sides_forbidden, rule::sides_forbidden,
       kSets<&SeriesSlips::sides_forbidden>},
      {"small-mex-array", title::small_mex_array, rule::small_mex_array,
       kSets<&SeriesSlips::small_mex_array>},
  });
}();

// The id must be in the table.
constexpr const check::MistakeRow<SeriesSlips>& series_mistake(std::string_view id) {
  return *std::ranges::find(kSeriesMistakes, id, &check::MistakeRow<SeriesSlips>::id);
}

// An unknown id stops the build.
template <class... Ids>
consteval auto mistakes_named(Ids... ids) {
  return std::array{check::Mistake{series_mistake(ids).id, series_mistake(ids).title,
                                   series_mistake(ids).rule}...};
}

// What a program with some of its problem's mistakes prints.
class SeriesSolver {
 public:
  // The rules must outlive it.
  explicit SeriesSolver(const HeapRules& rules) : rules_(rules) {}

  // The input must be within the judge's bounds.
  std::string_view answer(const Input& input, check::MistakeSet mistakes);

 private:
  bool first_wins(const Input& input, const SeriesSlips& slips);
  Value value_of_group(Pile corners, const SeriesSlips& slips);

  const HeapRules& rules_;

  // By the slips that change it.
  std::map<std::tuple<unsigned, bool, bool, bool>, std::vector<Value>> group_values_;
};

}  // namespace nimbell::fimber
