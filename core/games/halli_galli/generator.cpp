#include "core/games/halli_galli/generator.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/games/common/signature.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/playground/messages.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {
namespace {

constexpr auto kShapes = std::to_array<Shape>({
    {"random", msg::shape_random},
    {"close-race", msg::shape_close_race},
    {"no-bells", msg::shape_no_bells},
    {"all-bells", msg::shape_all_bells},
    {"long-grounds", msg::shape_long_grounds},
    {"last-card", msg::shape_last_card},
});

// The signature is in whether cards are odd: a bit a card, in the 40 rows under the top one.
constexpr std::size_t kSignedRows = 40;
constexpr std::size_t kSmallestSigned = 48;

constexpr std::size_t bit_of(Player player, std::size_t depth) {
  return 2 * (depth - 1) + player;
}

// `draw` gives a card for a player.
template <class Draw>
Input deal(const Recipe& recipe, Draw draw) {
  const Signature signature = signature_of(recipe);
  Input input{.decks = {}, .steps = static_cast<Step>(recipe.steps)};
  for (std::size_t depth = 0; depth < recipe.size; ++depth) {
    const bool signs = recipe.size >= kSmallestSigned && depth >= 1 && depth <= kSignedRows;
    for (const Player player : kPlayers) {
      const std::size_t bit = signs ? bit_of(player, depth) : 0;
      const unsigned mask = signs ? 1 : 0;
      const auto card = draw_with_bits([&] { return draw(player); }, mask,
                                       signature.at(bit / 8) >> bit % 8 & mask);
      input.decks[player].push_back(static_cast<Card>(card));
    }
  }
  return input;
}

// Every 5 ends up with Do, and her deck settles where about 31% of it is fives. Dealing her that
// share starts the game level. Each try then corrects the share by how the last one ended.
Input close_race(const Recipe& recipe, Random& random) {
  constexpr int kTries = 8;
  constexpr std::uint64_t kWhole = 1'000'000;
  std::uint64_t fives = 308'000;
  Input closest;
  std::uint64_t least_gap = UINT64_MAX;
  for (int tries = 0; tries < kTries; ++tries) {
    Input input = deal(recipe, [&](Player player) {
      return player == Do && random.below(kWhole) < fives ? kBellNumber : random.between(1, 4);
    });
    const Outcome outcome = solve(input);
    const auto [behind, ahead] = std::minmax(outcome.decks[Do], outcome.decks[Su]);
    const std::uint64_t gap = ahead - behind + (input.steps - outcome.steps);
    if (gap < least_gap) {
      least_gap = gap;
      closest = std::move(input);
    }
    fives = std::clamp<std::uint64_t>(
        fives * 2 * (behind + ahead) / (3 * outcome.decks[Do] + outcome.decks[Su] + 1), 200'000,
        400'000);
  }
  return closest;
}

// Nobody rings until a player's last card, which would ring if it did not lose first.
Input last_card(const Recipe& recipe, Random& random) {
  Input input = deal(recipe, [&](Player) { return random.between(1, 2); });
  const Player loser = recipe.size > 1 && random.below(2) == 1 ? Su : Do;
  // An opening 5 comes straight back to Do, so that Su runs out first.
  if (loser == Su) input.decks[Do].front() = kBellNumber;
  input.decks[loser].back() = kBellNumber;
  return input;
}

}  // namespace

constinit const Generator generator{kShapes, kDeckSize, &kSteps, 20,
                                    [](const Recipe& recipe) { return write(generate(recipe)); }};

Input generate(const Recipe& recipe) {
  assert(generator.allows(recipe));
  Random random(recipe.seed);
  switch (recipe.shape) {
    case CloseRace: return close_race(recipe, random);
    case NoBells: {
      const std::uint64_t low = random.below(2) == 0 ? 1 : 3;
      return deal(recipe, [&](Player) { return random.between(low, low + 1); });
    }
    case AllBells: {
      const std::vector<Card> fives(static_cast<std::size_t>(recipe.size), kBellNumber);
      return {{fives, fives}, static_cast<Step>(recipe.steps)};
    }
    case LongGrounds:
      return deal(recipe, [&](Player) {
        const bool loud = random.below(recipe.size / 8 + 8) == 0;
        return loud ? random.between(3, 5) : random.between(1, 2);
      });
    case LastCard: return last_card(recipe, random);
    default: return deal(recipe, [&](Player) { return random.between(1, 5); });
  }
}

std::optional<Recipe> recipe_of(const Input& input) {
  if (input.deck_size() < kSmallestSigned) return std::nullopt;
  Signature signature{};
  for (std::size_t depth = 1; depth <= kSignedRows; ++depth) {
    for (const Player player : kPlayers) {
      const std::size_t bit = bit_of(player, depth);
      signature.at(bit / 8) |= (input.decks[player][depth] & 1) << bit % 8;
    }
  }
  // Decks of nothing but fives have no room for a signature, and no use for a seed.
  const Recipe recipe = signed_recipe(signature, input.deck_size(), input.steps)
                            .value_or(Recipe{AllBells, input.deck_size(), input.steps, 0});
  return generator.allows(recipe) && generate(recipe) == input ? std::optional(recipe)
                                                               : std::nullopt;
}

}  // namespace nimbell::halli_galli
