#pragma once

#include <memory>

#include "core/fimber/game.hpp"
#include "core/fimber/position.hpp"
#include "web/app/duel.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

class FimberSession final : public Session {
 public:
  static constexpr const Game& kGame = fimber::game;

  const Game& game() const override { return kGame; }
  Result<Report> solve(const Source& source, const Document& document) override;
  void rewind() override {}
  Wake tick(float seconds) override { return duel.tick(seconds); }
  Text sentence() const override;
  Json state() const override;
  Progress progress() const override;
  void resume(const Progress& progress) override;
  void conceal() override { duel.hints = false; }

  const fimber::Input& input() const { return input_; }
  const fimber::Values& values() const { return *values_; }
  fimber::Pile largest_pile() const { return largest_pile_; }

  // Makes the values ready up to a size that the user wants to look at.
  void reach(fimber::Pile size) { values_->reach(size); }

  Duel<fimber::Position> duel;

 private:
  fimber::Input input_;
  fimber::Pile largest_pile_ = 0;
  std::shared_ptr<fimber::Values> values_ = std::make_shared<fimber::Values>();
};

// "2 from pile 1"
Text name_of(fimber::Move move);

}  // namespace nimbell::app
