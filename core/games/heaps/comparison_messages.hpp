// What the rules say of an entry in a program's table, and what the program did for it.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg::recorded {

inline constexpr Message mex_is{
    "From a pile of {0}, taking {1} leaves the values {2}. The smallest that is missing is {3}.",
    "돌 {0}개에서 {1}개를 가져가면 그런디 수는 {2}입니다. "
    "여기에 없는 가장 작은 수(mex)는 {3}입니다."};
inline constexpr Message no_move{
    "A pile of {0} allows no move, so it loses and its value is 0.",
    "돌이 {0}개면 가져갈 수 없으므로 필패 상태이고, 그런디 수는 0입니다."};
inline constexpr Message mex_of_splits{
    "A line among {0} corners leaves {1}, in two groups. For each way to part them, the groups’ "
    "values XOR to: {2}. The smallest number missing is {3}.",
    "꼭짓점 {0}개에서 선분을 하나 그으면 나머지 {1}개가 두 묶음으로 나뉩니다. 각 경우에 두 묶음의 "
    "그런디 수를 XOR하면 {2}이고, 여기에 없는 가장 작은 수(mex)는 {3}입니다."};
inline constexpr Message size_wins{
    "A pile of {0} wins: taking {1} leaves {2}, which loses.",
    "돌 {0}개는 필승 상태입니다. {1}개를 가져가면 필패 상태인 {2}개가 남습니다."};
inline constexpr Message size_loses{
    "A pile of {0} loses: no move leaves a losing size.",
    "돌 {0}개는 필패 상태입니다. 어떻게 가져가도 필패 상태를 넘겨줄 수 없습니다."};
inline constexpr Message stuck_wins{"A pile of {0} allows no move, so it wins.",
                                    "돌이 {0}개면 가져갈 수 없으므로 필승 상태입니다."};
inline constexpr Message lists_other_move{
    "Your list of moves, {0}, has {1} where {2} belongs.",
    "가져갈 개수 목록({0})에 {2} 대신 {1}{1:이/가} 들어 있습니다."};
inline constexpr Message lacks_move{"Your list of moves, {0}, stops before {1}.",
                                    "가져갈 개수 목록({0})에 {1}부터 빠져 있습니다."};

inline constexpr Message values_xor{"The piles’ values are {0}, and their XOR is {1}.",
                                    "각 더미의 그런디 수는 {0}이고, 모두 XOR하면 {1}입니다."};
inline constexpr Message xor_so_far{"XOR", "XOR"};
inline constexpr Message pile_by_pile{"The XOR, pile by pile", "더미별 누적 XOR"};
inline constexpr Message total_is_right{
    "Your XOR, {0}, is right for this input, so the difference comes in how the answer is made "
    "from it.",
    "이 입력에서 XOR 값({0})은 맞습니다. 그 값으로 답을 정하는 부분이 틀렸습니다."};
inline constexpr Message total_leaves{"Your program first differs from the rules in {0}.",
                                      "{0}에서 처음으로 규칙과 달라집니다."};
inline constexpr Message total_differs{"Your program has {0} = {1}, where the XOR so far is {2}.",
                                       "여기까지의 XOR은 {2}인데, 이 코드에서는 {0} = {1}입니다."};

}  // namespace nimbell::msg::recorded
