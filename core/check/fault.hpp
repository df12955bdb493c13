// What went wrong in a run, and where.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/messages/text.hpp"

namespace nimbell::check {

using Line = std::uint32_t;  // of the student's source, from 1

struct Fault {
  enum class Kind : std::uint8_t {
    Misuse,        // undefined behaviour, which a program may also survive
    Ending,        // an exception, an abort or an exit status
    ThreadEnding,  // an exception that ends a thread, and leaves the exit status at 0
    Memory,        // past the problem's limit
    OpensFile,     // which may be harmless, if the program then turns to its input
    Interrupted,   // where it was when the host stopped it
  };

  Kind kind;
  Text cause;
  std::optional<Line> line{};
};

// A compiler's error, in its own words.
struct Mark {
  Line line = 0;
  std::string message;
};

}  // namespace nimbell::check
