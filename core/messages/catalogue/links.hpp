// The catalogue: share links.
#pragma once

#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message empty_link{
    "This address holds no input: the part after # is missing. Ask for the whole link.",
    "주소에 입력이 들어 있지 않습니다. # 뒷부분까지 있는 링크를 다시 받으세요."};
inline constexpr Message link_to_problem{
    "This link only opens {0} in the page. It holds no input.",
    "이 링크는 페이지에서 문제({0})를 열기만 합니다. 입력은 들어 있지 않습니다."};
inline constexpr Message link_to_unknown_problem{
    "Problem {0} is unknown here. Choose one from the list of problems.",
    "{0}번 문제는 여기에 없습니다. 문제 목록에서 골라 주세요."};
inline constexpr Message link_to_code{
    "This link holds a program and no input. Open it in the page.",
    "이 링크에는 프로그램만 있고 입력은 없습니다. 페이지에서 여세요."};
inline constexpr Message link_to_own_problem{
    "This link holds a problem and no input. Open it in the page.",
    "이 링크에는 문제만 있고 입력은 없습니다. 페이지에서 여세요."};
inline constexpr Message damaged_link{
    "This link is cut off or damaged, so nothing was loaded. Ask for it again, or for the input as "
    "a file.",
    "링크가 잘렸거나 손상되어 아무것도 불러오지 않았습니다. "
    "링크를 다시 받거나 입력을 파일로 받으세요."};
inline constexpr Message newer_link{
    "This link was made by a newer Nimbell, so nothing was loaded. Update or reload, "
    "and open it again.",
    "더 최신 버전에서 만든 링크라 열 수 없습니다. 업데이트하거나 새로 고친 뒤 다시 여세요."};
inline constexpr Message invalid_link{
    "This link breaks the game’s rules or Nimbell’s limits, so nothing was loaded.",
    "게임 규칙이나 Nimbell의 제한에 맞지 않는 링크라 열 수 없습니다."};
inline constexpr Message not_a_link{"This is not a Nimbell link.", "Nimbell 링크가 아닙니다."};
inline constexpr Message link_is_for{"This link is for {0}.", "{0} 문제의 링크입니다."};
inline constexpr Message step_beyond{"The step is beyond the input’s {0}.",
                                     "단계가 입력의 진행 횟수인 {0}{0:을/를} 넘습니다."};
inline constexpr Message no_replay{"{0} has no steps to go to.", "{0}에는 이동할 단계가 없습니다."};
inline constexpr Message illegal_move{"A move played is against the rules.",
                                      "규칙에 맞지 않는 수가 있습니다."};
inline constexpr Message moves_go_along{"The link includes the {0} {0:move/moves} played.",
                                        "지금까지 둔 {0}수도 링크에 담깁니다."};
inline constexpr Message step_goes_along{"The link opens at step {0}.",
                                         "링크를 열면 {0}단계가 나옵니다."};
inline constexpr Message moves_stay_behind{
    "The moves would give the answer away, so the game is shared from its start.",
    "둔 수를 보면 정답을 알 수 있어서, 게임을 처음 상태로 보냅니다."};
inline constexpr Message too_many_played{"A link holds at most {0} moves.",
                                         "링크에는 {0}수까지 담을 수 있습니다."};

}  // namespace nimbell::msg
