#pragma once

#include "core/stone_towers/game.hpp"
#include "core/stone_towers/position.hpp"
#include "web/app/duel.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

class TowersSession final : public Session {
 public:
  static constexpr const Game& kGame = stone_towers::game;

  const Game& game() const override { return kGame; }
  Result<Report> solve(const Source& source, const Document& document) override;
  void rewind() override {}
  Wake tick(float seconds) override { return duel.tick(seconds); }
  Text sentence() const override;
  Json state() const override;
  Progress progress() const override;
  void resume(const Progress& progress) override;
  void conceal() override { duel.hints = false; }

  const stone_towers::Input& input() const { return input_; }

  // Why the user cannot play a stone now. Empty if they can.
  Text objection_to(stone_towers::Stone stone) const;

  Duel<stone_towers::Position> duel;

 private:
  stone_towers::Input input_;
};

}  // namespace nimbell::app
