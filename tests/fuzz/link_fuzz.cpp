// Whatever a link with a true checksum holds, it is refused, or it is a valid input that makes
// the same link again.
#include <cstdlib>

#include "core/games.hpp"
#include "core/link/packing.hpp"
#include "tests/support/forge.hpp"

namespace {

// A few bytes can ask for the largest generated input, which takes seconds under the sanitizers.
// The unit tests cover those, and the fuzzer keeps to small ones. It also keeps to short moves,
// whose periods are found quickly.
bool is_costly(const std::string& body) {
  using namespace nimbell;
  BitReader in(body);
  const Game& game = *find_game(std::to_string(in.number())).value();
  in.flag();
  const bool has_piles = game.allows_variants || game.id == "polygon";
  std::uint64_t kind = has_piles ? in.bits(2) : 0;
  if (kind == 3) {
    in.flag();
    kind = in.bits(4);
  }
  if (kind == 3 && in.number() > 30) return true;
  for (auto count = kind == 2 ? in.number(1, 64) : 0; count > 0; --count) {
    if (const auto move = in.number(); move > 30 && move <= 10'000) return true;
  }
  const std::optional<Recipe> recipe = unpack_recipe(game.generator, in);
  if (!recipe) return false;
  const bool needs_table = game.generator.shapes[recipe->shape].id == "high-values";
  return recipe->size > 11 || recipe->steps > 1000 || needs_table;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
  using namespace nimbell;
  if (size == 0) return 0;
  find_fragment(std::string(data, data + size));

  // The game is given, or nearly every run would end at its number.
  BitWriter out;
  constexpr std::array kNumbers{20923, 16877, 17080, 9658, 9661, 11871, 13034};
  out.number(kNumbers.at(data[0] % kNumbers.size()));
  for (std::size_t i = 1; i < size; ++i) out.bits(data[i], 8);

  // Zeros may be wanted at the end, so one group more is tried too.
  for (const auto* padding : {"", "0000000000"}) {
    if (is_costly(out.text() + padding)) continue;
    const auto link = decode(testing::signed_text("n1" + out.text() + padding));
    if (link && decode(encode(*link).value()).value() != *link) std::abort();
  }
  return 0;
}
