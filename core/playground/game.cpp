#include "core/playground/game.hpp"

#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "core/messages/catalogue/reading.hpp"

namespace nimbell {

std::string_view intern(std::string answer) {
  static std::mutex guard;
  static std::set<std::string> kept;
  const std::scoped_lock lock(guard);
  return *kept.insert(std::move(answer)).first;
}

Result<const Game*> find_game(std::string_view name, Games games) {
  std::vector<Text> known;
  for (const Game* game : games) {
    if (name == game->id || name == std::to_string(game->number)) return game;
    known.push_back(Text::literal(std::string(game->id)));
  }
  return failure("unknown_game", Text(msg::unknown_game, excerpt(name), Text::join(known, ", ")));
}

}  // namespace nimbell
