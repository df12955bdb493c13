#include "core/games.hpp"

#include "core/games/list.hpp"
#include "core/link/intake.hpp"

namespace nimbell {

Result<Report> solve(std::string_view bytes, const Options& options) {
  const auto intake = take_in(bytes, options, kGames);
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

std::span<const Game* const> games() {
  return kGames;
}

Result<const Game*> find_game(std::string_view name) {
  return find_game(name, kGames);
}

Json games_as_json(Language language) {
  return Json::array(kGames, [&](const Game* game) {
    const auto say = [&](const Text& text) { return text.in(language); };
    return Json::object({{"id", game->id},
                         {"number", game->number},
                         {"title", say(game->title)},
                         {"summary", say(game->summary)},
                         {"rules", say(game->rules)},
                         {"format", say(game->format)}});
  });
}

std::string_view version() {
  return NIMBELL_VERSION;
}

}  // namespace nimbell
