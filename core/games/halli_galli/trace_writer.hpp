// The text of trace.hpp a piece at a time, for a reader who sets the pace.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/games/halli_galli/trace.hpp"
#include "core/input/reader.hpp"

namespace nimbell::halli_galli {

class TraceWriter {
 public:
  // The replay must outlive it.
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

// library/solving.cpp. From the bytes of an input or a link.
Result<Parsed<Replay>> replay_to_trace(std::string_view bytes, StepRange range);

}  // namespace nimbell::halli_galli
