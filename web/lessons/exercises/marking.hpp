// Exercises in telling won positions from lost ones.
#pragma once

#include <string_view>
#include <vector>

#include "web/lessons/exercises/heap_pictures.hpp"

namespace nimbell::learn {

// Flaws, for a duel.
Text hands_over_a_win(const Heaps& left);
Text breaks_the_mirror(const Heaps& left);
Text misses_zero(const Heaps& left);

// Every move of a lost game.
Question try_every_move(const Heaps& game);

// The sizes of one pile, from `first` to `last`. The smaller ones are given.
Question mark_sizes(std::string_view rules, Pile first, Pile last);

// The same where the last stone loses. It ends with both tables.
Question mark_misere_sizes(std::string_view moves, Pile last);

// Two piles of Nim, with up to `last` stones each. The rows above `first_row` are given.
Question mark_squares(Pile first_row, Pile last);

// Each game in turn, in an order that changes with the round. The last is then drawn again, with
// the moral.
Question judge_each(std::vector<Heaps> games, Round round, const Text& moral);

}  // namespace nimbell::learn
