// The plain rules again, with the mistakes that are found in wrong programs.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/check/examiner.hpp"
#include "core/halli_galli/rules.hpp"
#include "core/text/catalogue/mistakes.hpp"

namespace nimbell::halli_galli {

// Indices into kMistakes, and bits of a MistakeSet.
enum Slip : std::uint8_t {
  RoundAsStep,
  BellBeforeEmpty,
  SuEmptyLate,
  OwnGroundFirst,
  NotFlipped,
  TopFirstInput,
  EmptyGroundSum,
  StaleTop,
  HalfCollected,
  OneStepShort,
  GroundsCounted,
};

inline constexpr auto kMistakes = std::to_array<check::Mistake>({
    {"round-as-step", msg::round_as_step},
    {"bell-before-empty", msg::bell_before_empty},
    {"su-empty-late", msg::su_empty_late},
    {"own-ground-first", msg::own_ground_first},
    {"not-flipped", msg::not_flipped},
    {"top-first-input", msg::top_first_input},
    {"empty-ground-sum", msg::empty_ground_sum},
    {"stale-top", msg::stale_top},
    {"half-collected", msg::half_collected},
    {"one-step-short", msg::one_step_short},
    {"grounds-counted", msg::grounds_counted},
});

// What a step did, for showing it.
struct Played {
  Card card = 0;
  std::optional<Player> ringer;
  std::size_t collected = 0;
};

class MistakenGame {
 public:
  // With no mistakes it plays by the rules.
  MistakenGame(const Input& input, check::MistakeSet mistakes);

  const Table& table() const { return table_; }
  bool is_over() const { return loser_ || table_.step >= last_step_; }

  // The game must not be over. If someone rings, `rung` gets the grounds as the bell found them.
  Played play(PerPlayer<std::vector<Card>>* rung = nullptr);

  // What the program would print if it stopped here.
  std::string_view answer() const;

 private:
  bool has(Slip slip) const { return (mistakes_ >> slip & 1) != 0; }
  std::optional<Player> ringer() const;
  std::size_t collect(Player ringer, Player owner);

  check::MistakeSet mistakes_;
  Table table_;
  Step last_step_;
  PerPlayer<Card> tops_{};  // as the program remembers them; 0 for none
  std::optional<Player> loser_;
};

// O(N + M).
std::string_view mistaken_answer(const Input& input, check::MistakeSet mistakes);

// The first step after which the two tables differ, or that only one of the games plays. Where
// only the scoring differs, the last step. It is never beyond the right game's last step.
Step parting_step(const Input& input, check::MistakeSet mistakes);

}  // namespace nimbell::halli_galli
