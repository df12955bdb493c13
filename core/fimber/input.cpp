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
  std::string text = std::to_string(input.piles.size()) + '\n';
  for (const Pile pile : input.piles) (text += std::to_string(pile)) += ' ';
  text.back() = '\n';
  return text;
}

}  // namespace nimbell::fimber
