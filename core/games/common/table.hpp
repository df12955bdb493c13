// Finds the table in which a program keeps what it knows of each size, and its first wrong entry.
#pragma once

#include <cstddef>
#include <functional>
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

struct Table;

struct TableQuestion {
  std::string_view source;
  std::vector<Encoding> encodings;  // the most usual first
  std::size_t smallest_size = 0;
  std::size_t numbers_in_input = 0;  // a list of no more may only be the input
  std::optional<Answers> words{};    // if a table may hold them; they are read as 1 and 0

  // Whether the program's wrong answer follows from the table as it is read.
  std::function<bool(const Table&)> gives_wrong_answer;
};

struct Table {
  VariableId variable = 0;
  std::string name{};
  Encoding encoding{};
  std::ptrdiff_t offset = 0;  // what an index adds to make its size

  // By index. Those from `first` on are judged, but for any that is empty.
  std::size_t first = 0;
  std::vector<std::optional<Number>> entries{};
  std::vector<std::optional<TraceIndex>> written_at{};
  std::optional<std::size_t> first_wrong{};

  std::optional<Answers> words{};    // if it holds those
  std::optional<Number> left_out{};  // what follows the last entry, once the run is over

  // For each trace step, the entry that is being worked out.
  std::vector<std::optional<std::size_t>> working_on{};

  std::size_t size_of(std::size_t index) const {
    return static_cast<std::size_t>(static_cast<std::ptrdiff_t>(index) + offset);
  }
  Number right_entry(std::size_t index) const { return encoding.entry(size_of(index)); }
  std::optional<Number> entry_for(std::uint64_t size) const;
  std::string as_written(Number entry) const;
};

std::optional<Table> find_table(const Recording& recording, const TableQuestion& question);

Picture picture_up_to(const Table& table, std::size_t last);

// With the steps, the pictures and, if `may_differ`, the difference at the line that wrote the
// entry. The engine adds what the rules say of it.
Comparison compare_table(const Recording& recording, const Table& table, bool may_differ);

// For a right table whose loop ends just before the size that the input needs. The engine adds what
// the rules say of that size.
std::optional<Difference> loop_one_short(const RecordedRun& recorded_run,
                                         const Recording& recording, const Table& table,
                                         std::uint64_t needed);

// For a table with no wrong entry, and the largest size that the input needs of it.
Text remark_on(const Table& table, std::uint64_t largest);

// Moves a table's difference to other lines, or to none.
void relocate(Difference& difference, const Table& table, std::vector<Line> lines);

}  // namespace nimbell::trace
