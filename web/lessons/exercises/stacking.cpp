#include "web/lessons/exercises/stacking.hpp"

#include <string>
#include <utility>

#include "web/lessons/exercises/tower_messages.hpp"

namespace nimbell::learn {

Stacking::Stacking(Move stones) : stones_(stones), position_({.stones = stones}) {}

Stacking Stacking::drawn(Drawing drawing) const {
  Stacking game = *this;
  game.drawing_ = std::move(drawing);
  return game;
}

std::vector<Stacking::Move> Stacking::moves() const {
  std::vector<Move> stones(static_cast<std::size_t>(position_.standing().choices()));
  for (std::size_t rank = 0; rank < stones.size(); ++rank) stones[rank] = position_.stone_of(rank);
  return stones;
}

Stacking::Move Stacking::best_move() const {
  const std::vector<Move> stones = moves();
  const Move planned = starts_tower() && stones.size() > 1 ? stones[1] : stones[0];
  return !mover_wins() || position_.wins(planned) ? planned : position_.best_move();
}

Stacking Stacking::after(Move stone) const {
  Stacking game = *this;
  game.position_.play(stone);
  return game;
}

Text Stacking::name_of(Move stone) {
  return {say::play_stone, stone};
}

Text Stacking::last_move() const {
  const bool started = position_.tower(towers() - 1).size() == 1;
  return {started ? say::started_tower : say::put_stone, learn::name_of(other(mover())),
          position_.played().back()};
}

Text Stacking::ending() const {
  return {say::towers_in_all, towers()};
}

Question Stacking::question(Text words) const {
  return {.rules = say::tower_rules, .picture = picture(), .words = std::move(words)};
}

Question Stacking::offer(Question question, const std::function<Replier(Move)>& replier_for) const {
  OptionRow& row = question.rows.emplace_back();
  row.title = starts_tower() ? say::start_with : say::put_on_top;
  for (const Move stone : moves())
    row.options.push_back({"stone-" + std::to_string(stone), stone, replier_for(stone)});
  return question;
}

Picture Stacking::as_towers(const Stacking& game) {
  const stone_towers::Position& position = game.position_;
  Towers picture{.towers = {}, .left = {}, .largest = game.stones_};
  std::size_t turn = 0;
  for (std::size_t index = 0; index < game.towers(); ++index) {
    auto& tower = picture.towers.emplace_back();
    for (const Move stone : position.tower(index)) tower.push_back({stone, side_of_turn(turn++)});
  }
  for (std::uint64_t rank = 0; rank < position.standing().left; ++rank)
    picture.left.push_back(position.stone_of(rank));
  return picture;
}

Question try_both_openings(const Stacking& game) {
  using Move = Stacking::Move;
  return Attempts<Stacking>{
      .game = game,
      .cases = 2,
      .case_of = [](Move stone) -> Move { return stone == 1 ? 1 : 2; },
      .comment =
          [](Move stone) { return Text(stone == 1 ? say::takes_over : say::closes_at_once); },
      .request =
          [](const auto& seen) {
            return Text(seen.empty() ? say::open_somehow : say::open_otherwise);
          },
      .moral = {say::both_cases_lose, game.moves().size()}}
      .question();
}

}  // namespace nimbell::learn
