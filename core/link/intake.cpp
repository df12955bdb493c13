#include "core/link/intake.hpp"

#include <utility>

#include "core/messages/catalogue/links.hpp"
#include "core/messages/catalogue/reading.hpp"
#include "core/playground/recognition.hpp"

namespace nimbell {

Result<Link> interpret(const Source& source, const Options& options, Games games) {
  const auto fragment = find_fragment(source.text());
  Result<Link> meant = fragment ? decode_link(*fragment, games) : Link{};
  if (!meant) return meant;

  if (!fragment || !options.game.empty()) {
    const auto game = options.game.empty() ? shaped_for(source, options.moves, games)
                                           : find_game(options.game, games);
    if (!game) return std::unexpected(game.error());
    if (fragment && *game != meant->game)
      return failure("wrong_game", Text(msg::link_is_for, meant->game->title));
    meant->game = *game;
  }
  if (!options.moves.empty()) {
    if (!meant->game->allows_variants)
      return failure("bad_moves", Text(msg::no_move_sets, meant->game->title));
    // A variant that starts with '/' only adds to a link's own.
    if (!options.moves.starts_with('/')) meant->moves.clear();
    meant->moves += options.moves;
    meant->progress.played.clear();
  }
  return meant;
}

Report Intake::solve(Detail detail) const {
  Report report = instance->solve(detail);
  report.warnings = warnings;
  return report;
}

Result<Intake> take_in(const Source& source, const Options& options, Games games) {
  auto meant = interpret(source, options, games);
  if (!meant) return std::unexpected(meant.error());
  const auto read = [&](const Source& text) {
    return read_as(*meant->game, text, meant->moves, options.strict, games);
  };
  // A link's input is read from its text too, since warnings and errors have their places there.
  auto parsed = meant->text.empty() ? read(source) : read(Source::decode(meant->text).value());
  if (!parsed) return std::unexpected(parsed.error());
  return Intake{std::move(parsed->input), std::move(parsed->warnings), meant->hide_answer,
                std::move(meant->progress)};
}

Result<Intake> take_in(std::string_view bytes, const Options& options, Games games) {
  const auto source = Source::decode(bytes);
  return source ? take_in(*source, options, games) : std::unexpected(source.error());
}

}  // namespace nimbell
