#include "core/games/heaps/heap_rules.hpp"

#include <algorithm>
#include <cassert>

#include "core/games/heaps/heap_messages.hpp"
#include "core/games/heaps/misere_table.hpp"
#include "core/games/heaps/polygon.hpp"

namespace nimbell::fimber {
namespace {

// While an input is open, the next one borrows its table, so that a keystroke fills none.
std::shared_ptr<Values> values_for(const MoveSet& moves) {
  thread_local std::weak_ptr<Values> latest;
  std::shared_ptr<Values> values = latest.lock();
  if (!values || values->moves() != moves) latest = values = std::make_shared<Values>(moves);
  return values;
}

}  // namespace

HeapRules::HeapRules(const Game& game) : HeapRules(game, Parameters::of(game.parameters)) {}

HeapRules::HeapRules(const Game& game, const Parameters& parameters)
    : game_(game), values_(values_for(parameters.moves)), ending_(parameters.ending) {
  const Parameters own = Parameters::of(game.parameters);
  if (parameters != own) variant_ = parameters.spelt_against(own);
}

Result<HeapRules> HeapRules::of(const Game& game, std::string_view variant) {
  const auto parameters = Parameters::of(game.parameters).changed_by(variant);
  if (!parameters) return std::unexpected(parameters.error());
  if (!variant.empty() && game.parameters == kSplitting)
    return failure("bad_moves", Text(msg::no_move_sets, game.title));
  return HeapRules(game, *parameters);
}

Method HeapRules::method_for(std::size_t piles) const {
  if (splits()) return Method::Splitting;
  if (has_one_pile()) return Method::OnePile;
  if (ending_ == Ending::Normal) return Method::Xor;
  if (moves().is_chain()) return Method::MisereNim;
  return piles == 1 ? Method::OnePile : Method::Search;
}

Field HeapRules::count_field() const {
  Field count = kPileCount;
  if (has_one_pile()) count.limit = 1;
  return bounded(count, variant_.empty() ? game_.bounds.items : count.limit);
}

Field HeapRules::size_field() const {
  const Field size = splits() ? kCorners : pile_field(*values_);
  return bounded(size, variant_.empty() ? game_.bounds.value : size.limit);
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

Result<void> HeapRules::vet(const Input& input) const {
  if (splits() && input.piles.front() < kFewestCorners)
    return failure("too_small", Text(msg::too_few_corners, input.piles.front()));
  if (method_for(input.piles.size()) == Method::Search && !MisereTable::can_hold(input.piles))
    return failure("no_method", Text(msg::no_misere_method, MisereTable::kMostPositions));
  return {};
}

bool HeapRules::lacks_promised_move(const Input& input) const {
  const auto has_a_move = [&](Pile pile) { return moves().count_up_to(pile) > 0; };
  return moves().is_chain() && std::ranges::none_of(input.piles, has_a_move);
}

}  // namespace nimbell::fimber
