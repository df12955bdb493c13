#include "core/games.hpp"

#include <array>
#include <optional>
#include <utility>

#include "core/fimber/game.hpp"
#include "core/halli_galli/game.hpp"
#include "core/link/link.hpp"
#include "core/stone_towers/game.hpp"
#include "core/text/catalogue/reading.hpp"
#include "core/text/reader.hpp"

namespace nimbell {
namespace {

constexpr std::array kGames{&halli_galli::game, &fimber::game, &stone_towers::game};

// Nothing if the first number cannot be the length of a list.
std::optional<std::uint64_t> numbers_needed(const Layout& layout, std::uint64_t first) {
  if (layout.per_item != 0 && (first == 0 || first > UINT64_MAX / 4)) return std::nullopt;
  return layout.header + layout.per_item * first;
}

Text what_each_game_needs(std::uint64_t first) {
  std::vector<Text> needs;
  for (const Game* game : kGames) {
    const auto needed = numbers_needed(game->layout, first);
    if (needed) needs.emplace_back(msg::game_needs, game->title, *needed);
  }
  return Text::join(std::move(needs), ", ");
}

Result<const Game*> match_layout(Scanner& scanner) {
  const Token first = scanner.next();
  if (first.kind == Token::Kind::End) {
    return failure("no_numbers", msg::no_numbers, scanner.place_of(first.source));
  }

  std::size_t count = 1;
  std::optional<Token> bad;
  if (first.kind != Token::Kind::Number) bad = first;
  bool on_first_line = true;
  for (Token token = scanner.next(); token.kind != Token::Kind::End; token = scanner.next()) {
    // The first line decides where it can, so that a cut-off paste never becomes another game.
    if (token.starts_line && std::exchange(on_first_line, false)) {
      for (const Game* game : kGames) {
        if (game->layout.header == count && game->layout.per_item > 0) return game;
      }
    }
    if (!bad && token.kind != Token::Kind::Number) bad = token;
    ++count;
  }

  for (const Game* game : kGames) {
    if (numbers_needed(game->layout, first.value) == count) return game;
  }
  if (bad) {
    return failure("not_a_number", Text(msg::expected_whole_number, excerpt(bad->source)),
                   scanner.place_of(bad->source));
  }
  return failure(
      "no_game_fits",
      Text(msg::no_game_fits, count, excerpt(first.source), what_each_game_needs(first.value)),
      scanner.place_of(first.source));
}

}  // namespace

std::span<const Game* const> games() {
  return kGames;
}

Result<const Game*> find_game(std::string_view name) {
  std::vector<Text> known;
  for (const Game* game : kGames) {
    if (name == game->id || name == std::to_string(game->problem)) return game;
    known.push_back(Text::literal(std::string(game->id)));
  }
  return failure("unknown_game", Text(msg::unknown_game, excerpt(name), Text::join(known, ", ")));
}

Result<const Game*> recognise(const Source& source, const Options& options) {
  Scanner joined(source.text(), Reading::Joined);
  auto first = match_layout(joined);
  if (joined.doubtful().empty()) return first;

  Scanner split(source.text(), Reading::Split);
  auto second = match_layout(split);
  if (!first || !second || *first == *second) return second ? second : first;

  // "1,250" is shaped for two games, so it falls to their bounds to choose.
  const auto fits = [&](const Game* game) {
    return game->solve(source, {.moves = options.moves, .detail = Detail::Answer}).has_value();
  };
  if (!fits(*second)) return first;
  if (!fits(*first)) return second;
  return std::unexpected(ambiguous(joined));
}

Result<const Game*> choose_game(const Source& source, const Options& options) {
  return options.game.empty() ? recognise(source, options) : find_game(options.game);
}

Result<Report> solve(std::string_view bytes, const Options& options) {
  const auto opened = open(bytes, options);
  if (!opened) return std::unexpected(opened.error());
  const auto source = Source::decode(opened->text);
  if (!source) return std::unexpected(source.error());
  return opened->game->solve(
      *source, {.moves = opened->moves, .strict = options.strict, .detail = options.detail});
}

Result<std::string> generate(std::string_view game, const Order& order) {
  const auto found = find_game(game);
  if (!found) return std::unexpected(found.error());
  const auto recipe = read_order((*found)->generator, order);
  if (!recipe) return std::unexpected(recipe.error());
  return (*found)->generator.make(*recipe);
}

Json to_json(const Result<Report>& result, Language language) {
  if (result) return result->to_json(language);
  return Json::object({{"error", result.error().to_json(language)}});
}

std::string_view version() {
  return NIMBELL_VERSION;
}

}  // namespace nimbell
