// The built-in problems, as marking knows them.
#pragma once

#include <string>
#include <vector>

#include "core/games/list.hpp"
#include "core/marking/label.hpp"

namespace nimbell {

inline marking::Label label_of(const Variant& variant) {
  const Game& game = variant.game();
  marking::Label label{std::string(game.id), "", game.title, {std::to_string(game.number)}};
  if (variant.own_rules() == nullptr) return label;
  label.variant = variant.own_rules()->variant;
  label.aliases.push_back(label.title.in(Language::Korean));
  label.title = Text::join({label.title, Text::literal('(' + label.variant + ')')}, " ");
  return label;
}

inline std::vector<marking::Label> labels_of_games() {
  std::vector<marking::Label> labels;
  labels.reserve(kGames.size());
  for (const Game* game : kGames) labels.push_back(label_of(*game));
  return labels;
}

}  // namespace nimbell
