// The exercises that suit any game for two. The game's engine judges every choice.
#pragma once

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <functional>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

#include "web/lessons/exercises/playing_messages.hpp"
#include "web/lessons/question.hpp"

namespace nimbell::learn {

// A position, with the moves that led to it and its own way to be drawn.
template <class T>
concept Game = requires(const T game, typename T::Move move,
                        std::function<Replier(typename T::Move)> replier_for) {
  { game.mover() } -> std::same_as<Side>;
  { game.is_over() } -> std::same_as<bool>;
  { game.mover_wins() } -> std::same_as<bool>;
  { game.best_move() } -> std::same_as<typename T::Move>;
  { game.after(move) } -> std::same_as<T>;
  { game.name_of(move) } -> std::same_as<Text>;
  { game.last_move() } -> std::same_as<Text>;
  { game.ending() } -> std::same_as<Text>;  // why it is won, once it is over
  { game.moves_to_show() } -> std::same_as<std::size_t>;
  { game.question(Text()) } -> std::same_as<Question>;
  { game.offer(Question(), replier_for) } -> std::same_as<Question>;
  { game.picture() } -> std::same_as<Picture>;
};

inline Text name_of(Side side) {
  return side == kYou ? Text(msg::you).emphasised(Emphasis::FirstPlayer)
                      : Text(msg::nimbell).emphasised(Emphasis::SecondPlayer);
}

template <Game Played>
Side favourite(const Played& game) {
  return game.mover_wins() ? game.mover() : other(game.mover());
}

// This move, and then the best moves of both sides.
template <Game Played>
std::vector<PlayoutStep> play_out(const Played& start, typename Played::Move first) {
  Played game = start.after(first);
  std::vector<PlayoutStep> steps{{game.picture(), game.last_move()}};
  // A long game is left after a move of the winner, whose way is then clear.
  while (!game.is_over() && (steps.size() < start.moves_to_show() || game.mover_wins())) {
    game = game.after(game.best_move());
    steps.push_back({game.picture(), game.last_move()});
  }
  const Text winner = name_of(favourite(game));
  steps.push_back({game.picture(), game.is_over()
                                       ? Text::join({game.ending(), {say::winner, winner}}, " ")
                                       : Text(say::winner_in_time, winner)});
  return steps;
}

template <Game Played>
std::vector<PlayoutStep> play_out(const Played& game) {
  return play_out(game, game.best_move());
}

// What is wrong with a position that the student has left, in the lesson's own terms.
template <Game Played>
using Flaw = std::type_identity_t<Text (*)(const Played&)>;

template <Game Played>
Text just_loses(const Played& /*left*/) {
  return say::move_loses;
}

// For a move that loses.
template <Game Played>
Reply refute(const Played& game, typename Played::Move move, Flaw<Played> flaw = just_loses) {
  const Played after = game.after(move);
  assert(after.mover_wins());
  if (after.is_over()) return wrong(say::move_loses_at_once, play_out(game, move));
  return wrong(
      Text::join({flaw(after), {say::nimbell_answers, after.name_of(after.best_move())}}, " "),
      play_out(game, move));
}

inline OptionRow win_or_lose(const std::function<Reply(bool says_win)>& reply) {
  return {{}, {{"win", say::win, [=] { return reply(true); }}, {"lose", say::lose, [=] {
                                                                  return reply(false);
                                                                }}}};
}

// Does the student, who is to move, win? The game is not over.
template <Game Played>
Question verdict(const Played& game, const NextQuestion& next) {
  Question question = game.question({say::win_or_lose, game.name()});
  question.rows = {win_or_lose([=](bool says_win) {
    const Text best = game.name_of(game.best_move());
    if (says_win != game.mover_wins())
      return wrong(says_win ? Text(say::but_it_loses) : Text(say::but_it_wins, best),
                   play_out(game));
    return right(says_win ? Text(say::right_it_wins, game.name(), best)
                          : Text(say::right_it_loses, game.name()),
                 next());
  })};
  question.demonstration = [=] { return Reply{Judgement::None, say::best_play, play_out(game)}; };
  return question;
}

// The student plays a won game to its end, and a move that loses is taken back.
template <Game Played>
Question duel(const Played& game, const Text& moral, Flaw<Played> flaw = just_loses) {
  assert(favourite(game) == kYou);
  if (game.is_over()) return game.question({say::you_won, moral});
  return game.offer(game.question(msg::your_move), [=](typename Played::Move move) -> Replier {
    return [=] {
      const Played moved = game.after(move);
      if (moved.mover_wins()) return refute(game, move, flaw);
      const Played answered = moved.is_over() ? moved : moved.after(moved.best_move());
      std::vector<Text> words{moved.last_move()};
      if (!moved.is_over()) words.push_back(answered.last_move());
      if (answered.is_over()) words.push_back(answered.ending());
      return right(Text::join(std::move(words), " "), duel(answered, moral, flaw));
    };
  });
}

// The student tries moves in a lost game until they have seen enough cases of how it is lost.
template <Game Played>
struct Attempts {
  using Move = typename Played::Move;

  Played game;
  std::size_t cases;
  std::function<Move(Move)> case_of;  // as one move that stands for it
  std::function<Text(Move)> comment;
  std::function<Text(const std::set<Move>& seen)> request;
  Text moral;

  Question question(const std::set<Move>& seen = {}) const {
    assert(!game.mover_wins());
    if (seen.size() == cases) return game.question(moral);
    return game.offer(game.question(request(seen)), [&](Move move) -> Replier {
      if (seen.contains(case_of(move))) return nullptr;
      return [all = *this, seen, move] {
        std::set<Move> more = seen;
        more.insert(all.case_of(move));
        return Reply{Judgement::None, all.comment(move), play_out(all.game, move),
                     all.question(more)};
      };
    });
  }
};

}  // namespace nimbell::learn
