#include "shell/cli/check/scratch.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace nimbell::cli {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t pending_signal = 0;
int guards = 0;

void handle_signals(void (*handler)(int)) {
  for (const int signal : kSignals) static_cast<void>(std::signal(signal, handler));
}

[[noreturn]] void throw_system_error(const std::filesystem::path& path) {
  throw std::system_error(errno, std::generic_category(), path.string());
}

}  // namespace

void throw_if_interrupted() {
  if (pending_signal != 0) throw Interrupted{pending_signal};
}

SignalGuard::SignalGuard() {
  ++guards;
  handle_signals([](int signal) { pending_signal = signal; });
}

SignalGuard::~SignalGuard() {
  if (--guards == 0) handle_signals(SIG_DFL);
}

Scratch::Scratch(const std::filesystem::path& parent) {
  std::string name = std::filesystem::absolute(parent / "nimbell-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw_system_error(name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void require_room(const std::filesystem::path& folder, std::size_t bytes) {
  write_file(folder / "room", std::string(bytes, ' '));
  std::filesystem::remove(folder / "room");
}

void write_file(const std::filesystem::path& path, std::string_view contents, bool replace) {
  std::FILE* const file = std::fopen(path.c_str(), replace ? "wb" : "wbx");
  if (file == nullptr) throw_system_error(path);
  const bool written = std::fwrite(contents.data(), 1, contents.size(), file) == contents.size();
  if (std::fclose(file) != 0 || !written) throw_system_error(path);
}

}  // namespace nimbell::cli
