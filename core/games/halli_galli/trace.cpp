#include "core/games/halli_galli/trace.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/games/halli_galli/game.hpp"
#include "core/link/intake.hpp"
#include "core/playground/recognition.hpp"

namespace nimbell::halli_galli {
namespace {

std::string faces_of(Cards deck) {
  std::string faces;
  for (const Card card : deck) (faces += faces.empty() ? "" : " ") += static_cast<char>('0' + card);
  return faces.empty() ? "-" : faces;
}

Step step_within(const Replay& replay, std::uint64_t step) {
  return static_cast<Step>(std::min<std::uint64_t>(step, replay.last_step()));
}

void pour(TraceWriter writer, const TraceSink& sink) {
  std::string piece = writer.next_piece();
  while (!piece.empty() && sink(piece)) piece = writer.next_piece();
}

}  // namespace

TraceWriter::TraceWriter(const Replay& replay, StepRange range, bool with_decks)
    : replay_(replay),
      cursor_(replay.cursor_at(step_within(replay, std::max<std::uint64_t>(range.from, 1) - 1))),
      last_(step_within(replay, range.to)),
      with_decks_(with_decks) {}

std::string TraceWriter::next_piece() {
  constexpr std::size_t kPieceBytes = 1 << 16;
  std::string piece;
  if (!std::exchange(has_begun_, true)) {
    piece = "step\tplayer\tcard\tbell\tdo_deck\tsu_deck";
    piece += with_decks_ ? "\tdo_cards\tsu_cards\n" : "\n";
  }
  while (cursor_.step < last_ && piece.size() < kPieceBytes) add_step(piece);
  return piece;
}

std::uint64_t TraceWriter::least_bytes() const {
  constexpr Step kStretch = 64 * kBlockSteps;
  constexpr std::string_view kLineLessNumbers = "\tdo\t1\t-\t\t\n";
  std::uint64_t bytes = 0;
  for (Step first = cursor_.step + 1; first <= last_;) {
    const Step last = std::min(last_, (first / kStretch + 1) * kStretch);
    std::uint64_t line = kLineLessNumbers.size() + std::to_string(first).size();
    for (const Sizes& deck : replay_.extents(first, last))
      line += std::to_string(deck.low).size() + (with_decks_ ? 2 * deck.low : 0);
    bytes += line * (last - first + 1);
    first = last + 1;
  }
  return bytes;
}

void TraceWriter::add_step(std::string& piece) {
  constexpr PerPlayer<std::string_view> kNames{"do", "su"};
  const auto cell = [&](std::string_view text, char end = '\t') { (piece += text) += end; };
  replay_.advance(cursor_);
  const std::optional<Player> ringer = replay_.ringer_at(cursor_.step);
  cell(std::to_string(cursor_.step));
  cell(kNames[player_of(cursor_.step)]);
  cell(std::to_string(replay_.card_at(cursor_.step)));
  cell(ringer ? kNames[*ringer] : "-");
  cell(std::to_string(cursor_.deck_size(Do)));
  cell(std::to_string(cursor_.deck_size(Su)), with_decks_ ? '\t' : '\n');
  if (!with_decks_) return;
  const Moment moment = replay_.at(cursor_.step);
  cell(faces_of(moment.decks[Do]));
  cell(faces_of(moment.decks[Su]), '\n');
}

Result<Parsed<Replay>> replay_to_trace(std::string_view bytes, StepRange range, Games games) {
  if (range.from > range.to)
    return failure("bad_range", Text(msg::range_reversed, range.from, range.to));
  const auto source = Source::decode(bytes);
  if (!source) return std::unexpected(source.error());
  auto intake = take_in(*source, {.game = std::string(kHalliGalli.id)}, games);
  if (!intake) {
    const auto other = shaped_for(*source, {}, games);
    if (!find_fragment(source->text()) && other && *other != &kHalliGalli)
      return failure("wrong_game", Text(msg::no_trace, (*other)->title));
    return std::unexpected(intake.error());
  }

  Replay replay(as_kind<DealInstance>(intake->instance)->input());
  if (range.from > replay.last_step())
    intake->warnings.push_back({"beyond_end", Text(msg::ends_on_step, replay.last_step())});
  return Parsed<Replay>{std::move(replay), std::move(intake->warnings)};
}

void write_trace(const Replay& replay, StepRange range, const TraceSink& sink) {
  pour({replay, range, false}, sink);
}

void write_trace_with_decks(const Replay& replay, StepRange range, const TraceSink& sink) {
  pour({replay, range, true}, sink);
}

}  // namespace nimbell::halli_galli
