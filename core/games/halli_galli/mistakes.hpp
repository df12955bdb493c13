// The plain rules again, with the mistakes that are found in wrong programs.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "core/games/halli_galli/rules.hpp"
#include "core/problem/mistakes.hpp"

namespace nimbell::halli_galli {

// In the order of the table in mistakes.cpp.
extern const std::array<check::Mistake, 11> kMistakes;

// Its rows, for a caller that makes a MistakeSet by hand.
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

struct Slips;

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

  // What the program would find, and print, if it stopped here.
  Outcome outcome() const;
  std::string_view answer() const;

 private:
  std::optional<Player> ringer() const;
  std::size_t collect(Player ringer, Player owner);

  std::shared_ptr<const Slips> slips_;
  Table table_;
  Step last_step_;
  PerPlayer<Card> tops_{};  // as the program remembers them; 0 for none
  std::optional<Player> loser_;
};

// O(N + M).
Outcome mistaken_outcome(const Input& input, check::MistakeSet mistakes);
std::string_view mistaken_answer(const Input& input, check::MistakeSet mistakes);

// The first step after which the two tables differ, or that only one of the games plays. Where
// only the scoring differs, the last step. It is never beyond the right game's last step.
Step parting_step(const Input& input, check::MistakeSet mistakes);

}  // namespace nimbell::halli_galli
