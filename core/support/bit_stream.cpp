#include "core/support/bit_stream.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/support/bits.hpp"

namespace nimbell {
namespace {

constexpr std::string_view kDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int kGroupBits = 59;
constexpr std::size_t kGroupDigits = 10;
constexpr int kWidthBits = 6;

// By character. Any other character has a value that is too large for a digit.
constexpr auto kValues = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(kDigits.size());
  for (std::uint8_t value = 0; const char digit : kDigits)
    values[static_cast<unsigned char>(digit)] = value++;
  return values;
}();

constexpr std::uint64_t lowest(std::uint64_t value, int count) {
  return value & ((std::uint64_t{1} << count) - 1);
}

}  // namespace

std::string base62(std::uint64_t value, std::size_t digits) {
  std::string text(digits, '0');
  for (; digits > 0; value /= kDigits.size())
    text[--digits] = kDigits[static_cast<std::size_t>(value % kDigits.size())];
  return text;
}

void BitWriter::bits(std::uint64_t value, int width) {
  assert(bits_in(value) <= width);
  while (width > 0) {
    const int count = std::min(width, kGroupBits - filled_);
    group_ |= lowest(value, count) << filled_;
    value >>= count;
    width -= count;
    filled_ += count;
    if (filled_ == kGroupBits) {
      text_ += base62(group_, kGroupDigits);
      group_ = filled_ = 0;
    }
  }
}

void BitWriter::number(std::uint64_t value) {
  const int width = bits_in(value);
  assert(width < 64);
  bits(width, kWidthBits);
  bits(value, width);
}

std::string BitWriter::text() const {
  return filled_ == 0 ? text_ : text_ + base62(group_, kGroupDigits);
}

bool BitWriter::has_room_for(std::uint64_t count) {
  overflowed_ = overflowed_ || text_.size() + count / kGroupBits * kGroupDigits > limit_;
  return !overflowed_;
}

std::uint64_t BitReader::bits(int width) {
  std::uint64_t value = 0;
  for (int done = 0; done < width && ok_;) {
    if (left_ == 0) load_group();
    const int count = std::min(width - done, left_);
    value |= lowest(group_, count) << done;
    group_ >>= count;
    left_ -= count;
    done += count;
  }
  return ok_ ? value : 0;
}

std::uint64_t BitReader::number() {
  return bits(static_cast<int>(bits(kWidthBits)));
}

std::uint64_t BitReader::number(std::uint64_t least, std::uint64_t most) {
  const std::uint64_t value = number();
  require(value >= least && value <= most);
  return ok_ ? value : least;
}

bool BitReader::holds(std::uint64_t count) {
  require(count <= left_ + std::uint64_t{rest_.size() / kGroupDigits} * kGroupBits);
  return ok_;
}

void BitReader::load_group() {
  require(rest_.size() >= kGroupDigits);
  if (!ok_) return;
  for (const char c : rest_.substr(0, kGroupDigits)) {
    const std::size_t digit = kValues[static_cast<unsigned char>(c)];
    require(digit < kDigits.size());
    group_ = group_ * kDigits.size() + digit;
  }
  require(group_ >> kGroupBits == 0);
  rest_.remove_prefix(kGroupDigits);
  left_ = kGroupBits;
}

}  // namespace nimbell
