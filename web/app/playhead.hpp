// The place in a replay, and playing from it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "web/app/session.hpp"

namespace nimbell::app {

class Playhead {
 public:
  // In steps a second.
  static constexpr auto kSpeeds =
      std::to_array<std::uint32_t>({1, 2, 4, 10, 30, 100, 1'000, 10'000, 100'000, 1'000'000});

  // A step beyond a shorter game is remembered, in case the next edit makes it long again.
  void set_last(std::uint32_t last) { last_ = last; }
  std::uint32_t last() const { return last_; }
  std::uint32_t step() const;

  // Until the first seek, the playhead stays on the last step of whatever game it is given.
  void rewind();
  void seek(std::uint64_t step);
  void step_forward();

  // Ends that following, so that an edit keeps the step.
  void pin() { wanted_ = wanted_.value_or(last_); }

  bool playing() const { return playing_; }
  void toggle_play();

  std::uint32_t speed() const { return speed_; }
  void set_speed(std::uint32_t speed) { speed_ = speed; }
  void change_speed(int notches);

  // How far the current step's cards have moved: from 0 to 1, and 1 at rest.
  float motion() const { return motion_; }

  Wake tick(float seconds);

 private:
  std::optional<std::uint32_t> wanted_;
  std::uint32_t last_ = 0;
  std::uint32_t speed_ = 4;
  bool playing_ = false;
  double owed_ = 0;  // the part of a step that time has run ahead by
  float motion_ = 1;
};

}  // namespace nimbell::app
