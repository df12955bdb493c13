#pragma once

#include <memory>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/replay.hpp"
#include "web/app/comparison.hpp"
#include "web/app/playhead.hpp"
#include "web/app/session.hpp"

namespace nimbell::app {

class HalliGalliSession final : public Session, public MistakeReplay {
 public:
  Solving plan(InstancePtr instance) override;
  void rewind() override { playhead.rewind(); }
  Wake tick(float seconds) override { return playhead.tick(seconds); }
  Text sentence() const override;
  Json state() const override;
  Progress progress() const override;
  void resume(const Progress& progress) override;
  Progress concealed_progress() const override;
  void conceal() override;

  MistakeReplay* mistake_replay() override { return this; }
  std::string_view mistaken_answer(std::size_t row) const override;
  void compare(std::size_t row) override;

  const halli_galli::Input& input() const { return instance_->input(); }
  const halli_galli::Replay& replay() const { return *replay_; }

  Playhead playhead;

  // Shown in place of the replay while there is one. A new solve ends it.
  std::unique_ptr<MistakeComparison> comparison;

 private:
  std::shared_ptr<const halli_galli::DealInstance> instance_;
  std::unique_ptr<halli_galli::Replay> replay_;
};

// What a step did and why. The last step also says how the game ended.
Text describe_step(const halli_galli::Replay& replay, halli_galli::Step step);

}  // namespace nimbell::app
