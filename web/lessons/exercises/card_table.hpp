// A table of Halli Galli in a lesson: its picture, and its steps played out by the engine.
#pragma once

#include <vector>

#include "core/games/halli_galli/rules.hpp"
#include "web/lessons/question.hpp"

namespace nimbell::learn {

Text player_name(halli_galli::Player player);

Rows picture_of_table(const halli_galli::Table& table);

// Its lines as the judge gives them.
Grid picture_of_input(const halli_galli::Input& input);

// From this table up to a step. A bell is a moment of its own.
std::vector<PlayoutStep> play_steps(halli_galli::Table table, halli_galli::Step last);

}  // namespace nimbell::learn
