// Whatever a link with a true checksum holds, it is refused, or it is a valid input that makes
// the same link again.
#include <cstdlib>

#include "core/link/link.hpp"
#include "tests/support/forge.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
  using namespace nimbell;
  if (size == 0) return 0;
  find_fragment(std::string(data, data + size));

  // The game is given, or nearly every run would end at its number.
  BitWriter out;
  out.number(std::array{20923, 16877, 17080}.at(data[0] % 3));
  for (std::size_t i = 1; i < size; ++i) out.bits(data[i], 8);

  // Zeros may be wanted at the end, so one group more is tried too.
  for (const auto* padding : {"", "0000000000"}) {
    const auto link = decode(testing::signed_text("n1" + out.text() + padding));
    if (link && decode(encode(*link).value()).value() != *link) std::abort();
  }
  return 0;
}
