#include "core/fimber/input.hpp"

namespace nimbell::fimber {

Field pile_field(const Values& values) {
  if (values.moves().kind() == MoveSet::Kind::Fibonacci) return kPileSize;
  const Pile limit = values.limit();
  const Message& too_large = limit == kLargestPile ? msg::above_largest : msg::beyond_budget;
  return {msg::pile_size, msg::pile_too_small, too_large, limit, limit};
}

Input read(Reader& reader, const Values& values) {
  Field count = kPileCount;
  if (values.moves().kind() != MoveSet::Kind::Fibonacci) count.judge_limit = count.limit;
  const auto announced = static_cast<std::size_t>(reader.number(count));
  return {reader.list<Pile>({pile_field(values), msg::piles_miscounted, announced})};
}

std::string write(const Input& input) {
  const std::size_t count = input.piles.size();
  const Pile* const piles = input.piles.data();
  Pile widest = count;
  for (std::size_t index = 0; index < count; ++index) widest |= piles[index];
  std::string text((count + 1) * (std::to_string(widest).size() + 1), ' ');

  // From the end, as digits come, so that no number needs a string of its own.
  char* at = text.data() + text.size();
  for (std::size_t left = count + 1; left-- > 0;) {
    *--at = left == 0 || left == count ? '\n' : ' ';
    Pile rest = left == 0 ? count : piles[left - 1];
    do {
      *--at = static_cast<char>('0' + rest % 10);
      rest /= 10;
    } while (rest != 0);
  }
  return at;
}

}  // namespace nimbell::fimber
