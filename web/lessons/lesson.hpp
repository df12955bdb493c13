// A lesson is data: its screens' words, and the exercise that each begins. texts/ has them.
#pragma once

#include <span>
#include <string_view>

#include "core/playground/game.hpp"
#include "web/lessons/question.hpp"

namespace nimbell::learn {

// Ids are in links and in browser storage, so they never change.
struct Screen {
  std::string_view id;
  Message title;
  Message text;
  Question (*begin)(Round round);
  bool has_rounds = true;
};

struct Lesson {
  std::string_view id;
  Message title;
  std::span<const Screen> screens;
  Message summary;
  const Game& game;  // that it ends at
};

std::span<const Lesson* const> lessons();

}  // namespace nimbell::learn
