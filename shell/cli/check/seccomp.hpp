// The system calls that a confined program may make. They leave out what Landlock does not cover,
// or covers only in its later versions: sockets, signals, a file's mode and times, and every other
// way to another process.
#pragma once

#include <cstdint>

namespace nimbell::cli {

enum class Signals : std::uint8_t { ToItself, Any };

// These set errno when they return false.
bool has_seccomp();
[[nodiscard]] bool limit_system_calls(Signals signals);

}  // namespace nimbell::cli
