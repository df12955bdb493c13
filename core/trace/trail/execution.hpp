// One run of one statement: what it read and wrote, and the decisions that led to it.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/trace/trail/evaluation.hpp"

namespace nimbell::trace {

// They count in the order in which they began.
using ExecutionId = std::size_t;

// A variable, a part of one, or a cell of a list.
struct Place {
  std::size_t depth = 0;
  std::string name{};
  std::optional<std::size_t> cell{};

  std::string spelt() const { return cell ? name + '[' + std::to_string(*cell) + ']' : name; }

  // "players" for "players[0].deck"
  std::string root() const { return name.substr(0, name.find_first_of(".[")); }

  bool overlaps(const Place& other) const {
    const bool is_shorter = name.size() < other.name.size();
    const std::string_view whole = is_shorter ? name : other.name;
    const std::string_view part = is_shorter ? other.name : name;
    if (depth != other.depth || !part.starts_with(whole)) return false;
    if (part == whole) return !cell || !other.cell || cell == other.cell;
    return part[whole.size()] == '.' || part[whole.size()] == '[';
  }

  auto operator<=>(const Place&) const = default;
};

struct Read {
  const Expression* expression = nullptr;
  Place place{};  // with no name, for the result of a call
  Datum value{};  // Unknown unless it is sure

  // The first has given it its value. A list also has the latest of each statement that changed it.
  std::vector<ExecutionId> writers{};
  bool is_index = false;
  bool is_target = false;  // as in `x += 1`

  bool is_result() const { return place.name.empty(); }
};

struct Write {
  Place place{};
  Datum before{};  // Unknown for a new variable
  Datum after{};
  std::optional<std::size_t> appended_at{};
  std::string appended{};
};

// Two names that a statement has shown to stand for one list.
struct Alias {
  std::string one;
  std::string other;
  ExecutionId made_by = 0;
};

struct Execution {
  enum class Kind : std::uint8_t {
    Statement,
    Entry,        // a call begins, and its parameters get their values
    Declaration,  // of a global, which has its value before the program begins
    Skipped,      // a stretch of the run that was not recorded
  };

  Kind kind = Kind::Statement;
  SiteId site = 0;
  Line line = 0;
  TraceIndex first = 0;
  TraceIndex last = 0;

  std::vector<Read> reads{};
  std::vector<Write> writes{};
  bool takes_input = false;
  bool has_thrown = false;  // an exception that its own call has caught
  std::string printed{};
  std::size_t bytes_printed = 0;
  Datum returned{};
  std::optional<Alias> alias{};

  // The decision or the entry that it ran under. An entry has the statement that called.
  std::optional<ExecutionId> governor{};
  // Earlier decisions that could have jumped over it.
  std::vector<ExecutionId> guards{};

  // Of a decision.
  std::optional<bool> outcome{};
  // What the statements that a decision or a jump has passed over might have written.
  std::vector<Place> prevented{};

  const Read* read_by(const Expression& expression) const {
    const auto found = std::ranges::find(reads, &expression, &Read::expression);
    return found == reads.end() ? nullptr : &*found;
  }

  // With the values that it read.
  Evaluator evaluator(std::string_view language, int wraps_at = 0) const {
    const auto lookup = [this](const Expression& expression) {
      const Read* const read = read_by(expression);
      return read != nullptr ? read->value : Datum();
    };
    return {language, lookup, wraps_at};
  }
};

}  // namespace nimbell::trace
