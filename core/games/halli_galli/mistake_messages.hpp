// The titles of the known mistakes. messages.hpp has the rules that they break.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::title {

inline constexpr Message round_as_step{"Two turns counted as one step", "두 차례를 한 단계로 셈"};
inline constexpr Message bell_before_empty{"The bell before the empty deck",
                                           "빈 덱보다 종을 먼저 처리함"};
inline constexpr Message su_empty_late{"Su’s empty deck seen late", "수연의 빈 덱을 늦게 확인함"};
inline constexpr Message own_ground_first{"Own ground taken first", "자기 그라운드부터 가져감"};
inline constexpr Message not_flipped{"Grounds not flipped", "그라운드를 뒤집지 않음"};
inline constexpr Message top_first_input{"Decks read upside down", "덱을 거꾸로 읽음"};
inline constexpr Message empty_ground_sum{"An empty ground counted as 0", "빈 그라운드를 0으로 셈"};
inline constexpr Message stale_top{"Top cards kept after a bell",
                                   "종을 친 뒤에도 맨 위 카드를 기억함"};
inline constexpr Message half_collected{"Half of a ground collected", "그라운드를 절반만 가져감"};
inline constexpr Message one_step_short{"One step too few", "한 단계가 모자람"};
inline constexpr Message grounds_counted{"Grounds counted at the end", "마지막에 그라운드까지 셈"};

}  // namespace nimbell::msg::title
