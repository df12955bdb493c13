// A solution as a student might write it. Tests turn on faults by naming them in FAULTS, which may
// be an expression, so that one build serves for them all.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iostream>

namespace {

#ifndef FAULTS
#define FAULTS ""
#endif

bool has(const char* fault) {
  return std::strstr(FAULTS, fault) != nullptr;
}

const struct Faults {
  bool half_collected = has("half-collected");
  bool not_flipped = has("not-flipped");
  bool short_ground = has("short-ground");
  bool short_deck = has("short-deck");
  bool onto_top = has("onto-top");
  bool empty_ground_sum = has("empty-ground-sum");
  bool sum_on_own_turn = has("sum-on-own-turn");
  bool own_five_only = has("own-five-only");
  bool bell_before_empty = has("bell-before-empty");
  bool su_empty_late = has("su-empty-late");
  bool do_empty_late = has("do-empty-late");
  bool own_ground_first = has("own-ground-first");
  bool su_takes_own_first = has("su-takes-own-only");
  bool stale_top = has("stale-top");
  bool grounds_counted = has("grounds-counted");
  bool no_draw = has("no-draw");
  bool top_first_input = has("top-first-input");
  bool one_step_short = has("one-step-short");
  bool one_step_more = has("one-step-more");
  bool round_as_step = has("round-as-step");
  bool steps_capped = has("steps-capped");
} kFaults;

using Pile = std::deque<int>;

void collect(Pile& deck, Pile& ground) {
  if (kFaults.half_collected) {
    for (std::size_t i = 0; i < ground.size(); ++i) {
      deck.push_back(ground.front());
      ground.pop_front();
    }
    return;
  }
  for (int moved = 0; !ground.empty(); ++moved) {
    const int card = kFaults.not_flipped ? ground.back() : ground.front();
    kFaults.not_flipped ? ground.pop_back() : ground.pop_front();
    if (kFaults.short_ground && moved >= 1000) continue;
    if (kFaults.short_deck && deck.size() >= 50'000) std::abort();
    kFaults.onto_top ? deck.push_front(card) : deck.push_back(card);
  }
}

// 0 for Do, 1 for Su, -1 for nobody.
int ringer_of(int a, int b, int player) {
  if (a + b == 5 && (kFaults.empty_ground_sum || (a != 0 && b != 0)))
    return kFaults.sum_on_own_turn && player == 0 ? -1 : 1;
  if (kFaults.own_five_only) return a == 5 ? 0 : -1;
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
    const bool late = kFaults.bell_before_empty || (kFaults.su_empty_late && player == 1) ||
                      (kFaults.do_empty_late && player == 0);
    if (!late && decks[player].empty()) return true;

    if (const int ringer = ringer_of(tops[0], tops[1], player); ringer >= 0) {
      const bool own_first =
          kFaults.own_ground_first || (kFaults.su_takes_own_first && ringer == 1);
      for (const int owner : {own_first ? ringer : 1 - ringer, own_first ? 1 - ringer : ringer}) {
        collect(decks[ringer], grounds[owner]);
        if (!kFaults.stale_top) tops[owner] = grounds[owner].empty() ? 0 : grounds[owner].back();
      }
    }
    return decks[player].empty();
  }

  const char* verdict() const {
    const auto score = [&](int player) {
      return decks[player].size() + (kFaults.grounds_counted ? grounds[player].size() : 0);
    };
    if (score(0) == score(1)) return kFaults.no_draw ? "do" : "dosu";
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
    kFaults.top_first_input ? game.decks[i % 2].push_back(card)
                            : game.decks[i % 2].push_front(card);
  }
  if (kFaults.one_step_short) --steps;
  if (kFaults.one_step_more) ++steps;
  if (kFaults.round_as_step) steps *= 2;
  if (kFaults.steps_capped) steps = std::min(steps, 2'000'000);

  for (int step = 0; step < steps; ++step) {
    if (!game.play(step % 2)) continue;
    std::puts(step % 2 == 0 ? "su" : "do");
    return 0;
  }
  std::puts(game.verdict());
}
