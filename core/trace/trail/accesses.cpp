#include "core/trace/trail/accesses.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace nimbell::trace {
namespace {

using Syntax = Expression::Kind;

// `cin >> a >> b`, which is a shift of something that is no number.
bool is_extraction(const Expression& expression, const Store& store, const Scope& scope) {
  if (expression.kind != Syntax::Binary) return false;
  if (expression.label != ">>") return false;
  const Expression& left = expression.operands[0];
  if (left.kind == Syntax::Binary) return is_extraction(left, store, scope);
  return left.kind == Syntax::Name && !store.evaluator(scope).of(left).is_known();
}

bool takes_address(const Expression& expression) {
  return expression.kind == Syntax::Prefix && expression.label == "&";
}

class PossibleWrites {
 public:
  PossibleWrites(const Outline& outline, const Store& store) : outline_(outline), store_(store) {}

  void add_sites(std::span<const SiteId> sites, const Scope& scope, bool is_in_callee) {
    for (const SiteId site : sites) {
      const Expression& statement = outline_[site].expression;
      for (const Expression* part : statement.parts()) {
        for (const Expression* target : part->targets()) add(*target, scope, is_in_callee);
        if (part->is_call()) add_call(*part, outline_[site], scope, is_in_callee);
      }
    }
  }

  std::set<Place> places;

 private:
  void add(const Expression& target, const Scope& scope, bool is_in_callee) {
    // A callee's indices have no values yet.
    const bool points_into =
        takes_address(target) || (target.kind == Syntax::Method && target.label == "begin");
    if ((is_in_callee && selects(target)) || points_into) {
      add(target.operands[0], scope, is_in_callee);
    } else if (const auto found = store_.find(target, scope);
               found && target.kind != Syntax::Declared) {
      places.insert(found->place);
    }
  }

  // A call that is made for its effect may change its object or a list that it is given.
  void add_call(const Expression& call, const Site& site, const Scope& scope, bool is_in_callee) {
    const auto function = std::ranges::find_if(outline_.sites, [&](const Site& each) {
      return each.kind == Site::Kind::Function && each.expression.label == call.label;
    });
    const bool is_own = function != outline_.sites.end();
    if (is_own && callees_.insert(call.label).second) add_sites(function->branch(true), {0}, true);
    const bool is_taking = call.label.starts_with("pop") || call.label.starts_with("poll");
    const bool is_for_effect = site.kind != Site::Kind::Return && !site.is_decision() &&
                               site.expression.kind != Syntax::Assignment;
    if (!is_for_effect && !is_taking) return;
    for (const Expression& operand : call.operands) {
      if (!store_.evaluator(scope).of(operand).is_number()) add(operand, scope, is_in_callee);
      if (!is_own) break;
    }
  }

  const Outline& outline_;
  const Store& store_;
  std::set<std::string> callees_;
};

}  // namespace

Accesses::Accesses(const Expression& statement, const Store& store, const Scope& scope) {
  visit(statement, {store, scope});
}

void Accesses::visit(const Expression& expression, const Walk& walk) {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.kind == Syntax::Declared) {
    add_target(expression, walk, false);
  } else if (expression.kind == Syntax::Assignment || expression.is_increment()) {
    if (expression.kind == Syntax::Assignment) visit(operands.back(), walk);
    for (const Expression* target : expression.targets())
      add_target(*target, walk, expression.label != "=");
  } else if (is_extraction(expression, walk.store, walk.scope)) {
    takes_input = true;
    visit(operands[0], walk);
    add_target(operands[1], walk, false);
  } else if (takes_address(expression) &&
             walk.store.evaluator(walk.scope).of(operands[0]).is_number()) {
    add_target(operands[0], {walk.store, walk.scope, walk.is_index, false}, false);
  } else if (walk.store.find(expression, walk.scope)) {
    add_read(expression, walk, false);
  } else {
    visit_operands(expression, walk);
  }
}

