// A program's variables as a recording is played, with the execution that last wrote each.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/trace/trail/execution.hpp"

namespace nimbell::trace {

// The depths of the calls whose variables a statement can name, the innermost first.
using Scope = std::vector<std::size_t>;

class Store {
 public:
  struct Writer {
    ExecutionId execution = 0;
    SiteId site = 0;
  };

  struct Slot {
    std::optional<Value> value{};          // nothing for a variable that cannot be shown
    std::optional<ExecutionId> made_by{};  // as a whole
    std::map<std::size_t, ExecutionId> cell_writers{};
    std::vector<Writer> changers{};  // since it was made, the latest of each statement
    std::optional<ExecutionId> changed_by{};
  };

  // `expression` is as much of the one that was asked for as could be followed.
  struct Found {
    Place place;
    const Expression* expression;
  };

  explicit Store(std::string_view language) : language_(language) {}

  // `is_assigned` if the writer gives the variable a new value, and does not change the one it has.
  Write apply(const Place& variable, const Change& change, std::optional<Writer> writer,
              bool is_assigned);

  // For an assignment that has changed nothing in sight.
  void touch(const Place& place, Writer writer);

  void forget(const Place& variable) { slots_.erase({variable.depth, variable.name}); }
  void forget_call(std::size_t depth);

  std::optional<Found> find(const Expression& expression, const Scope& scope) const;
  std::optional<Place> find_name(const std::string& name, const Scope& scope) const;
  Evaluator evaluator(const Scope& scope) const;

  const Slot* slot_of(const Place& place) const;
  Datum value_of(const Place& place) const;
  std::vector<ExecutionId> writers_of(const Place& place) const;

  // The last execution that has changed any part of its variable.
  std::optional<ExecutionId> last_change_of(const Place& place) const;

 private:
  // The variable itself, or else its parts.
  std::vector<const Slot*> slots_of(const Place& place) const;
  std::optional<Place> part_of(const Place& whole, const Datum& index) const;

  std::string_view language_;
  std::map<std::pair<std::size_t, std::string>, Slot> slots_;
};

// Whether it picks a member or an element of its first operand, as `a.get(i)` does too.
bool selects(const Expression& expression);

}  // namespace nimbell::trace
