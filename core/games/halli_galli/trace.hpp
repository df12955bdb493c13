// A game as tab-separated text, a line a step, to compare with a program's own debug output.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/games/halli_galli/replay.hpp"

namespace nimbell::halli_galli {

// Both ends are included. Steps that the game does not have are left out.
struct StepRange {
  std::uint64_t from = 1;
  std::uint64_t to = UINT64_MAX;
};

// Takes the next piece of the text, and returns whether it wants more.
using TraceSink = std::function<bool(std::string_view)>;

// The header "step player card bell do_deck su_deck" and the lines, in pieces of about 64 KB.
void write_trace(const Replay& replay, StepRange range, const TraceSink& sink);

// With two more columns, "do_cards su_cards": each deck from its top down, or "-" if it is empty.
void write_trace_with_decks(const Replay& replay, StepRange range, const TraceSink& sink);

// The same from the bytes of an input or a link. Returns the input's warnings.
Result<std::vector<Diagnostic>> trace(std::string_view bytes, StepRange range,
                                      const TraceSink& sink);
Result<std::vector<Diagnostic>> trace_with_decks(std::string_view bytes, StepRange range,
                                                 const TraceSink& sink);

}  // namespace nimbell::halli_galli
