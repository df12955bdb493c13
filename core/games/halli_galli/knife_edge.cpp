#include "core/games/halli_galli/knife_edge.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/games/halli_galli/generator.hpp"
#include "core/games/halli_galli/replay.hpp"

namespace nimbell::halli_galli {
namespace {

// The last step up to `latest` on which the answer has just become `wanted`, or any answer.
std::optional<Step> turning_point(const Replay& replay, Step latest, std::string_view wanted = {}) {
  const auto answer_at = [&](Step step) { return replay.cursor_at(step).outcome().answer(); };
  for (Step step = std::min(latest, replay.last_step()); step > 0; --step) {
    const std::string_view answer = answer_at(step);
    if ((wanted.empty() || answer == wanted) && answer != answer_at(step - 1)) return step;
  }
  return std::nullopt;
}

bool is_lone_tie(const Replay& replay, Step step) {
  constexpr Step kUntiedBefore = 4;
  const auto is_tied = [&](Step at) { return !replay.cursor_at(at).outcome().winner(); };
  if (!is_tied(step) || is_tied(step + 1)) return false;
  for (Step back = 1; back <= std::min(step, kUntiedBefore); ++back) {
    if (is_tied(step - back)) return false;
  }
  return true;
}

// The decks are equal, the grounds are empty and Do is to play.
bool is_like_a_deal(const Cursor& cursor) {
  return cursor.deck_size(Do) == cursor.deck_size(Su) && cursor.last_bell == cursor.step &&
         cursor.step % 2 == 0;
}

}  // namespace

std::string stopped(Input input, std::string_view wanted) {
  input.steps = turning_point(Replay(input), input.steps, wanted).value_or(input.steps);
  return write(input);
}

Input won_by_one_card(Input input) {
  const Replay replay(input);
  for (Cursor cursor = replay.cursor_at(0); cursor.step < replay.last_step();
       replay.advance(cursor)) {
    if (player_of(cursor.step) == Do && cursor.deck_size(Su) == cursor.deck_size(Do) + 1)
      input.steps = cursor.step;
  }
  return input;
}

std::vector<std::string> small_games(Random& random, std::size_t count, std::uint64_t most_cards) {
  std::vector<std::pair<Input, std::string>> games;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t size = 1 + std::max(random.below(most_cards), random.below(most_cards));
    Input input = generate({RandomDeal, size, random.between(1, 6 * size), random.next()});
    // One in four is left to run, which is how decks run out.
    std::string text = i % 4 == 3 ? write(input) : stopped(input, kAnswers.at(i % 4));
    games.emplace_back(std::move(input), std::move(text));
  }
  std::ranges::stable_sort(games, {}, [](const auto& game) {
    return std::pair(game.first.deck_size(), game.first.steps);
  });
  std::vector<std::string> texts;
  texts.reserve(count);
  for (auto& game : games) texts.push_back(std::move(game.second));
  return texts;
}

// Few deals are tied on a given step. But a close race often passes through a table that could be a
// deal, so one race that runs on for longer offers a thousand to choose from.
Input tied_on_last_step(Random& random, std::uint64_t size, Step steps) {
  constexpr int kMostRaces = 64;
  constexpr Step kSpareSteps = 1'500'000;
  Input race;
  for (int races = 0; races < kMostRaces; ++races) {
    race = generate({CloseRace, size, 50 * size, random.next()});
    race.steps = steps + kSpareSteps;
    const Replay replay(race);
    for (Cursor start = replay.cursor_at(0); start.step + steps < replay.last_step();
         replay.advance(start)) {
      if (!is_like_a_deal(start) || !is_lone_tie(replay, start.step + steps)) continue;
      const auto [dos, sus] = replay.at(start.step).decks;
      return {{std::vector(dos.begin(), dos.end()), std::vector(sus.begin(), sus.end())}, steps};
    }
  }
  race.steps = steps;
  return race;
}

}  // namespace nimbell::halli_galli
