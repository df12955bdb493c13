// What a statement reads and assigns, by its syntax and the variables just before it.
#pragma once

#include <vector>

#include "core/trace/trail/store.hpp"

namespace nimbell::trace {

class Accesses {
 public:
  struct Target {
    const Expression* expression;
    std::optional<Place> place;  // nothing for a plain name, which may be yet to be made
    bool is_certain;             // that it was reached
    std::size_t reads_before;
  };

  Accesses() = default;
  Accesses(const Expression& statement, const Store& store, const Scope& scope);

  // Whether it assigns this variable as a whole, or a part that has it.
  bool assigns(const Place& variable) const;

  // The reads, once the statement has run. A value that may have changed before it was read, or
  // whose index may have, is left out.
  std::vector<Read> sure_reads(const Store& store, ExecutionId own);

  // Whether an index of the target may have changed before it was used.
  bool has_doubtful_index(const Target& target) const;

  std::vector<Target> targets;
  bool takes_input = false;

 private:
  struct Walk {
    const Store& store;
    const Scope& scope;
    bool is_index = false;
    bool is_certain = true;
  };

  void visit(const Expression& expression, const Walk& walk);
  void visit_operands(const Expression& expression, const Walk& walk);
  void visit_indices(const Expression& expression, const Walk& walk);
  void add_read(const Expression& expression, const Walk& walk, bool is_target);
  void add_target(const Expression& target, const Walk& walk, bool is_read);
  bool has_doubtful_part(const Expression& expression) const;

  std::vector<Read> reads_;
  std::vector<const Expression*> doubtful_;
};

// What these statements might write, were they to run now.
std::vector<Place> possible_writes(std::span<const SiteId> sites, const Outline& outline,
                                   const Store& store, const Scope& scope);

}  // namespace nimbell::trace
