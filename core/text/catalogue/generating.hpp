// The catalogue: generated inputs.
#pragma once

#include "core/text/message.hpp"

namespace nimbell::msg {

inline constexpr Message shape_random{"Random", "무작위"};
inline constexpr Message shape_close_race{"Close race: the lead keeps changing",
                                          "접전: 역전이 이어집니다"};
inline constexpr Message shape_no_bells{"No bells: nobody ever rings",
                                        "종 없음: 아무도 종을 치지 않습니다"};
inline constexpr Message shape_all_bells{"All bells: every step rings",
                                         "매번 종: 단계마다 종을 칩니다"};
inline constexpr Message shape_long_grounds{"Long grounds: rare bells, large piles",
                                            "긴 그라운드: 가끔, 한꺼번에 가져갑니다"};
inline constexpr Message shape_last_card{"Last card: lost before the bell",
                                         "마지막 카드: 종을 치기 전에 집니다"};
inline constexpr Message shape_first_wins{"The first player wins", "선공이 이기는 입력"};
inline constexpr Message shape_second_wins{"The second player wins", "후공이 이기는 입력"};
inline constexpr Message shape_largest_piles{"Largest piles", "가장 큰 더미"};
inline constexpr Message shape_high_values{"High values", "그런디 수가 큰 더미"};

inline constexpr Message unknown_shape{"There is no shape “{0}”. The shapes are {1}.",
                                       "없는 유형입니다: “{0}”. 유형 목록: {1}"};
inline constexpr Message bad_seed{"A seed is a whole number of up to 19 digits; found “{0}”.",
                                  "시드는 19자리까지의 0 이상인 정수입니다: “{0}”"};
inline constexpr Message no_steps{"Only Halli Galli has a number of steps.",
                                  "진행 횟수는 할리갈리에만 있습니다."};

}  // namespace nimbell::msg
