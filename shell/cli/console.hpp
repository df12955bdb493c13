// The command's streams, and the language that it speaks on them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/messages/diagnostic.hpp"

namespace nimbell::cli {

enum class Exit : std::uint8_t { Fine = 0, Failure = 1, BadInput = 2, NoVerdict = 3 };

// From LC_ALL, LC_MESSAGES or LANG.
Language language();
std::string say(const Text& text);

// A file's bytes, or standard input's for "" and "-". It stops just past the limit on text.
// A link, which is no file's name, is returned as it is.
Result<std::string> read_input(const std::string& path);

// Returns false once nobody is reading.
bool print(std::string_view text);
void print_line(std::string_view text);

// Flushes the output. A reader that has left, as `head` does, is no error.
Exit finish(Exit status);

void warn(std::span<const Diagnostic> warnings);

// With `as_json`, the error goes to standard output too, where a program expects the result.
Exit refuse(const Diagnostic& error, bool as_json = false);

}  // namespace nimbell::cli
