// A program that turns off sync_with_stdio, and then uses both C++'s streams and C's.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/check/host.hpp"

namespace nimbell::check::c_source {

struct MixedStreams {
  Line line;  // of the call of sync_with_stdio

  // C's function that is used beside cin, and the one beside cout. One of them may be empty.
  std::string_view reader;
  std::string_view writer;
  bool cin_reads_first;

  std::string synchronised;  // the source, with that call made harmless
};

std::optional<MixedStreams> mixed_streams(std::string_view source);

}  // namespace nimbell::check::c_source
