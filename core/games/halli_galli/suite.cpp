// The tests that a program for Halli Galli must pass.
#include "core/games/halli_galli/problem.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "core/games/halli_galli/generator.hpp"
#include "core/games/halli_galli/knife_edge.hpp"
#include "core/games/halli_galli/long_grounds.hpp"
#include "core/games/halli_galli/rules.hpp"

namespace nimbell::halli_galli {
namespace {

using check::Test;

void add_decisive(std::vector<Test>& tests, const Input& input) {
  tests.push_back({std::string(check::kDecisive), write(input)});
}

void add_medium(std::vector<Test>& tests, Random& random) {
  for (const std::uint64_t size : {15U, 60U, 300U, 2000U}) {
    for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
      const std::string name = "medium-" + std::string(generator.shapes[shape].id);
      const auto deal = [&](std::uint64_t steps) {
        return generate({shape, size, steps, random.next()});
      };
      tests.push_back({name, write(deal(20 * size))});
      if (shape == AllBells || shape == LastCard) continue;
      for (const std::string_view answer : kAnswers)
        tests.push_back({name, stopped(deal(random.between(size, 20 * size)), answer)});
    }
  }
}

// Each length is just past a likely size of an array or a counter.
void add_long_grounds(std::vector<Test>& tests, Random& random, std::size_t largest) {
  for (const Player ringer : kPlayers) {
    for (const std::size_t length : {40U, 140U, 300U, 1100U, 5500U, 11'000U}) {
      const Input input = tied_after_long_grounds(random, length + length / 2, length, ringer);
      tests.push_back({"long-grounds", write(input)});
    }
    // The other player needs some cards to come back with.
    add_decisive(tests, tied_after_long_grounds(random, largest, largest - largest / 30, ringer));
  }
}

// The grounds grow until they hold every card, or all but three.
void add_fullest_grounds(std::vector<Test>& tests, std::size_t largest) {
  const auto steps = static_cast<Step>(2 * largest);
  const std::vector<Card> ones(largest, 1);
  for (const Player player : kPlayers) {
    const Card ringing = player == Do ? 5 : 4;
    Input one_pile{{ones, ones}, steps - 3};
    one_pile.decks[Do][largest - 2] = ringing;
    tests.push_back({"large-one-pile", write(one_pile)});

    // The player's last card would win them all, if it did not lose first. An opening 5 comes
    // straight back to Do, so that Su runs out before her.
    Input last_card_rings{{ones, ones}, steps};
    last_card_rings.decks[player].back() = ringing;
    if (player == Su) last_card_rings.decks[Do].front() = kBellNumber;
    add_decisive(tests, last_card_rings);
  }
}

// The players take turns to collect grounds of tens of thousands of cards, and neither runs out. A
// program that copies or walks a ground on each step is only just late on a single such round.
void add_recurring_grounds(std::vector<Test>& tests, std::size_t largest) {
  const std::vector<Card> ones(largest, 1);
  Input input{{ones, ones}, 400'000};
  const std::size_t part = largest / 30;
  input.decks[Su][22 * part] = input.decks[Do][23 * part] = kBellNumber;
  input.decks[Do][24 * part] = input.decks[Su][25 * part] = kBellNumber - 1;
  tests.push_back({"large-recurring-grounds", write(input)});
}

// Where array bounds, overflow and slow code show. Five of these games are of about the greatest
// length, and take most of the suite's time.
void add_largest(std::vector<Test>& tests, Random& random, const Bounds& bounds) {
  const auto deal = [&](Deal shape, std::uint64_t steps) {
    return generate({shape, bounds.items, steps, random.next()});
  };
  for (const Deal shape : {RandomDeal, NoBells, AllBells, LastCard}) {
    tests.push_back(
        {"large-" + std::string(generator.shapes[shape].id), write(deal(shape, bounds.steps))});
  }
  const Input short_race = deal(CloseRace, 70'000);
  for (const std::string_view answer : {"do", "dosu"})
    tests.push_back({"large-close-race", stopped(short_race, answer)});
  add_decisive(tests, won_by_one_card(short_race));

  const Input long_race = deal(CloseRace, bounds.steps);
  tests.push_back({"large-close-race", stopped(long_race, "dosu")});
  tests.push_back({"large-close-race", write(long_race)});

  // A program that stops early may meet another tie in one game, but hardly in two.
  const auto longest = static_cast<Step>(bounds.steps);
  tests.push_back({"large-last-step", write(tied_on_last_step(random, 300, longest))});
  add_decisive(tests, tied_on_last_step(random, 400, longest));
}

}  // namespace

std::vector<Test> DealProblem::tests(std::uint64_t seed) {
  std::vector<Test> made;
  for (const char* edge : {"1 1\n1 1\n", "1 2500000\n5 5\n", "2 1\n1 1\n5 1\n", "2 2\n1 1\n2 3\n",
                           "2 2\n1 1\n1 5\n", "2 2500000\n4 1\n1 1\n"}) {
    made.push_back({"edge", edge});
  }
  for (Test& test : separating_tests(seed)) made.push_back(std::move(test));

  Random random(seed);
  for (std::string& text : small_games(random, 100, 9)) made.push_back({"small", std::move(text)});
  add_medium(made, random);
  const Bounds& bounds = game().bounds;
  add_long_grounds(made, random, static_cast<std::size_t>(bounds.items));
  add_fullest_grounds(made, static_cast<std::size_t>(bounds.items));
  add_recurring_grounds(made, static_cast<std::size_t>(bounds.items));
  add_largest(made, random, bounds);

  // An effort costs a game, so each is found once. Of the longest games those with small decks come
  // first: they show a program's pace before large decks can slow it down.
  const std::uint64_t longest = 19 * bounds.steps;
  std::vector<std::tuple<std::uint64_t, std::size_t, std::size_t>> order;
  order.reserve(made.size());
  for (const Test& test : made) {
    const std::uint64_t work = std::min(effort(test.input), longest);
    order.emplace_back(work, work == longest ? test.input.size() : 0, order.size());
  }
  std::ranges::sort(order);
  std::vector<Test> sorted;
  sorted.reserve(made.size());
  for (const auto& [work, length, index] : order) sorted.push_back(std::move(made[index]));
  return sorted;
}

}  // namespace nimbell::halli_galli
