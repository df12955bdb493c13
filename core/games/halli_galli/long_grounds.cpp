#include "core/games/halli_galli/long_grounds.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "core/games/halli_galli/replay.hpp"

namespace nimbell::halli_galli {
namespace {

Input deal_long_grounds(Random& random, std::size_t size, std::size_t length, Player ringer) {
  // Do keeps every 5, so she rings less often as her deck grows. Su rings on the threes and fours.
  // With as many of those in a deck as she has fives, the decks settle about level.
  const std::size_t fives = (size - length) * 2 / 3;
  const auto draw = [&] {
    const bool is_high = random.below(size) < fives;
    return static_cast<Card>((is_high ? 3 : 1) + random.below(2));
  };

  Input input{.decks = {}, .steps = static_cast<Step>(14 * size)};
  Card top = 0;
  for (Step step = 1; step < 2 * length; ++step) {
    Card card = draw();
    // A card that would ring gives way to the other low or high one.
    if (card + top == kBellNumber) card = static_cast<Card>(card % 2 == 1 ? card + 1 : card - 1);
    input.decks[player_of(step)].push_back(card);
    top = card;
  }
  input.decks[Su].push_back(static_cast<Card>(ringer == Do ? kBellNumber : kBellNumber - top));

  // A five at once would make up for a bell that was missed. In one run, they cost Su a card each.
  input.decks[Do].push_back(draw());
  input.decks[Do].insert(input.decks[Do].end(), fives, kBellNumber);
  for (auto& deck : input.decks) {
    while (deck.size() < size) deck.push_back(draw());
  }
  return input;
}

// Between bells the lead only swings by one card and back, so a new tie comes with a bell.
std::optional<Step> first_tie_after(const Replay& replay, Step step) {
  if (step >= replay.last_step()) return std::nullopt;
  std::optional<Step> bell = replay.bell_after(step);
  while (bell && replay.cursor_at(*bell).outcome().winner()) bell = replay.bell_after(*bell);
  return bell;
}

}  // namespace

Input tied_after_long_grounds(Random& random, std::size_t size, std::size_t length, Player ringer) {
  assert(length > 0 && length + std::max<std::size_t>(size / 30, 1) <= size);
  constexpr int kMostDeals = 200;
  const auto all_played_again = static_cast<Step>(2 * (size + 2 * length));
  Input input;
  for (int deals = 0; deals < kMostDeals; ++deals) {
    input = deal_long_grounds(random, size, length, ringer);
    if (const auto tie = first_tie_after(Replay(input), all_played_again)) {
      input.steps = *tie;
      break;
    }
  }
  return input;
}

}  // namespace nimbell::halli_galli
