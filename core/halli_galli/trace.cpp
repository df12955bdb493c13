#include "core/halli_galli/trace.hpp"

#include <algorithm>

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

}  // namespace nimbell::halli_galli
