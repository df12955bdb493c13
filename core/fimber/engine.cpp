#include "core/fimber/engine.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/problems/family.hpp"

namespace nimbell::fimber {
namespace {

// While an input is open, the next one borrows its table, so that a keystroke fills none.
std::shared_ptr<Values> values_for(const MoveSet& moves) {
  thread_local std::weak_ptr<Values> latest;
  std::shared_ptr<Values> values = latest.lock();
  if (!values || values->moves() != moves) latest = values = std::make_shared<Values>(moves);
  return values;
}

Result<Parsed<InstancePtr>> read_instance(const Problem& problem, const Source& source,
                                          std::string_view variant, bool strict) {
  const auto rules = HeapRules::of(problem, variant);
  if (!rules) return std::unexpected(rules.error());
  return parse(source, strict, [&](Reader& reader) -> InstancePtr {
    return std::make_shared<HeapsInstance>(*rules, rules->read(reader));
  });
}

}  // namespace

constinit const Engine engine{Family::Heaps, read_instance, unpack, describe};

HeapRules::HeapRules(const Problem& problem, const MoveSet& moves)
    : problem_(problem),
      values_(values_for(moves)),
      is_variant_(moves != MoveSet::parse(problem.parameters).value()) {}

Result<HeapRules> HeapRules::of(const Problem& problem, std::string_view variant) {
  const auto moves = MoveSet::parse(variant.empty() ? problem.parameters : variant);
  if (!moves) return std::unexpected(moves.error());
  return HeapRules(problem, *moves);
}

Field HeapRules::count_field() const {
  Field count = kPileCount;
  if (has_one_pile()) count.limit = 1;
  return bounded(count, is_variant_ ? count.limit : problem_.bounds.items);
}

Field HeapRules::size_field() const {
  const Field size = pile_field(*values_);
  return bounded(size, is_variant_ ? size.limit : problem_.bounds.value);
}

Input HeapRules::read(Reader& reader) const {
  if (has_one_pile()) return {{reader.number(size_field())}};
  const auto announced = static_cast<std::size_t>(reader.number(count_field()));
  return {reader.list<Pile>({size_field(), msg::piles_miscounted, announced})};
}

std::string HeapRules::write(const Input& input) const {
  assert(!has_one_pile() || input.piles.size() == 1);
  return has_one_pile() ? std::to_string(input.piles.front()) + '\n' : fimber::write(input);
}

HeapsInstance::HeapsInstance(HeapRules rules, Input input)
    : Instance(rules.problem()), rules_(std::move(rules)), input_(std::move(input)) {
  for (const Pile pile : input_.piles) largest_pile_ = std::max(largest_pile_, pile);
}

}  // namespace nimbell::fimber
