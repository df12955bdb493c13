#include "core/games/common/signature.hpp"

#include "core/support/random.hpp"

namespace nimbell {
namespace {

// Scrambling keeps the signatures of seeds 1, 2 and 3 from looking alike.
constexpr std::uint64_t kScramble = 0x9E3779B97F4A7C15;
constexpr std::uint64_t kUnscramble = 0xF1DE83E19937733D;
static_assert(kScramble * kUnscramble == 1);

// It undoes itself.
constexpr std::uint64_t fold(std::uint64_t bits) {
  return bits ^ (bits >> 32);
}

// The last two bytes are the shape under this mask, so that they double as a check.
constexpr unsigned mask_of(std::uint64_t seed) {
  return static_cast<unsigned>(Random(~seed).next() & 0xFFFF);
}

}  // namespace

Signature signature_of(const Recipe& recipe) {
  const std::uint64_t seed = fold((recipe.seed + 1) * kScramble);
  const std::size_t shape = recipe.shape ^ mask_of(recipe.seed);
  Signature signature{};
  for (std::size_t i = 0; i < 8; ++i) signature.at(i) = static_cast<std::uint8_t>(seed >> (8 * i));
  signature[8] = static_cast<std::uint8_t>(shape);
  signature[9] = static_cast<std::uint8_t>(shape >> 8);
  return signature;
}

std::optional<Recipe> signed_recipe(const Signature& signature, std::uint64_t size,
                                    std::uint64_t steps) {
  constexpr std::size_t kMostShapes = 64;
  std::uint64_t scrambled = 0;
  for (std::size_t i = 0; i < 8; ++i) scrambled |= std::uint64_t{signature.at(i)} << (8 * i);
  const std::uint64_t seed = fold(scrambled) * kUnscramble - 1;
  const std::size_t shape = (signature[8] | signature[9] << 8) ^ mask_of(seed);
  return shape < kMostShapes ? std::optional(Recipe{shape, size, steps, seed}) : std::nullopt;
}

}  // namespace nimbell
