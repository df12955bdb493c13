#include "web/lessons/lesson.hpp"

#include <array>

#include "web/lessons/texts/deque.hpp"
#include "web/lessons/texts/fast_enough.hpp"
#include "web/lessons/texts/grundy.hpp"
#include "web/lessons/texts/patterns.hpp"
#include "web/lessons/texts/towers.hpp"
#include "web/lessons/texts/two_piles.hpp"
#include "web/lessons/texts/winning.hpp"
#include "web/lessons/texts/xor.hpp"

namespace nimbell::learn {

std::span<const Lesson* const> lessons() {
  static constexpr std::array kLessons{&kWinning, &kPatterns,   &kTwoPiles, &kXor,
                                       &kGrundy,  &kFastEnough, &kTowers,   &kDeque};
  return kLessons;
}

}  // namespace nimbell::learn
