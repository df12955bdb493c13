// Where a line of controls breaks into rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nimbell::ui {

// How readily a row may break between two items.
enum class Seam : std::uint8_t { Split, Plain, Tied };

struct RowItem {
  float width;
  Seam seam;  // before it
};

// The number of items in each row. The rows are few and even, break at the loosest seams, and
// leave no small item by itself. O(items²).
std::vector<std::size_t> break_into_rows(std::span<const RowItem> items, float width);

}  // namespace nimbell::ui