void Accesses::visit_operands(const Expression& expression, const Walk& walk) {
  const Evaluator evaluator = walk.store.evaluator(walk.scope);
  for (std::size_t at = 0; at < expression.operands.size(); ++at) {
    // After an assignment, the values are no longer those in the store.
    const bool is_plain = expression.kind != Syntax::Binary && expression.kind != Syntax::Choice;
    const std::optional<bool> is_reached =
        is_plain || targets.empty() ? evaluator.reaches(expression, at) : std::nullopt;
    Walk inner = walk;
    inner.is_certain &= is_reached == true && expression.kind != Syntax::Closure;
    if (is_reached != false) visit(expression.operands[at], inner);
  }
}

void Accesses::visit_indices(const Expression& expression, const Walk& walk) {
  Walk inner = walk;
  inner.is_index = true;
  for (const Expression& operand : expression.operands) {
    const bool is_base =
        &operand == expression.operands.data() && expression.kind != Syntax::Declared;
    is_base ? visit_indices(operand, walk) : visit(operand, inner);
  }
}

void Accesses::add_read(const Expression& expression, const Walk& walk, bool is_target) {
  if (const auto found = walk.store.find(expression, walk.scope)) {
    reads_.push_back({found->expression, found->place, walk.store.value_of(found->place),
                      walk.store.writers_of(found->place), walk.is_index, is_target});
  }
  visit_indices(expression, walk);
}

void Accesses::add_target(const Expression& target, const Walk& walk, bool is_read) {
  is_read ? add_read(target, walk, true) : visit_indices(target, walk);
  const auto found = walk.store.find(target, walk.scope);
  if (target.kind == Syntax::Name || target.kind == Syntax::Declared) {
    targets.push_back({&target, std::nullopt, walk.is_certain, reads_.size()});
  } else if (found) {
    targets.push_back(
        {&target, found->place, walk.is_certain && found->expression == &target, reads_.size()});
  }
}

bool Accesses::assigns(const Place& variable) const {
  return std::ranges::any_of(targets, [&](const Target& target) {
    if (!target.place) return Place{variable.depth, target.expression->label}.overlaps(variable);
    return target.is_certain && !target.place->cell && target.place->overlaps(variable);
  });
}

std::vector<Read> Accesses::sure_reads(const Store& store, ExecutionId own) {
  for (const Read& read : reads_) {
    const std::optional<ExecutionId> changer = store.last_change_of(read.place);
    if (changer < own) continue;
    const Place variable{read.place.depth, read.place.name};
    const auto is_assigned = [&](const Target& target) {
      return target.place.value_or(Place{variable.depth, target.expression->label})
          .overlaps(variable);
    };
    const auto is_another = [&](const Read& other) {
      return &other != &read && other.place.overlaps(variable);
    };
    // One assignment comes after all that it is made from, and one method after its object is read.
    const bool is_made_from =
        targets.size() == 1 && std::cmp_less(&read - reads_.data(), targets[0].reads_before);
    const bool comes_first =
        std::ranges::any_of(targets, is_assigned)
            ? is_made_from || (read.is_target && std::ranges::none_of(reads_, is_another))
            : std::ranges::none_of(reads_, is_another);
    if (changer > own || !comes_first) doubtful_.push_back(read.expression);
  }
  std::vector<Read> sure = std::move(reads_);
  for (Read& read : sure) {
    if (has_doubtful_part(*read.expression)) read.value = {};
  }
  return sure;
}

bool Accesses::has_doubtful_part(const Expression& expression) const {
  const std::vector<const Expression*> parts = doubtful_.empty() ? doubtful_ : expression.parts();
  return std::ranges::find_first_of(parts, doubtful_) != parts.end();
}

bool Accesses::has_doubtful_index(const Target& target) const {
  return std::ranges::any_of(target.expression->operands,
                             [&](const Expression& each) { return has_doubtful_part(each); });
}

std::vector<Place> possible_writes(std::span<const SiteId> sites, const Outline& outline,
                                   const Store& store, const Scope& scope) {
  PossibleWrites writes(outline, store);
  writes.add_sites(sites, scope, false);
  return {writes.places.begin(), writes.places.end()};
}

}  // namespace nimbell::trace
