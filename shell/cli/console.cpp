#include "shell/cli/console.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>

#include "core/input/source.hpp"
#include "core/link/link.hpp"
#include "core/messages/catalogue/command.hpp"

namespace nimbell::cli {
namespace {

Text last_system_error() {
  return Text::literal(std::strerror(errno));
}

}  // namespace

Language language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return language_of(value);
  }
  return Language::English;
}

std::string say(const Text& text) {
  return text.in(language());
}

Result<std::string> read_input(const std::string& path) {
  const bool piped = path.empty() || path == "-";
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      piped ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* const file = piped ? stdin : opened.get();

  const Text refusal = last_system_error();
  if (file == nullptr && find_fragment(path)) return path;
  if (file == nullptr)
    return failure("unreadable", Text(msg::cannot_read, excerpt(path, 200), refusal));

  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (std::ferror(file) == 0) {
    if (std::feof(file) != 0 || bytes.size() > kMaxTextBytes) return bytes;
    bytes.append(piece.data(), std::fread(piece.data(), 1, piece.size(), file));
  }
  const Text cause = last_system_error();
  return failure("unreadable", Text(msg::cannot_read, excerpt(path, 200), cause));
}

bool print(std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

Exit finish(Exit status) {
  if ((std::fflush(stdout) == 0 && std::ferror(stdout) == 0) || errno == EPIPE) return status;
  return refuse({"unwritable", Text(msg::cannot_write, last_system_error())});
}

void warn(std::span<const Diagnostic> warnings) {
  for (const Diagnostic& warning : warnings) {
    std::cerr << say({msg::warning_prefix, warning.with_place()}) << '\n';
  }
}

Exit refuse(const Diagnostic& error, bool as_json) {
  if (as_json) print_line(Json::object({{"error", error.to_json(language())}}).text());
  std::cerr << say({msg::error_prefix, error.with_place()}) << '\n';
  return Exit::BadInput;
}

}  // namespace nimbell::cli
