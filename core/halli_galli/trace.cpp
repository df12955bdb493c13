#include "core/halli_galli/trace.hpp"

#include <algorithm>

#include "core/games.hpp"
#include "core/halli_galli/game.hpp"
#include "core/link/link.hpp"

namespace nimbell::halli_galli {

void write_trace(const Replay& replay, StepRange range, const TraceSink& sink) {
  constexpr std::size_t kPieceBytes = 1 << 16;
  constexpr PerPlayer<std::string_view> kNames{"do", "su"};
  const auto within = [&](std::uint64_t step) {
    return static_cast<Step>(std::min<std::uint64_t>(step, replay.last_step()));
  };

  std::string piece = "step\tplayer\tcard\tbell\tdo_deck\tsu_deck\n";
  const auto cell = [&](std::string_view text, char end = '\t') { (piece += text) += end; };
  Cursor cursor = replay.cursor_at(within(std::max<std::uint64_t>(range.from, 1) - 1));
  while (cursor.step < within(range.to)) {
    replay.advance(cursor);
    const std::optional<Player> ringer = replay.ringer_at(cursor.step);
    cell(std::to_string(cursor.step));
    cell(kNames[player_of(cursor.step)]);
    cell(std::to_string(replay.card_at(cursor.step)));
    cell(ringer ? kNames[*ringer] : "-");
    cell(std::to_string(cursor.deck_size(Do)));
    cell(std::to_string(cursor.deck_size(Su)), '\n');
    if (piece.size() >= kPieceBytes) {
      if (!sink(piece)) return;
      piece.clear();
    }
  }
  sink(piece);
}

Result<std::vector<Diagnostic>> trace(std::string_view bytes, StepRange range,
                                      const TraceSink& sink) {
  if (range.from > range.to) {
    return failure("bad_range", Text(msg::range_reversed, range.from, range.to));
  }
  const auto opened = open(bytes, {.game = std::string(game.id)});
  if (!opened) return std::unexpected(opened.error());
  const auto source = Source::decode(opened->text);
  if (!source) return std::unexpected(source.error());
  auto parsed = parse(*source, false, read);
  if (!parsed) {
    const auto other = recognise(*source);
    if (other && *other != &game)
      return failure("wrong_game", Text(msg::no_trace, (*other)->title));
    return std::unexpected(parsed.error());
  }

  const Replay replay(parsed->input);
  if (range.from > replay.last_step()) {
    parsed->warnings.push_back({"beyond_end", Text(msg::ends_on_step, replay.last_step())});
  }
  write_trace(replay, range, sink);
  return std::move(parsed->warnings);
}

}  // namespace nimbell::halli_galli
