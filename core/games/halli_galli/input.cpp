#include "core/games/halli_galli/input.hpp"

#include "core/games/halli_galli/engine.hpp"

namespace nimbell::halli_galli {

Input read(Reader& reader) {
  return read_within(reader, {kDeckSize.judge_limit, kCard.judge_limit, kSteps.judge_limit});
}

Input read_within(Reader& reader, const Bounds& bounds) {
  const auto announced = static_cast<std::size_t>(reader.number(bounded(kDeckSize, bounds.items)));
  const auto steps = static_cast<Step>(reader.number(bounded(kSteps, bounds.steps)));
  const auto rows = reader.rows({bounded(kCard, bounds.value), msg::rows_miscounted, announced, 2},
                                msg::ragged_row);

  const std::size_t size = rows.size() / 2;
  Input input{{std::vector<Card>(size), std::vector<Card>(size)}, steps};
  for (const Player player : kPlayers) {
    const Card* card = rows.data();
    for (auto slot = input.decks[player].rbegin(), top = input.decks[player].rend(); slot != top;
         ++slot, card += 2) {
      *slot = card[player];
    }
  }
  return input;
}

std::string write(const Input& input) {
  std::string text = std::to_string(input.deck_size()) + ' ' + std::to_string(input.steps) + '\n';
  for (std::size_t depth = input.deck_size(); depth-- > 0;) {
    const auto digit = [&](Player player) {
      return static_cast<char>('0' + input.decks[player][depth]);
    };
    text += {digit(Do), ' ', digit(Su), '\n'};
  }
  return text;
}

}  // namespace nimbell::halli_galli
