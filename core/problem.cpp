#include "core/problem.hpp"

#include <vector>

#include "core/text/catalogue/reading.hpp"

namespace nimbell {

Result<const Problem*> find_problem(std::string_view name, Problems problems) {
  std::vector<Text> known;
  for (const Problem* problem : problems) {
    if (name == problem->id || name == std::to_string(problem->number)) return problem;
    known.push_back(Text::literal(std::string(problem->id)));
  }
  return failure("unknown_game", Text(msg::unknown_game, excerpt(name), Text::join(known, ", ")));
}

}  // namespace nimbell
