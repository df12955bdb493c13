// What the race says.
#pragma once

#include "web/lessons/messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message with_set{"A set", "집합(set)"};
inline constexpr Message with_flags{"An array of 16 flags", "16칸 배열"};
inline constexpr Message with_mask{"A bit mask", "비트마스크"};
inline constexpr Message race_rules{"Each fills the table of values up to {0} stones.",
                                    "세 방법으로 각각 돌 {0}개까지의 그런디 수를 구합니다."};
inline constexpr Message race_ready{"Start them, and watch the bars.",
                                    "시작을 누르고 막대를 지켜보세요."};
inline constexpr Message race_start{"Start the race", "비교 시작"};
inline constexpr Message racing{"Running on this device…", "이 기기에서 실행하는 중…"};
inline constexpr Message milliseconds{"{0} ms", "{0} ms"};
inline constexpr Message race_result{
    "On this device the slowest took about {0} {0:time/times} as long as the fastest, for the very "
    "same table.",
    "이 기기에서는 똑같은 표를 만드는 데 가장 느린 방법이 가장 빠른 방법의 약 {0}배 걸렸습니다."};

}  // namespace nimbell::learn::say
