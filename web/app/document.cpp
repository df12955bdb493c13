#include "web/app/document.hpp"

#include "core/playground/recognition.hpp"

namespace nimbell::app {

Document document_of(const Game& game, const Example& example) {
  return {game.text_of(example), std::string(example.moves), false, Origin::Given};
}

ParsedDocument parse_document(const Result<Source>& source, std::string_view variant,
                              const Game& game, Games games) {
  if (!source) return {std::unexpected(source.error())};
  ParsedDocument document{read_as(game, *source, variant, false, games)};
  if (document.parsed) return document;

  const Game* const other = shaped_for(*source, {}, games).value_or(&game);
  if (other->layout != game.layout && other->engine.read(*other, *source, {}, false))
    document.better_problem = other;
  return document;
}

std::string with_numbers(std::string_view text, std::string_view numbers) {
  Scanner scanner(text, Reading::Joined);
  Token token = scanner.next();
  const std::string_view above(text.begin(), token.source.begin());
  while (token.kind != Token::Kind::End) token = scanner.next();
  const std::string_view below(token.source.end(), text.end());
  if (!below.empty() && numbers.ends_with('\n')) numbers.remove_suffix(1);
  return std::string(above).append(numbers).append(below);
}

}  // namespace nimbell::app
