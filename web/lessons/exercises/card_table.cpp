#include "web/lessons/exercises/card_table.hpp"

#include <cstddef>
#include <span>
#include <utility>

#include "web/lessons/exercises/card_messages.hpp"

namespace nimbell::learn {
namespace {

using halli_galli::Card;
using halli_galli::Do;
using halli_galli::kPlayers;
using halli_galli::Player;
using halli_galli::Table;

Cell card_cell(Card card, Player holder) {
  return {card, holder == Do ? Tone::First : Tone::Second};
}

// The picture has a deck and then a ground for each player.
std::vector<Cell>& deck_in(Rows& picture, Player player) {
  return picture.rows[std::size_t{2} * player].cells;
}

std::vector<Cell>& ground_in(Rows& picture, Player player) {
  return picture.rows[std::size_t{2} * player + 1].cells;
}

PlayoutStep card_played(Table table) {
  const Player player = halli_galli::player_of(table.step + 1);
  const Card card = table.decks[player].front();
  table.decks[player].pop_front();
  table.grounds[player].push_back(card);
  Rows picture = picture_of_table(table);
  ground_in(picture, player).back().ring = Ring::Current;
  return {std::move(picture), {say::plays_card, table.step + 1, player_name(player), card}};
}

PlayoutStep bell_rung(const Table& table, Player ringer, std::size_t collected) {
  Rows picture = picture_of_table(table);
  std::vector<Text> cards;
  for (Cell& cell : std::span(deck_in(picture, ringer)).last(collected)) {
    cell.ring = Ring::Current;
    cards.push_back(cell.label);
  }
  return {std::move(picture),
          {say::collects, player_name(ringer), Text::join(std::move(cards), ", "),
           player_name(halli_galli::opponent(ringer))}};
}

}  // namespace

Text player_name(Player player) {
  return player == Do ? Text(msg::do_name).emphasised(Emphasis::FirstPlayer)
                      : Text(msg::su_name).emphasised(Emphasis::SecondPlayer);
}

Rows picture_of_table(const Table& table) {
  Rows picture;
  for (const Player player : kPlayers) {
    picture.rows.push_back({{say::deck_of, player_name(player)}, {}});
    picture.rows.push_back({{say::ground_of, player_name(player)}, {}});
    std::vector<Cell>& deck = deck_in(picture, player);
    std::vector<Cell>& ground = ground_in(picture, player);
    for (const Card card : table.decks[player]) deck.push_back(card_cell(card, player));
    for (const Card card : table.grounds[player]) ground.push_back({card});
    if (!deck.empty()) {
      deck.back().caption = say::bottom;
      deck.front().caption = say::top;
    }
    if (!ground.empty()) ground.back().caption = say::top;
  }
  return picture;
}

Grid picture_of_input(const halli_galli::Input& input) {
  Grid grid{say::input_legend, {msg::do_name, msg::su_name}, {}};
  for (std::size_t depth = input.deck_size(); depth-- > 0;) {
    Rows::Row row{{say::input_line, grid.rows.size() + 2}, {}};
    for (const Player player : kPlayers)
      row.cells.push_back(card_cell(input.decks[player][depth], player));
    grid.rows.push_back(std::move(row));
  }
  return grid;
}

std::vector<PlayoutStep> play_steps(Table table, halli_galli::Step last) {
  std::vector<PlayoutStep> steps;
  while (!table.is_over(last)) {
    steps.push_back(card_played(table));
    const std::size_t on_grounds = table.grounds[0].size() + table.grounds[1].size() + 1;
    if (const auto ringer = table.play()) steps.push_back(bell_rung(table, *ringer, on_grounds));
  }
  if (table.outcome().ran_out())
    steps.push_back({picture_of_table(table),
                     {say::out_of_cards, player_name(halli_galli::player_of(table.step))}});
  return steps;
}

}  // namespace nimbell::learn
