// A game as tab-separated text, a line a step, to compare with a program's own debug output.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/games/halli_galli/replay.hpp"
#include "core/playground/game.hpp"

namespace nimbell::halli_galli {

// Both ends are included. Steps that the game does not have are left out.
struct StepRange {
  std::uint64_t from = 1;
  std::uint64_t to = UINT64_MAX;
};

class TraceWriter {
 public:
  // The replay must outlive it. The header is "step player card bell do_deck su_deck". With decks
  // there are also "do_cards su_cards": each deck from its top down, or "-" if it is empty.
  TraceWriter(const Replay& replay, StepRange range, bool with_decks);

  // Whole lines, or nothing once all have been written. The first piece starts with the header.
  std::string next_piece();

  // What remains has at least this many, and seldom far more. O(steps / 64).
  std::uint64_t least_bytes() const;

 private:
  void add_step(std::string& piece);

  const Replay& replay_;
  Cursor cursor_;
  Step last_;
  bool with_decks_;
  bool has_begun_ = false;
};

// Takes the next piece of the text, and returns whether it wants more.
using TraceSink = std::function<bool(std::string_view)>;

void write_trace(const Replay& replay, StepRange range, const TraceSink& sink);
void write_trace_with_decks(const Replay& replay, StepRange range, const TraceSink& sink);

// From the bytes of an input or a link, which may turn out to be for another of `problems`.
Result<Parsed<Replay>> replay_to_trace(std::string_view bytes, StepRange range, Games games);

}  // namespace nimbell::halli_galli
