// A user's variant as a problem that programs can be written for.
#include <algorithm>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/heap_messages.hpp"

namespace nimbell::fimber {
namespace {

// A program can try all their positions in time, in any language.
constexpr Bounds kSearchedBounds{.items = 3, .value = 30};

Bounds bounds_under(const HeapRules& rules) {
  Bounds bounds = rules.game().bounds;
  if (!rules.moves().is_chain() && !rules.values()->period())
    bounds.value = std::min(bounds.value, kPileSize.judge_limit);
  if (rules.method_for(2) != Method::Search) return bounds;
  return {std::min(bounds.items, kSearchedBounds.items),
          std::min(bounds.value, kSearchedBounds.value)};
}

Text moves_in_words(const MoveSet& moves) {
  const auto takes = moves.takes_up_to(kLargestPile);
  switch (moves.kind()) {
    case MoveSet::Kind::Fibonacci: return msg::takes_fibonacci;
    case MoveSet::Kind::Any: return msg::takes_any;
    case MoveSet::Kind::OddEven: return msg::takes_odd_even;
    case MoveSet::Kind::Powers: return {msg::takes_powers, takes[1], takes[2]};
    default: return {msg::takes_listed, Text::join({takes.begin(), takes.end()}, ", ")};
  }
}

Text format_in_words(const Game& game, const Bounds& bounds) {
  const Answers& answers = game.answers;
  return Text::join(
      {game.layout.per_item == 0 ? Text(msg::input_of_one_pile, bounds.value)
                                 : Text(msg::input_of_piles, bounds.items, bounds.value),
       answers.is_count()
           ? Text(msg::output_of_count)
           : Text(msg::output_of_words, Text::literal(std::string(answers.first_wins)),
                  Text::literal(std::string(answers.second_wins)))},
      "\n");
}

}  // namespace

Result<OwnRules> own_rules(const Game& game, std::string_view variant) {
  const auto rules = HeapRules::of(game, variant);
  if (!rules) return std::unexpected(rules.error());
  const Bounds bounds = bounds_under(*rules);
  const Text ending =
      rules->ending() == Ending::Normal ? msg::last_move_wins : msg::last_move_loses;
  return OwnRules{
      .variant = rules->variant(),
      .bounds = bounds,
      .rules = Text::join({moves_in_words(rules->moves()), ending, msg::both_play_perfectly}, " "),
      .format = format_in_words(game, bounds)};
}

}  // namespace nimbell::fimber
