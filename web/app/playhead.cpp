#include "web/app/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace nimbell::app {
namespace {

constexpr std::uint32_t kFastestAnimated = 4;
constexpr float kMotionSeconds = 0.22F;

}  // namespace

std::uint32_t Playhead::step() const {
  return std::min(wanted_.value_or(last_), last_);
}

void Playhead::rewind() {
  seek(0);
  wanted_.reset();
}

void Playhead::seek(std::uint64_t step) {
  wanted_ = static_cast<std::uint32_t>(std::min<std::uint64_t>(step, last_));
  playing_ = false;
  motion_ = 1;
}

void Playhead::step_forward() {
  if (step() == last_) return;
  seek(step() + 1);
  motion_ = 0;
}

void Playhead::toggle_play() {
  const bool starts = !playing_;
  seek(starts && step() == last_ ? 0 : step());
  playing_ = starts;
  owed_ = 0;
}

void Playhead::change_speed(int notches) {
  const auto notch = std::ranges::lower_bound(kSpeeds, speed_) - kSpeeds.begin() + notches;
  speed_ = kSpeeds.at(
      static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(notch, 0, kSpeeds.size() - 1)));
}

Wake Playhead::tick(float seconds) {
  motion_ = std::min(motion_ + seconds / kMotionSeconds, 1.0F);
  if (playing_) {
    double whole = 0;
    owed_ = std::modf(owed_ + static_cast<double>(seconds) * speed_, &whole);
    if (whole > 0) {
      seek(step() + static_cast<std::uint64_t>(whole));
      motion_ = speed_ <= kFastestAnimated ? 0 : 1;
    }
    playing_ = step() < last_;
  }
  if (motion_ < 1) return 0;
  return playing_ ? Wake(static_cast<float>((1 - owed_) / speed_)) : std::nullopt;
}

}  // namespace nimbell::app
