// A solution as a student might write it. Tests turn on a fault by defining its name.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <string_view>

namespace {

#ifndef FAULTS
#define FAULTS ""
#endif

constexpr bool has(std::string_view fault) {
  return std::string_view(FAULTS).find(fault) != std::string_view::npos;
}

using Pile = std::deque<int>;

void collect(Pile& deck, Pile& ground) {
  if (has("half-collected")) {
    for (std::size_t i = 0; i < ground.size(); ++i) {
      deck.push_back(ground.front());
      ground.pop_front();
    }
    return;
  }
  for (int moved = 0; !ground.empty(); ++moved) {
    const int card = has("not-flipped") ? ground.back() : ground.front();
    has("not-flipped") ? ground.pop_back() : ground.pop_front();
    if (has("short-ground") && moved >= 1000) continue;
    if (has("short-deck") && deck.size() >= 50'000) std::abort();
    has("onto-top") ? deck.push_front(card) : deck.push_back(card);
  }
}

// 0 for Do, 1 for Su, -1 for nobody.
int ringer_of(int a, int b, int player) {
  if (a + b == 5 && (has("empty-ground-sum") || (a != 0 && b != 0)))
    return has("sum-on-own-turn") && player == 0 ? -1 : 1;
  if (has("own-five-only")) return a == 5 ? 0 : -1;
  return a == 5 || b == 5 ? 0 : -1;
}

struct Game {
  std::array<Pile, 2> decks;
  std::array<Pile, 2> grounds;
  std::array<int, 2> tops{};

  // Returns whether the player has lost.
  bool play(int player) {
    tops[player] = decks[player].front();
    grounds[player].push_back(tops[player]);
    decks[player].pop_front();
    const bool late = has("bell-before-empty") || (has("su-empty-late") && player == 1) ||
                      (has("do-empty-late") && player == 0);
    if (!late && decks[player].empty()) return true;

    if (const int ringer = ringer_of(tops[0], tops[1], player); ringer >= 0) {
      const bool own_first = has("own-ground-first") || (has("su-takes-own-first") && ringer == 1);
      for (const int owner : {own_first ? ringer : 1 - ringer, own_first ? 1 - ringer : ringer}) {
        collect(decks[ringer], grounds[owner]);
        if (!has("stale-top")) tops[owner] = grounds[owner].empty() ? 0 : grounds[owner].back();
      }
    }
    return decks[player].empty();
  }

  const char* verdict() const {
    const auto score = [&](int player) {
      return decks[player].size() + (has("grounds-counted") ? grounds[player].size() : 0);
    };
    if (score(0) == score(1)) return has("no-draw") ? "do" : "dosu";
    return score(0) > score(1) ? "do" : "su";
  }
};

}  // namespace

int main() {
  int cards = 0;
  int steps = 0;
  std::cin >> cards >> steps;
  Game game;
  for (int i = 0, card = 0; i < 2 * cards && std::cin >> card; ++i) {
    has("top-first-input") ? game.decks[i % 2].push_back(card) : game.decks[i % 2].push_front(card);
  }
  if (has("one-step-short")) --steps;
  if (has("one-step-more")) ++steps;
  if (has("round-as-step")) steps *= 2;
  if (has("steps-capped")) steps = std::min(steps, 2'000'000);

  for (int step = 0; step < steps; ++step) {
    if (!game.play(step % 2)) continue;
    std::puts(step % 2 == 0 ? "su" : "do");
    return 0;
  }
  std::puts(game.verdict());
}
