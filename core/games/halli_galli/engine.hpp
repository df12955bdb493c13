// Halli Galli as an engine. It takes no parameters.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/games/halli_galli/rules.hpp"
#include "core/playground/engine.hpp"

namespace nimbell::halli_galli {

extern const Engine engine;

class DealInstance final : public Instance {
 public:
  DealInstance(const Game& game, Input input) : Instance(game), input_(std::move(input)) {}

  const Input& input() const { return input_; }

  std::string text() const override { return write(input_); }
  Report solve(Detail detail) const override;
  Result<void> pack(const Progress& progress, BitWriter& out) const override;

 private:
  Input input_;
};

// Do is the first player.
constexpr std::string_view answer_of(const Game& game, std::optional<Player> winner) {
  if (!winner) return game.answers.draw;
  return game.answers.of(winner == Do ? Side::First : Side::Second);
}

Input read_within(Reader& reader, const Bounds& bounds);
Report report_on(const Game& game, const Input& input, const Outcome& outcome);
void unpack(BitReader& in, Link& link);
Json describe(const Link& link);

// "Do" or "Su", in the player's colour.
Text name_of(Player player);

}  // namespace nimbell::halli_galli
