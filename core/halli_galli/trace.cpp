#include "core/halli_galli/trace.hpp"

#include <algorithm>

namespace nimbell::halli_galli {

namespace {

std::string faces_of(Cards deck) {
  std::string faces;
  for (const Card card : deck) (faces += faces.empty() ? "" : " ") += static_cast<char>('0' + card);
  return faces.empty() ? "-" : faces;
}

void write_steps(const Replay& replay, StepRange range, bool with_decks, const TraceSink& sink) {
  constexpr std::size_t kPieceBytes = 1 << 16;
  constexpr PerPlayer<std::string_view> kNames{"do", "su"};
  const auto within = [&](std::uint64_t step) {
    return static_cast<Step>(std::min<std::uint64_t>(step, replay.last_step()));
  };

  std::string piece = "step\tplayer\tcard\tbell\tdo_deck\tsu_deck";
  piece += with_decks ? "\tdo_cards\tsu_cards\n" : "\n";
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
    cell(std::to_string(cursor.deck_size(Su)), with_decks ? '\t' : '\n');
    if (with_decks) {
      const Moment moment = replay.at(cursor.step);
      cell(faces_of(moment.decks[Do]));
      cell(faces_of(moment.decks[Su]), '\n');
    }
    if (piece.size() >= kPieceBytes) {
      if (!sink(piece)) return;
      piece.clear();
    }
  }
  sink(piece);
}

}  // namespace

void write_trace(const Replay& replay, StepRange range, const TraceSink& sink) {
  write_steps(replay, range, false, sink);
}

void write_trace_with_decks(const Replay& replay, StepRange range, const TraceSink& sink) {
  write_steps(replay, range, true, sink);
}

}  // namespace nimbell::halli_galli
