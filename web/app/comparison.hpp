// The right game and a mistaken one, step by step from where they part.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/games/halli_galli/replay.hpp"

namespace nimbell::app {

class MistakeComparison {
 public:
  // One of the two tables. It is played plainly, since only the right rules have a fast replay.
  class Side {
   public:
    Side(const halli_galli::Input& input, check::MistakeSet mistakes, halli_galli::Step first);

    // A game that has ended stays on its last step.
    void seek(halli_galli::Step step);

    // The moment's cards last until the next seek.
    halli_galli::Moment moment() const;
    halli_galli::Cards went_under() const;
    const halli_galli::MistakenGame& game() const { return game_; }

   private:
    using Piles = halli_galli::PerPlayer<std::vector<halli_galli::Card>>;

    halli_galli::MistakenGame start_;  // just before the first step shown
    halli_galli::MistakenGame game_;
    halli_galli::Played played_;
    Piles decks_;
    Piles laid_;  // the grounds before this step's bell
  };

  // `mistake` is an index into halli_galli::kMistakes.
  MistakeComparison(const halli_galli::Input& input, std::size_t mistake);

  const check::Mistake& mistake() const { return halli_galli::kMistakes.at(mistake_); }
  const Message& title() const { return halli_galli::kMistakes.at(mistake_).title; }
  halli_galli::Step parting_step() const { return parting_step_; }
  halli_galli::Step step() const;

  // The right one first.
  const std::array<Side, 2>& sides() const { return sides_; }
  bool is_over() const { return sides_[0].game().is_over() && sides_[1].game().is_over(); }

  // No earlier than the step before the games part.
  halli_galli::Step first_step() const { return parting_step_ - (parting_step_ > 0 ? 1 : 0); }
  void seek(halli_galli::Step step);

 private:
  std::size_t mistake_;
  halli_galli::Step parting_step_;
  std::array<Side, 2> sides_;
};

}  // namespace nimbell::app
