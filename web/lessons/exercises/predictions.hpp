// Exercises in predicting a table of Halli Galli. The wrong options are what real mistakes give.
#pragma once

#include "web/lessons/question.hpp"

namespace nimbell::learn {

Question predict_first_card(Round round);
Question predict_cards_played(Round round);
Question predict_end_of_deck(Round round);
Question predict_order_collected(Round round);
Question predict_last_card(Round round);

}  // namespace nimbell::learn
