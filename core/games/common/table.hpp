// Finds the table in which a program keeps what it knows of each size, and its first wrong entry.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/playground/game.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::trace {

// One way to keep a table.
struct Encoding {
  // What it has for a size.
  std::function<Number(std::size_t)> entry;

  // If it only tells who wins: its entries for a win of the first player, and for a loss.
  std::optional<std::pair<Number, Number>> outcomes{};
};

struct TableQuestion {
  std::vector<Encoding> encodings;  // the usual one first
  std::size_t smallest_size = 0;
  std::optional<Answers> words{};  // if a table may hold them; they are read as 1 and 0
};

// How a program keeps its table.
struct TableLayout {
  Variable variable{};
  Encoding encoding{};
  std::ptrdiff_t offset = 0;  // what an index adds to make its size
  std::size_t smallest_size = 0;
  std::optional<Answers> words{};

  // A slip can turn a table over or shift it, and so make it look like one of another layout.
  bool is_usual = true;
};

struct Table : TableLayout {
  // By index. An entry is empty unless the run has written it, read it or needs it.
  std::vector<std::optional<Number>> entries{};
  std::vector<std::optional<TraceIndex>> written_at{};
  std::optional<std::size_t> first_wrong{};  // of those up to the size that the input needs
  TraceIndex made_at = 0;
  std::map<Number, std::string> spellings{};

  std::size_t size_of(std::size_t index) const {
    return static_cast<std::size_t>(static_cast<std::ptrdiff_t>(index) + offset);
  }
  Number right_entry(std::size_t index) const { return encoding.entry(size_of(index)); }
  std::optional<Number> entry_for(std::uint64_t size) const;
  std::string as_written(Number entry) const;
};

// `needed` is the largest size in the run's input.
std::optional<TableLayout> recognise_table(const Trace& trace, const TableQuestion& question,
                                           std::uint64_t needed);
std::optional<Table> read_table(const Trace& trace, const TableLayout& layout,
                                std::uint64_t needed);

// With a difference if `may_differ`, to which the engine adds what the rules say of that size.
Comparison compare_table(const Trace& trace, const Table& table, bool may_differ);

}  // namespace nimbell::trace
