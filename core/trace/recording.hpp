// What a student's program did in one run, statement by statement.
//
// A host writes it as text: its outline, and then a record a line, with tabs between the fields.
//
//   +  SITE                        a call begins, of the function that has this site
//   @  SITE                        the innermost call begins a statement
//   ~  SITE                        the same, but it and others go unrecorded until the next @
//   -  VALUE                       the call returns
//   =  DEPTH NAME TEXT             a variable has changed; depth 0 is for globals
//   [  DEPTH NAME LENGTH CELL...   a list has, and these are its first cells
//   .  DEPTH NAME INDEX CELL       one cell of a list has
//   x  DEPTH NAME                  a variable has gone out of scope
//   "  BYTES TEXT                  the program has printed this
//   !                              the recording was cut short
//
// Structures are flattened into names such as "players[0].deck".
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/trace/outline.hpp"

namespace nimbell::trace {

using Number = std::int64_t;
using VariableId = std::size_t;
using TraceIndex = std::size_t;

// Of an integer or a truth value, as any of the languages writes it, in quotes or not.
std::optional<Number> number_in(std::string_view text);

struct Value {
  std::string text{};  // of all but a list

  std::optional<std::size_t> length{};
  std::vector<std::string> head{};
  std::map<std::size_t, std::string> beyond{};  // what the host has seen of a long array's rest

  bool is_list() const { return length.has_value(); }
  bool is_whole() const { return length == head.size(); }

  // Empty if it is unknown.
  std::string_view cell(std::size_t index) const;
};

struct Variable {
  std::string name;
  std::size_t depth = 0;
  SiteId function = 0;

  auto operator<=>(const Variable&) const = default;
};

struct Change {
  VariableId variable = 0;
  std::optional<Value> value{};       // nothing if it has gone
  std::optional<std::size_t> cell{};  // with this, the value's text is that of one cell
};

struct Call {
  SiteId function = 0;
  std::optional<std::size_t> caller{};
  Line called_from = 0;
  std::size_t depth = 1;
  std::string returned{};  // empty if it is unknown
};

// A statement as it runs, up to the next statement or call, and what it does meanwhile.
struct TraceStep {
  enum class Kind : std::uint8_t { Begun, Resumed, Entry };

  Kind kind = Kind::Begun;
  SiteId site = 0;
  Line line = 0;
  std::size_t call = 0;
  bool is_skipped = false;  // it stands for a stretch of the run
  std::vector<Change> changes{};
  std::string printed{};  // cut short if it is long
  std::size_t bytes_printed = 0;
};

struct Recording {
  // What is no record is passed over. O(text).
  static Recording parse(std::string_view text);

  // Its own line, and then those of its callers.
  std::vector<Line> lines_at(TraceIndex trace_step) const;
  std::size_t depth_at(TraceIndex trace_step) const {
    return calls[trace_steps[trace_step].call].depth;
  }

  // The same variable in another run of the program.
  std::optional<VariableId> find(const Variable& variable) const;

  Outline outline;
  std::vector<Variable> variables;
  std::vector<Call> calls;
  std::vector<TraceStep> trace_steps;
  bool is_cut_short = false;
};

}  // namespace nimbell::trace
