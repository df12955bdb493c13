// Reads the games back from the words and pictures that a student sees.
#pragma once

#include <optional>
#include <regex>
#include <string>
#include <vector>

#include "tests/web/lessons/plain_games.hpp"
#include "tests/web/lessons/walk.hpp"

namespace nimbell::learn {

using Groups = std::vector<std::string>;

// The groups of the first match, from 0. In a pattern, # is a number and @ is a list of them.
inline std::optional<Groups> find_in(const std::string& words, const std::string& pattern) {
  static std::map<std::string, std::regex> compiled;
  auto [entry, is_new] = compiled.try_emplace(pattern);
  if (is_new) {
    std::string full;
    for (const char c : pattern) {
      if (c == '#') {
        full += R"((\d+(?:,\d\d\d)*))";
      } else {
        full += c == '@' ? R"((\d+(?:, ?\d+)*))" : std::string(1, c);
      }
    }
    entry->second.assign(full);
  }
  std::smatch match;
  if (!std::regex_search(words, match, entry->second)) return std::nullopt;
  return Groups(match.begin() + 1, match.end());
}

// "1,000, 2 or 3" has three.
inline plain::Numbers numbers_in(const std::string& words) {
  plain::Numbers numbers;
  bool goes_on = false;
  for (const char c : words) {
    const bool is_digit = c >= '0' && c <= '9';
    if (is_digit && !goes_on) numbers.push_back(0);
    if (is_digit) numbers.back() = numbers.back() * 10 + static_cast<plain::Number>(c - '0');
    goes_on = is_digit || (goes_on && c == ',');
  }
  return numbers;
}

inline plain::Number number_in(const std::string& words) {
  return numbers_in(words).at(0);
}

inline plain::Heaps& heaps_of(const Question& question) {
  static std::map<std::string, plain::Heaps> by_rules;
  const std::string rules = english(question.rules);
  return by_rules
      .try_emplace(rules, rules.contains("…") ? plain::fibonacci_up_to(100) : numbers_in(rules),
                   rules.contains("loses"))
      .first->second;
}

inline std::optional<plain::Towers> towers_of(const Picture& picture) {
  plain::Numbers played;
  plain::Number stones = 0;
  if (const auto* towers = std::get_if<Towers>(&picture)) {
    for (const auto& tower : towers->towers) {
      for (const Towers::Stone& stone : tower) played.push_back(stone.size);
    }
    stones = towers->largest;
  } else if (const auto* tree = std::get_if<Tree>(&picture)) {
    played = numbers_in(english(tree->legend));
    stones = played.size() + tree->depths;
  } else {
    return std::nullopt;
  }
  plain::Towers game(stones);
  for (const plain::Number stone : played) game = game.after(stone);
  return game;
}

inline plain::Cards cards_of(const Picture& picture) {
  plain::Cards cards;
  for (std::size_t player = 0; player < 2; ++player) {
    // The input lists each deck from the bottom up.
    if (const auto* input = std::get_if<Grid>(&picture)) {
      for (const Rows::Row& line : input->rows)
        cards.decks.at(player).push_front(number_in(english(line.cells[player].label)));
      continue;
    }
    const auto& rows = std::get<Rows>(picture).rows;
    for (const Cell& cell : rows[2 * player].cells)
      cards.decks.at(player).push_back(number_in(english(cell.label)));
    for (const Cell& cell : rows[2 * player + 1].cells)
      cards.grounds.at(player).push_back(number_in(english(cell.label)));
  }
  return cards;
}

}  // namespace nimbell::learn
