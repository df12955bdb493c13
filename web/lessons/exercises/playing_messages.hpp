// What the exercises say of any game for two.
#pragma once

#include "web/lessons/messages.hpp"

namespace nimbell::learn::say {

inline constexpr Message win{"Win", "이긴다"};
inline constexpr Message lose{"Lose", "진다"};
inline constexpr Message win_mark{"win", "승"};
inline constexpr Message lose_mark{"lose", "패"};
inline constexpr Message win_or_lose{"It is your move, with {0}. Do you win or lose?",
                                     "{0}, 내 차례입니다. 이길까요, 질까요?"};
inline constexpr Message right_it_wins{
    "Right: {0} is a win. The move “{1}” leaves Nimbell a losing position.",
    "맞습니다. {0}{0:은/는} 필승 상태입니다. ‘{1}’로 Nimbell에게 필패 상태를 넘겨줍니다."};
inline constexpr Message right_it_loses{
    "Right: {0} is a loss. Every move leaves Nimbell a winning position.",
    "맞습니다. {0}{0:은/는} 필패 상태입니다. 어떻게 두어도 Nimbell에게 필승 상태를 넘겨줍니다."};
inline constexpr Message but_it_wins{
    "Not quite: you win with the move “{0}”, which leaves Nimbell a losing position.",
    "아닙니다. ‘{0}’로 Nimbell에게 필패 상태를 넘겨주면 이깁니다."};
inline constexpr Message but_it_loses{
    "Not quite: you lose, since every move leaves Nimbell a winning position. Here is one try.",
    "아닙니다. 어떻게 두어도 Nimbell에게 필승 상태를 넘겨주므로 집니다. 예를 들면 이렇습니다."};
inline constexpr Message best_play{"Here both sides play their best.",
                                   "양쪽 모두 최적으로 두면 이렇게 됩니다."};
inline constexpr Message move_loses{"That move loses.", "그렇게 두면 집니다."};
inline constexpr Message nimbell_answers{"Nimbell answers with “{0}”.",
                                         "Nimbell은 ‘{0}’로 받아칩니다."};
inline constexpr Message move_loses_at_once{"That move loses at once.",
                                            "그 수를 두면 바로 집니다."};
inline constexpr Message winner{"The winner: {0}.", "승자: {0}."};
inline constexpr Message winner_in_time{"It goes on like this to the end. The winner: {0}.",
                                        "끝까지 이렇게 이어집니다. 승자: {0}."};
inline constexpr Message you_won{"You win. {0}", "이겼습니다. {0}"};

}  // namespace nimbell::learn::say
