// What the stage says of Halli Galli.
#pragma once

#include "core/games/halli_galli/messages.hpp"
#include "core/messages/catalogue/stage.hpp"
#include "core/messages/message.hpp"

namespace nimbell::msg {

inline constexpr Message the_deal{
    "Step <b>0</>: the deal. Each player has {0} {0:card/cards}, and Do starts.",
    "<b>0</>단계: 카드를 {0}장씩 나눠 가졌습니다. 도도가 먼저 냅니다."};
inline constexpr Message step_plays{"Step <b>{0}</>: {1} plays {2}.",
                                    "<b>{0}</>단계: {1}{1:이/가} {2}{2:을/를} 냅니다."};
inline constexpr Message do_rings{"A 5 is showing, so <1>Do rings</> and takes {0} {0:card/cards}.",
                                  "5가 보여서 <1>도도가 종을 치고</> {0}장을 가져갑니다."};
inline constexpr Message su_rings{
    "The top cards add up to 5, so <2>Su rings</> and takes {0} cards.",
    "맨 위 카드의 합이 5라서 <2>수연이 종을 치고</> {0}장을 가져갑니다."};
inline constexpr Message no_sum{"The top cards add up to {0}, so nobody rings.",
                                "맨 위 카드의 합이 {0}{0:이라서/라서} 아무도 종을 치지 않습니다."};
inline constexpr Message other_ground_empty{"The other ground is empty, so nobody rings.",
                                            "상대 그라운드가 비어 있어 아무도 종을 치지 않습니다."};
inline constexpr Message lost_last_card{"The deck is empty, so {0} has lost and {1} wins.",
                                        "덱이 비어 {0}{0:이/가} 지고 {1}{1:이/가} 이깁니다."};
inline constexpr Message lost_before_bell{
    "The deck is empty, so {0} has lost before the bell and {1} wins.",
    "덱이 비어 종을 치기 전에 {0}{0:이/가} 지고 {1}{1:이/가} 이깁니다."};
inline constexpr Message ends_ahead{"The steps are up: {0} wins, {1} to {2}.",
                                    "게임 끝: {0}{0:이/가} {1} 대 {2}{2:으로/로} 이깁니다."};
inline constexpr Message ends_level{"The steps are up: a draw at {0} each.",
                                    "게임 끝: {0}장씩이라 비깁니다."};

inline constexpr Message in_deck{"{0} in deck", "덱 {0}장"};
inline constexpr Message in_deck_after_bell{"{0} in deck (+{1})", "덱 {0}장 (+{1})"};
inline constexpr Message on_ground{"{0} on the ground", "그라운드 {0}장"};
inline constexpr Message next_card{"next", "다음"};
inline constexpr Message empty_deck{"No cards", "카드 없음"};
inline constexpr Message a_five{"a 5", "5"};
inline constexpr Message no_bell{"No bell", "종 없음"};
inline constexpr Message goes_under{"Under {0}’s deck, in order", "{0}의 덱 아래로, 이 순서대로"};
inline constexpr Message column_step{"Step", "단계"};
inline constexpr Message column_bell{"Bell", "종"};
inline constexpr Message column_why{"Why", "이유"};
inline constexpr Message column_cards{"Cards", "카드"};
inline constexpr Message bell_row{"Step {0}: {1} rings and takes {2}",
                                  "{0}단계: {1}{1:이/가} 종을 치고 {2}장"};
inline constexpr Message no_bells{"Nobody rings in this game.",
                                  "이 게임에서는 아무도 종을 치지 않습니다."};
inline constexpr Message player_totals{"{0}: {1} {1:bell/bells}, {2} {2:card/cards} won",
                                       "{0}: 종 {1}번, {2}장 획득"};
inline constexpr Message largest_pile{"Largest pile: {0} {0:card/cards}", "한 번에 최대 {0}장"};

inline constexpr Message chart_title{"Cards in each deck", "덱의 카드 수"};
inline constexpr Message start{"Start", "처음"};
inline constexpr Message end{"End", "끝"};
inline constexpr Message bell_back{"‹ Bell", "‹ 종"};
inline constexpr Message bell_on{"Bell ›", "종 ›"};
inline constexpr Message step_back{"‹ Step", "‹ 이전"};
inline constexpr Message step_on{"Step ›", "다음 ›"};
inline constexpr Message play{"Play", "재생"};
inline constexpr Message pause{"Pause", "멈춤"};
inline constexpr Message speed{"{0} {0:step/steps}/s", "초당 {0}단계"};
inline constexpr Message of_steps{"of {0}", "/ {0}"};
inline constexpr Message jump{"Jump to", "이동"};
inline constexpr Message lead_change{"Next lead change", "다음 역전"};
inline constexpr Message no_lead_change{"The lead does not change after this step.",
                                        "이후로는 역전이 없습니다."};
inline constexpr Message lowest_point{"{0}’s lowest point", "{0}의 덱이 가장 적을 때"};
inline constexpr Message save_trace{"Save trace", "기록 저장"};
inline constexpr Message save_trace_help{"Save the steps in view as text",
                                         "보이는 구간의 기록을 파일로 저장"};
inline constexpr Message trace_too_long{"Zoom in to {0} steps or fewer, or use nimbell trace.",
                                        "{0}단계 이하로 확대하거나 nimbell trace 명령을 쓰세요."};
inline constexpr Message trace_without_cards{
    "The file has only the decks’ sizes. Zoom in to {0} steps or fewer to have their cards too.",
    "파일에는 덱의 장수만 들어 있습니다. 카드까지 넣으려면 {0}단계 이하로 확대하세요."};

inline constexpr Message start_help{"Go to the deal", "처음으로"};
inline constexpr Message end_help{"Go to the last step", "마지막 단계로"};
inline constexpr Message bell_back_help{"Previous bell", "이전 종"};
inline constexpr Message bell_on_help{"Next bell", "다음 종"};
inline constexpr Message step_back_help{"Previous step", "이전 단계"};
inline constexpr Message step_on_help{"Next step", "다음 단계"};
inline constexpr Message play_help{"Play or pause", "재생 또는 멈춤"};
inline constexpr Message faster{"Play faster", "더 빠르게"};
inline constexpr Message slower{"Play slower", "더 느리게"};
inline constexpr Message type_step{"Type a step number", "단계 번호 입력"};

inline constexpr Message edit_decks{"Edit decks", "덱 편집"};
inline constexpr Message the_decks_as_dealt{"The decks as dealt: pick a card",
                                            "처음 덱: 바꿀 카드를 고르세요"};
inline constexpr Message dealt_card{"{0}, card {1} from the top: {2}",
                                    "{0}의 위에서 {1}번째 카드: {2}"};
inline constexpr Message set_card{"Make the card a {0}", "카드를 {0}{0:으로/로} 바꾸기"};
inline constexpr Message add_pair{"Add a pair", "한 쌍 추가"};
inline constexpr Message remove_pair{"Remove the pair", "이 쌍 삭제"};
inline constexpr Message steps_label{"Steps (M)", "진행 횟수 M"};

inline constexpr Message top_card{"top", "맨 위"};
inline constexpr Message pick_deeper{"Pick the card below", "한 장 아래 카드 고르기"};
inline constexpr Message pick_higher{"Pick the card above", "한 장 위 카드 고르기"};
inline constexpr Message pick_other{"Pick the other player’s card", "상대 덱의 카드 고르기"};

inline constexpr Message parts_here{"Step <b>{0}</>: the games part here. {2}",
                                    "<b>{0}</>단계: 여기서부터 달라집니다. {2}"};
inline constexpr Message parted_at{"Step <b>{0}</>; the games part at step {1}. {2}",
                                   "<b>{0}</>단계. 두 게임은 {1}단계부터 달라집니다. {2}"};
inline constexpr Message right_side{"By the rules", "규칙대로"};
inline constexpr Message wrong_side{"Mistake: {0}", "실수: {0}"};
inline constexpr Message side_ended{"{0} · ends on step {1} and prints <b>{2}</>",
                                    "{0} · {1}단계에서 끝나고 <b>{2}</> 출력"};
inline constexpr Message where_they_part{"Where they part", "달라지는 곳"};
inline constexpr Message back_to_replay{"Back to the replay", "비교 끝내기"};

}  // namespace nimbell::msg
