#include "core/playground/recognition.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/messages/catalogue/reading.hpp"

namespace nimbell {
namespace {

// Nothing if the first number cannot be the length of a list.
std::optional<std::uint64_t> numbers_needed(const Layout& layout, std::uint64_t first) {
  if (layout.per_item != 0 && (first == 0 || first > UINT64_MAX / 4)) return std::nullopt;
  return layout.header + layout.per_item * first;
}

Text what_each_needs(Games candidates, std::uint64_t first) {
  std::vector<Text> needs;
  for (const Game* game : candidates) {
    const auto needed = numbers_needed(game->layout, first);
    if (needed) needs.emplace_back(msg::game_needs, game->title, *needed);
  }
  return Text::join(std::move(needs), ", ");
}

Result<const Game*> match_layout(Scanner& scanner, Games candidates) {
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
      for (const Game* game : candidates) {
        if (game->layout.header == count && game->layout.per_item > 0) return game;
      }
    }
    if (!bad && token.kind != Token::Kind::Number) bad = token;
    ++count;
  }

  for (const Game* game : candidates) {
    if (numbers_needed(game->layout, first.value) == count) return game;
  }
  if (bad) {
    return failure("not_a_number", Text(msg::expected_whole_number, excerpt(bad->source)),
                   scanner.place_of(bad->source));
  }
  return failure("no_game_fits",
                 Text(msg::no_game_fits, count, excerpt(first.source),
                      what_each_needs(candidates, first.value)),
                 scanner.place_of(first.source));
}

bool lacks_only_steps(const Source& source, const Game& game) {
  if (game.generator.steps == nullptr) return false;
  Scanner scanner(source.text(), Reading::Split);
  const std::string_view first = scanner.next().source;
  if (!scanner.next().starts_line) return false;

  std::string mended(source.text());
  mended.insert(static_cast<std::size_t>(first.end() - source.text().begin()), " 1");
  const auto whole = Source::decode(mended);
  if (!whole) return false;
  const auto parsed = game.engine.read(game, *whole, {}, false);
  return parsed && std::ranges::count(parsed->warnings, "ragged_rows", &Diagnostic::code) == 0;
}

}  // namespace

Result<const Game*> shaped_for(const Source& source, std::string_view variant, Games games) {
  std::vector<const Game*> candidates(games.begin(), games.end());
  std::erase_if(candidates, [](const Game* game) { return !game->known_by_layout; });

  Scanner joined(source.text(), Reading::Joined);
  auto first = match_layout(joined, candidates);
  if (joined.doubtful().empty()) return first;

  Scanner split(source.text(), Reading::Split);
  auto second = match_layout(split, candidates);
  if (!first || !second || *first == *second) return second ? second : first;

  // "1,250" is shaped for two problems, so it falls to their limits to choose.
  const auto fits = [&](const Game* game) {
    return game->engine.read(*game, source, variant, false).has_value();
  };
  if (!fits(*second)) return first;
  if (!fits(*first)) return second;
  return std::unexpected(ambiguous(joined));
}

Result<Parsed<InstancePtr>> read_as(const Game& game, const Source& source,
                                    std::string_view variant, bool strict, Games games) {
  auto parsed = game.engine.read(game, source, variant, strict);
  if (parsed || !is_miscount(parsed.error())) return parsed;
  const auto meant = std::ranges::find_if(
      games, [&](const Game* other) { return lacks_only_steps(source, *other); });
  if (meant != games.end()) {
    Text& cause = parsed.error().cause;
    cause = Text(msg::steps_forgotten, cause, (*meant)->title, (*meant)->generator.steps->name);
  }
  return parsed;
}

bool is_complete(const Source& source, const Layout& layout) {
  Scanner scanner(source.text(), Reading::Joined);
  const Token first = scanner.next();
  std::uint64_t count = 0;
  for (Token token = first; token.kind != Token::Kind::End; token = scanner.next()) ++count;
  return first.kind == Token::Kind::Number && numbers_needed(layout, first.value) == count;
}

}  // namespace nimbell
