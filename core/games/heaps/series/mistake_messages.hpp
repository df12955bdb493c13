// The known mistakes of the heap problems other than Fimber: their titles, and the rules they
// break.
#pragma once

#include "core/games/heaps/messages.hpp"

namespace nimbell::msg::title {

inline constexpr Message normal_ending{"The last stone wins", "마지막 돌을 승리로 봄"};
inline constexpr Message misere_ending{"The last stone loses", "마지막 돌을 패배로 봄"};
inline constexpr Message lower_case{"Lower case", "소문자로 출력"};
inline constexpr Message n_in_32_bits{"N in 32 bits", "N을 32비트에 저장"};
inline constexpr Message parity_only{"Taking 4 left out", "4개 가져가기를 빠뜨림"};
inline constexpr Message parity_of_sum{"Odd or even in all", "합의 홀짝만 봄"};
inline constexpr Message modulus_too_small{"Modulus too small", "나누는 수가 작음"};
inline constexpr Message modulus_too_large{"Modulus too large", "나누는 수가 큼"};
inline constexpr Message base_case_missing{"A base case missing or wrong",
                                           "초깃값이 빠지거나 틀림"};
inline constexpr Message xor_reversed{"Nim’s answer reversed", "님 게임의 답을 뒤집음"};
inline constexpr Message ones_counted_early{"1s counted too early", "1의 개수를 너무 일찍 셈"};
inline constexpr Message any_shared_bit{"Any bit of the XOR", "XOR의 아무 비트나 봄"};
inline constexpr Message missing_brackets{"Brackets missing", "괄호가 빠짐"};
inline constexpr Message empty_move{"Taking nothing counted", "0개를 가져가는 수를 셈"};
inline constexpr Message even_pile_emptied{"An even pile emptied", "짝수 더미를 비움"};
inline constexpr Message no_corner_used{"Split into k and n − k", "k와 n − k로 나눔"};
inline constexpr Message one_corner_used{"One corner used up", "꼭짓점을 하나만 뺌"};
inline constexpr Message sides_forbidden{"Sides never drawn", "변을 긋지 않음"};

}  // namespace nimbell::msg::title

namespace nimbell::msg::rule {

inline constexpr Message names_swapped{
    "Every answer is the other player’s. Check who moves first, and who wins with the last move.",
    "모든 답이 반대입니다. 누가 선공인지, 마지막 수를 두면 누가 이기는지 확인하세요."};
inline constexpr Message normal_ending{
    "Whoever takes the last stone loses. The program answers as if they won.",
    "마지막 돌을 가져가면 지는데, 이기는 것으로 계산하고 있습니다."};
inline constexpr Message misere_ending{
    "Whoever takes the last stone wins. The program answers as if they lost.",
    "마지막 돌을 가져가면 이기는데, 지는 것으로 계산하고 있습니다."};
inline constexpr Message lower_case{
    "The answer is in capitals. The program prints it in lower case.",
    "대문자로 출력해야 하는데 소문자로 출력합니다."};
inline constexpr Message n_in_32_bits{
    "N goes up to 10^12, which needs 64 bits. The program answers as if it "
    "stopped at 2,147,483,647.",
    "N이 최대 10^12이라 64비트 정수가 필요합니다. "
    "N이 2,147,483,647에서 잘린 것 같은 답이 나옵니다."};
inline constexpr Message parity_only{
    "Taking 4 breaks the pattern of odd and even. The program answers by that pattern alone.",
    "4개도 가져갈 수 있어서 홀짝만으로는 승패를 알 수 없습니다. 홀짝만 보고 있습니다."};
inline constexpr Message modulus_too_small{
    "The program’s answers repeat one stone sooner than the winners do.",
    "출력의 주기가 실제 승패의 주기보다 1 작습니다."};
inline constexpr Message modulus_too_large{
    "The program’s answers repeat one stone later than the winners do.",
    "출력의 주기가 실제 승패의 주기보다 1 큽니다."};
inline constexpr Message base_case_missing{
    "A pile as large as the largest move wins. The program answers as if that entry were left "
    "as a loss.",
    "돌이 한 번에 가져갈 수 있는 최대 개수만큼이면 필승 상태입니다. "
    "그 칸을 필패로 둔 것 같습니다."};
inline constexpr Message sum_for_xor{
    "Games combine by XOR. The program answers as if it added them or joined them by OR.",
    "여러 게임은 XOR로 합칩니다. 덧셈이나 OR로 합친 것 같습니다."};
inline constexpr Message parity_of_sum{
    "The XOR of the sizes decides. The program answers by whether the stones are odd or "
    "even in all.",
    "승패는 더미 크기의 XOR로 정해집니다. 전체 돌 개수의 홀짝만 보고 있습니다."};
inline constexpr Message xor_reversed{
    "Nim’s answer is reversed only when every pile is 1. The program always reverses it.",
    "모든 더미가 1일 때만 님 게임의 답이 뒤집힙니다. 항상 뒤집고 있습니다."};
inline constexpr Message ones_counted_early{
    "The number of 1s decides only when no larger pile is left. "
    "The program counts them while one is.",
    "1보다 큰 더미가 없을 때만 1의 개수로 승패가 정해집니다. "
    "큰 더미가 있을 때도 1을 세고 있습니다."};
inline constexpr Message any_shared_bit{
    "A pile has a winning move if it has the XOR’s highest bit. The program counts those with any "
    "of its bits.",
    "XOR의 최상위 비트가 켜진 더미에만 이기는 수가 있습니다. "
    "비트가 하나라도 겹치면 세고 있습니다."};
inline constexpr Message missing_brackets{
    "The program counts every pile unless the XOR is 0, as x ^ p < p does: that means x ^ (p < p).",
    "XOR이 0이 아니면 모든 더미를 셉니다. x ^ p < p는 x ^ (p < p)로 계산되니 괄호를 확인하세요."};
inline constexpr Message empty_move{
    "A move takes at least one stone. With a XOR of 0 the program counts leaving a pile as it is.",
    "돌은 하나 이상 가져가야 합니다. XOR이 0일 때 더미를 그대로 두는 것도 세고 있습니다."};
inline constexpr Message even_pile_emptied{
    "Taking an even number must leave a stone. The program lets it empty an even pile.",
    "짝수 개를 가져갈 때는 돌을 남겨야 합니다. 짝수 더미를 비우는 수도 허용하고 있습니다."};
inline constexpr Message no_corner_used{
    "A line uses up its two corners, and leaves k and n − 2 − k. The program splits into k and "
    "n − k.",
    "선분은 꼭짓점 두 개를 쓰므로 k개와 n − 2 − k개가 남습니다. k개와 n − k개로 나누고 있습니다."};
inline constexpr Message one_corner_used{
    "A line uses up two corners, and leaves k and n − 2 − k. The program takes away only one.",
    "선분은 꼭짓점 두 개를 쓰므로 k개와 n − 2 − k개가 남습니다. 하나만 빼고 있습니다."};
inline constexpr Message sides_forbidden{
    "A line may be a side, which leaves one part empty. The program never tries that.",
    "변도 그을 수 있고, 그러면 한쪽 묶음은 0개입니다. 이 경우가 빠졌습니다."};
inline constexpr Message small_mex_array{
    "Values go up to 9. The array for finding the mex is too small for that.",
    "그런디 수는 9까지 나옵니다. mex를 구하는 배열이 그보다 작습니다."};

}  // namespace nimbell::msg::rule
