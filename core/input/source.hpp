// The bytes that a user gave, as UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/messages/diagnostic.hpp"

namespace nimbell {

inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;

// The error for anything longer than kMaxTextBytes. Hosts need not read further to give it.
Diagnostic text_too_long();

class Source {
 public:
  // The bytes must outlive the Source: UTF-8, the usual case, is not copied.
  static Result<Source> decode(std::string_view bytes);

  // Without a byte order mark.
  std::string_view text() const;
  std::string_view bytes() const { return bytes_; }

 private:
  std::string_view bytes_;
  std::string converted_;
};

}  // namespace nimbell
