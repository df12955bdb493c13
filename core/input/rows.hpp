// Whether a list's numbers stand in rows of the length that they should.
#pragma once

#include <cstddef>
#include <optional>

#include "core/input/scanner.hpp"

namespace nimbell {

struct RaggedRow {
  Token first;
  std::size_t numbers = 0;
};

struct Rows {
  std::size_t count = 0;
  std::optional<RaggedRow> first_ragged;
};

// The lines that begin after the scanner's place. O(text).
Rows rows_after(Scanner scanner, std::size_t numbers_per_row);

// The same without the fast path, to test that against.
Rows plain_rows_after(Scanner scanner, std::size_t numbers_per_row);

}  // namespace nimbell
