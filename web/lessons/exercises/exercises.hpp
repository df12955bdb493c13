// The exercises that the lessons are made of. Each group is in a file of its own.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>
#include "web/lessons/exercises/heaps.hpp"
#include "web/lessons/exercises/stacking.hpp"
#include "web/lessons/question.hpp"

namespace nimbell::learn {

// Exercises in predicting a table of Halli Galli. The wrong options are what real mistakes give.

Question predict_first_card(Round round);
Question predict_cards_played(Round round);
Question predict_end_of_deck(Round round);
Question predict_order_collected(Round round);
Question predict_last_card(Round round);

// Exercises on the XOR of a game of Nim.

// Digit by digit.
Question work_out_xor(const Heaps& game);

// The XOR must be 0.
Question try_to_keep_zero(const Heaps& game);

// The pile, and then its new size. The XOR must not be 0.
Question restore_zero(const Heaps& game);

// Exercises on the period of one pile's wins and losses. It must hold from the empty pile on.

Question find_period(std::string_view rules);

// How far back a mark looks, and then why two equal windows go on alike.
Question prove_period(std::string_view rules);

Question judge_by_remainder(std::string_view rules, Pile pile);

// Exercises on the Grundy numbers of Fibonacci moves, which the lessons call values.

// The piles from `first` to `last`, which is at most 12: a larger one has too long a move to draw.
Question fill_values(Pile first, Pile last);

// The same, from the bit mask of the values that the moves reach.
Question read_masks(Pile first, Pile last);

// Each value below the pile's own.
Question reach_smaller_values(Pile pile);

// The pile must have a move that raises its value.
Question undo_a_rise(Pile pile);

// The Nim pile that cancels this one, and then the game. Its value must be 1 to 3.
Question balance_with_nim(Pile pile);

// The exercise in which Fimber's table grows to the judge's limit, and its largest value hardly
// does.
Question watch_largest_value();

// Three ways to find the smallest missing value, timed as they fill Fimber's table.

enum class Way : std::uint8_t { Set, Flags, Mask };

// Appends the values of the piles up to `last`, which is within the judge's bounds.
void extend_table(Way way, std::vector<std::uint8_t>& values, std::uint32_t last);

Question race_to(std::uint32_t last);

// The exercise of unfolding a game tree, one first move at a time.
// The student is to move, and at most four stones are left.
Question unfold_tree(const Stacking& game);

}  // namespace nimbell::learn
