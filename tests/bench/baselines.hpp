// What a good student would submit. They read with from_chars, which is far faster than the
// usual cin or scanf, so that the comparison is of methods and not of parsing.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

namespace nimbell::bench {

inline int take_number(std::string_view& text) {
  int number = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()) + 1);
  return number;
}

inline std::string_view halli_galli_with_deques(std::string_view text) {
  const int cards = take_number(text);
  const int steps = take_number(text);
  std::array<std::deque<int>, 2> decks;
  std::array<std::deque<int>, 2> grounds;
  for (int row = 0; row < cards; ++row) {
    for (auto& deck : decks) deck.push_front(take_number(text));
  }

  for (int step = 0; step < steps; ++step) {
    const int player = step % 2;
    const int card = decks[player].front();
    decks[player].pop_front();
    grounds[player].push_back(card);
    if (decks[player].empty()) break;
    if (card != 5 && (grounds[1 - player].empty() || card + grounds[1 - player].back() != 5))
      continue;

    const int ringer = card == 5 ? 0 : 1;
    for (const int owner : {1 - ringer, ringer}) {
      for (; !grounds[owner].empty(); grounds[owner].pop_front())
        decks[ringer].push_back(grounds[owner].front());
    }
  }
  if (decks[0].size() == decks[1].size()) return "dosu";
  return decks[0].size() > decks[1].size() ? "do" : "su";
}

inline std::string_view fimber_with_a_byte_table(std::string_view text) {
  std::vector<int> piles(take_number(text));
  for (int& pile : piles) pile = take_number(text);
  const int largest = std::ranges::max(piles);
  std::vector<int> moves{1, 2};
  while (moves.back() <= largest) moves.push_back(moves.back() + moves[moves.size() - 2]);

  std::vector<std::uint8_t> values(largest + 1);
  for (int pile = 1; pile <= largest; ++pile) {
    unsigned reached = 0;
    for (std::size_t i = 0; moves[i] <= pile; ++i) reached |= 1U << values[pile - moves[i]];
    values[pile] = static_cast<std::uint8_t>(std::countr_one(reached));
  }
  unsigned total = 0;
  for (const int pile : piles) total ^= values[pile];
  return total != 0 ? "koosaga" : "cubelover";
}

}  // namespace nimbell::bench
