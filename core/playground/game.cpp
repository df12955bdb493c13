#include "core/playground/game.hpp"

#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "core/messages/catalogue/reading.hpp"

namespace nimbell {

std::string_view lasting(std::string answer) {
  static std::mutex guard;
  static std::set<std::string> kept;
  const std::scoped_lock lock(guard);
  return *kept.insert(std::move(answer)).first;
}

Result<const Problem*> find_problem(std::string_view name, Problems problems) {
  std::vector<Text> known;
  for (const Problem* problem : problems) {
    if (name == problem->id || name == std::to_string(problem->number)) return problem;
    known.push_back(Text::literal(std::string(problem->id)));
  }
  return failure("unknown_game", Text(msg::unknown_game, excerpt(name), Text::join(known, ", ")));
}

}  // namespace nimbell
