// What a running program and its children have used. Only Linux tells.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>

namespace nimbell::cli {

struct Usage {
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;  // of the largest process
  bool wants_cpu = false;          // else all of it is asleep
};

std::optional<Usage> usage_of(pid_t process);

// How far its stack has grown. 0 once it has ended.
std::size_t stack_bytes_of(pid_t process);

struct Ending {
  bool killed;
  int status;  // or the signal
  std::optional<Usage> usage;
};

// Nothing while it runs. It is left unreaped, so that its id cannot yet be reused.
std::optional<Ending> ending_of(pid_t process);

// Of this process. 0 where the system does not tell.
std::size_t own_resident_bytes();

}  // namespace nimbell::cli
