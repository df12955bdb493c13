// How an engine lists its known mistakes: one table, in which each row says what it is called,
// which rule it breaks and what it does.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "core/problem/mistakes.hpp"

namespace nimbell::check {

// `Slips` is the engine's record of how a program departs from the rules. It starts with none.
template <class Slips>
struct MistakeRow {
  std::string_view id;
  const Message& title;
  const Message& rule;
  void (*make)(Slips&);
};

// What most rows do: they set one member of the slips.
template <auto Member, auto Value = true>
inline constexpr auto kSets = [](auto& slips) { slips.*Member = Value; };

template <class Slips, std::size_t Rows>
constexpr Slips slips_of(MistakeSet set, const std::array<MistakeRow<Slips>, Rows>& table) {
  Slips slips{};
  for (std::size_t row = 0; row < Rows; ++row) {
    if (has_row(set, row)) table[row].make(slips);
  }
  return slips;
}

// The table as shared code sees it.
template <class Slips, std::size_t Rows>
constexpr std::array<Mistake, Rows> mistakes_of(const std::array<MistakeRow<Slips>, Rows>& table) {
  return [&]<std::size_t... Row>(std::index_sequence<Row...>) {
    return std::array{Mistake{table[Row].id, table[Row].title, table[Row].rule}...};
  }(std::make_index_sequence<Rows>());
}

}  // namespace nimbell::check
