// The titles of the known mistakes. messages.hpp has the rules that they break.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::title {

inline constexpr Message xor_of_sizes{"XOR of the sizes", "더미 크기를 XOR함"};
inline constexpr Message sum_for_xor{"Sum or OR for XOR", "XOR 대신 덧셈이나 OR"};
inline constexpr Message win_lose_only{"Only win or lose kept", "승패만 기억함"};
inline constexpr Message names_swapped{"Names swapped", "이름이 뒤바뀜"};
inline constexpr Message table_one_short{"Table one short", "표가 한 칸 모자람"};
inline constexpr Message whole_pile_forbidden{"Whole pile never taken",
                                              "더미를 전부 가져가지 못함"};
inline constexpr Message short_move_list{"List of moves too short", "피보나치 수 목록이 짧음"};
inline constexpr Message small_mex_array{"Mex array too small", "mex 배열이 작음"};

}  // namespace nimbell::msg::title
