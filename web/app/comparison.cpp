#include "web/app/comparison.hpp"

#include <algorithm>

#include "core/games/common/mistake_table.hpp"

namespace nimbell::app {

using namespace halli_galli;

MistakeComparison::Side::Side(const Input& input, check::MistakeSet mistakes, Step first)
    : start_(input, mistakes), game_(start_) {
  while (start_.table().step + 1 < first && !start_.is_over()) start_.play();
  game_ = start_;
}

void MistakeComparison::Side::seek(Step step) {
  if (step < game_.table().step) {
    game_ = start_;
    played_ = {};
  }
  while (game_.table().step < step && !game_.is_over()) played_ = game_.play(&laid_);
  for (const Player player : kPlayers)
    decks_[player].assign(game_.table().decks[player].begin(), game_.table().decks[player].end());
}

Moment MistakeComparison::Side::moment() const {
  const Table& table = game_.table();
  return {table.step,
          played_.card,
          played_.ringer,
          {decks_[Do], decks_[Su]},
          {table.grounds[Do], table.grounds[Su]},
          played_.ringer ? PerPlayer<Cards>{laid_[Do], laid_[Su]} : PerPlayer<Cards>{}};
}

Cards MistakeComparison::Side::went_under() const {
  return Cards(decks_[played_.ringer.value_or(Do)]).last(played_.collected);
}

MistakeComparison::MistakeComparison(const Input& input, std::size_t mistake)
    : mistake_(mistake),
      parting_step_(halli_galli::parting_step(input, check::only(mistake))),
      sides_{Side(input, check::kNoMistakes, first_step()),
             Side(input, check::only(mistake), first_step())} {
  seek(parting_step_);
}

Step MistakeComparison::step() const {
  return std::max(sides_[0].game().table().step, sides_[1].game().table().step);
}

void MistakeComparison::seek(Step step) {
  for (Side& side : sides_) side.seek(std::max(step, first_step()));
}

}  // namespace nimbell::app
