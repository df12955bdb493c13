// A stream of bits, written as letters and digits: 59 bits to every ten characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace nimbell {

// Most significant digit first, from 0-9, A-Z and a-z.
std::string base62(std::uint64_t value, std::size_t digits);

class BitWriter {
 public:
  // Lowest bit first. The value must fit the width.
  void bits(std::uint64_t value, int width);
  void flag(bool value) { bits(value ? 1 : 0, 1); }

  // Its width in six bits, then itself. For values below 2^63.
  void number(std::uint64_t value);

  // The last group is filled with zeros.
  std::string text() const;

  // For a caller that has no use for a longer text. A writer of many bits asks has_room_for()
  // first, and may leave them out after a refusal, which makes overflowed() true for good.
  void limit_to(std::size_t characters) { limit_ = characters; }
  bool has_room_for(std::uint64_t count);
  bool overflowed() const { return overflowed_; }

 private:
  std::string text_;
  std::size_t limit_ = SIZE_MAX;
  bool overflowed_ = false;
  std::uint64_t group_ = 0;
  int filled_ = 0;
};

// Reading past the end, or anything else that is wrong, gives zeros and makes ok() false for good.
class BitReader {
 public:
  explicit BitReader(std::string_view text) : rest_(text) {}

  std::uint64_t bits(int width);
  bool flag() { return bits(1) != 0; }
  std::uint64_t number();

  // A number from `least` to `most`; `least` after a failure.
  std::uint64_t number(std::uint64_t least, std::uint64_t most);

  // Fails unless this many bits are left. Ask before making room for what they hold.
  bool holds(std::uint64_t count);

  void require(bool condition) { ok_ = ok_ && condition; }
  bool ok() const { return ok_; }

  // Whether all was well, and only the zeros that fill the last group are left.
  bool finished() const { return ok_ && rest_.empty() && group_ == 0; }

 private:
  void load_group();

  std::string_view rest_;
  std::uint64_t group_ = 0;
  int left_ = 0;
  bool ok_ = true;
};

}  // namespace nimbell
