// Confines a process and all that it starts. Landlock limits its files, and seccomp its system
// calls. Neither needs any privilege.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/messages/text.hpp"

namespace nimbell::cli {

using Paths = std::vector<std::filesystem::path>;

// Nothing if this system can confine a program.
std::optional<Text> why_no_sandbox();

// For a forked child. From here on it can read and run only the system's own files and those under
// `readable`, write only under `writable`, open no connection, and signal no process but its own.
// Of the user's variables it keeps only LD_LIBRARY_PATH. On false it must not go on, and errno has
// the cause.
[[nodiscard]] bool confine(const Paths& readable, const std::filesystem::path& writable);

}  // namespace nimbell::cli
