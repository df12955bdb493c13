#include "core/games/heaps/input.hpp"

#include <algorithm>
#include <charconv>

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

Pile largest_of(std::span<const Pile> piles) {
  // libc++'s ranges::max() keeps a pointer, and waits for a load through it at every pile.
  Pile largest = 0;
  for (const Pile pile : piles) largest = std::max(largest, pile);
  return largest;
}

std::string write(const Input& input) {
  // In place, since a string for each number took half of an edit on the canvas.
  const std::size_t width = std::to_string(largest_of(input.piles)).size() + 1;
  std::string text = std::to_string(input.piles.size()) + '\n';
  const std::size_t heading = text.size();
  text.append(input.piles.size() * width, ' ');
  char* at = text.data() + heading;
  for (const Pile pile : input.piles) at = std::to_chars(at, at + width, pile).ptr + 1;
  text.resize(static_cast<std::size_t>(at - text.data()));
  text.back() = '\n';
  return text;
}

}  // namespace nimbell::fimber
