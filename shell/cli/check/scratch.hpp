// A temporary folder, and the promise that Ctrl-C leaves neither it nor a process behind.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace nimbell::cli {

// Thrown once a signal has come, so that destructors clean up on the way out.
struct Interrupted {
  int signal;
};

void throw_if_interrupted();

// While one exists, SIGINT, SIGTERM and SIGHUP are turned into Interrupted.
class SignalGuard {
 public:
  SignalGuard();
  ~SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;
};

class Scratch {
 public:
  explicit Scratch(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  SignalGuard guard_;
  std::filesystem::path path_;
};

// Throws unless a new file of this size fits in the folder. By default, a compiler's would.
void require_room(const std::filesystem::path& folder, std::size_t bytes = std::size_t{16} << 20);

// Throws if the file cannot be written, or if it exists and `replace` is false.
void write_file(const std::filesystem::path& path, std::string_view contents, bool replace = true);

}  // namespace nimbell::cli
