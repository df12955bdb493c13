#include "web/lessons/exercises/heaps.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "core/games/heaps/fimber.hpp"
#include "core/support/random.hpp"
#include "web/lessons/exercises/heap_messages.hpp"

namespace nimbell::learn {
namespace {

// "1, 3 or 4".
Text one_of(std::span<const Pile> takes) {
  return {say::either, Text::join({takes.begin(), takes.end() - 1}, ", "), takes.back()};
}

// Counts like an odometer. Returns false once it has come round.
bool advance(Piles& piles, Pile most) {
  for (Pile& pile : piles) {
    if (++pile <= most) return true;
    pile = 1;
  }
  return false;
}

}  // namespace

Heaps::Heaps(std::string_view rules, Piles piles, Drawing drawing)
    : rules_(std::make_shared<fimber::HeapRules>(kFimber, fimber::Parameters::of(rules))),
      piles_(std::move(piles)),
      drawing_(std::move(drawing)) {}

Heaps Heaps::with(Piles piles) const {
  Heaps game = begun_by(kYou);
  game.piles_ = std::move(piles);
  return game;
}

Heaps Heaps::drawn(Drawing drawing) const {
  Heaps game = *this;
  game.drawing_ = std::move(drawing);
  return game;
}

Heaps Heaps::begun_by(Side side) const {
  Heaps game = *this;
  game.mover_ = side;
  game.played_.clear();
  return game;
}

Value Heaps::value_of(Pile pile) const {
  rules_->values()->reach(pile);
  return rules_->values()->of(pile);
}

std::vector<Heaps::Move> Heaps::moves() const {
  std::vector<Move> moves;
  for (std::size_t index = 0; index < piles_.size(); ++index) {
    for (Pile nth = 0; nth < rules_->moves().count_up_to(piles_[index]); ++nth)
      moves.push_back({index, rules_->moves().nth(nth, piles_[index])});
  }
  return moves;
}

std::span<const Heaps::Played> Heaps::recent() const {
  return std::span(played_).last(std::min<std::size_t>(played_.size(), 2));
}

Heaps Heaps::after(Move move) const {
  assert(board().is_legal(move));
  Heaps game = *this;
  game.played_.push_back({move, mover_, piles_[move.pile]});
  game.piles_[move.pile] -= move.take;
  game.mover_ = other(mover_);
  return game;
}

std::size_t Heaps::moves_to_show() const {
  constexpr Pile kFewStones = 20;
  constexpr std::size_t kOfShortGame = 8;
  constexpr std::size_t kOfLongGame = 3;
  return std::ranges::max(piles_) <= kFewStones ? kOfShortGame : kOfLongGame;
}

Text Heaps::letter_of(std::size_t pile) {
  return Text::literal(std::string(1, static_cast<char>('A' + pile)));
}

Text Heaps::sizes() const {
  return Text::join({piles_.begin(), piles_.end()}, ", ");
}

Text Heaps::name() const {
  return {piles_.size() == 1 ? say::a_pile_of : say::piles_of, sizes()};
}

Text Heaps::name_of(Move move) const {
  return {piles_.size() == 1 ? say::take : say::take_from, move.take, letter_of(move.pile)};
}

Text Heaps::last_move() const {
  const auto& [move, side, from] = played_.back();
  if (piles_.size() == 1) return {say::took, learn::name_of(side), move.take, sizes()};
  return {say::took_from, learn::name_of(side), move.take, letter_of(move.pile), sizes()};
}

Text Heaps::ending() {
  return say::no_stones_left;
}

Question Heaps::question(Text words) const {
  return {.rules = rules_in_words(), .picture = picture(), .words = std::move(words)};
}

Question Heaps::offer(Question question, const std::function<Replier(Move)>& replier_for) const {
  const auto* grid = std::get_if<Grid>(&question.picture);
  const bool has_squares = grid != nullptr && std::ranges::any_of(grid->rows, [](const auto& row) {
                             return !row.cells.front().pick.empty();
                           });
  if (has_squares) question.words = say::tap_a_square;
  for (const Move move : moves()) {
    if (has_squares) {
      question.picks.push_back(
          {option_name(move), {say::move_to, after(move).sizes()}, replier_for(move)});
      continue;
    }
    const bool is_alone = piles_.size() == 1;
    if (move.take == rules_->moves().nth(0))
      question.rows.push_back({is_alone ? Text() : Text(say::from_pile, letter_of(move.pile)), {}});
    question.rows.back().options.push_back(
        {option_name(move), is_alone ? Text(say::take_button, move.take) : Text(move.take),
         replier_for(move)});
  }
  return question;
}

Text Heaps::rules_in_words() const {
  using enum fimber::MoveSet::Kind;
  const fimber::MoveSet& moves = rules_->moves();
  const Text takes = moves.kind() == List
                         ? Text(say::take_listed, one_of(moves.takes_up_to(fimber::kLargestPile)))
                         : Text(moves.kind() == Any ? say::take_any : say::take_fibonacci);
  const bool last_wins = rules_->ending() == fimber::Ending::Normal;
  return Text::join({takes, last_wins ? say::last_wins : say::last_loses}, " ");
}

std::string option_name(Heaps::Move move) {
  return "take-" + std::to_string(move.pile + 1) + "-" + std::to_string(move.take);
}

Heaps for_round(Round round, const Heaps& game, Pile most,
                const std::function<bool(const Heaps&)>& suits) {
  if (round == 0) return game;
  std::vector<Piles> others;
  Piles piles(game.piles().size(), 1);
  do {
    if (piles != game.piles() && suits(game.with(piles))) others.push_back(piles);
  } while (advance(piles, most));
  Random(1).shuffle(others);
  return game.with(others[(round - 1) % others.size()]);
}

Heaps for_round(Round round, const Heaps& game, Pile most) {
  constexpr Pile kTooFewForAGame = 3;
  return for_round(round, game, most, [&](const Heaps& other) {
    return other.mover_wins() == game.mover_wins() &&
           std::ranges::max(other.piles()) > kTooFewForAGame;
  });
}

}  // namespace nimbell::learn
