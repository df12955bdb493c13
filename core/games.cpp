#include "core/games.hpp"

#include "core/games/list.hpp"
#include "core/link/intake.hpp"

namespace nimbell {

Result<Report> solve(std::string_view bytes, const Options& options) {
  const auto intake = take_in(bytes, options, kProblems);
  if (!intake) return std::unexpected(intake.error());
  return intake->solve(options.detail);
}

Result<std::string> generate(std::string_view game, const Order& order) {
  const auto found = find_game(game);
  return found ? generate(**found, order) : std::unexpected(found.error());
}

Json to_json(const Result<Report>& result, Language language) {
  if (result) return result->to_json(language);
  return Json::object({{"error", result.error().to_json(language)}});
}

std::span<const Problem* const> games() {
  return kProblems;
}

Result<const Problem*> find_game(std::string_view name) {
  return find_problem(name, kProblems);
}

Json games_as_json(Language language) {
  return Json::array(kProblems, [&](const Problem* problem) {
    const auto say = [&](const Text& text) { return text.in(language); };
    return Json::object({{"id", problem->id},
                         {"number", problem->number},
                         {"title", say(problem->title)},
                         {"summary", say(problem->summary)},
                         {"rules", say(problem->rules)},
                         {"format", say(problem->format)}});
  });
}

std::string_view version() {
  return NIMBELL_VERSION;
}

}  // namespace nimbell
