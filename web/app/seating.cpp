#include "web/app/seating.hpp"

#include "core/messages/catalogue/play.hpp"

namespace nimbell::app {
namespace {

// Picks among the words for the user, for Nimbell, and for the first and the second player.
Text addressed(Seating seating, Side side, const std::array<const Message*, 4>& words) {
  const bool versus = seating == Seating::First || seating == Seating::Second;
  const bool former = versus ? is_user(seating, side) : side == Side::First;
  return Text(*words.at((versus ? 0 : 2) + (former ? 0 : 1))).emphasised(emphasis_of(side));
}

}  // namespace

Text title_of(Seating seating) {
  constexpr std::array kTitles{&msg::play_first, &msg::play_second, &msg::play_both, &msg::watch};
  return *kTitles.at(static_cast<std::size_t>(seating));
}

Text player_name(Seating seating, Side side) {
  return addressed(seating, side, {&msg::you, &msg::nimbell, &msg::first, &msg::second});
}

Text whose_turn(Seating seating, Side side) {
  return addressed(seating, side,
                   {&msg::your_move, &msg::nimbells_move, &msg::firsts_move, &msg::seconds_move});
}

Text victory(Seating seating, Side side) {
  return addressed(seating, side,
                   {&msg::you_win, &msg::nimbell_wins, &msg::first_wins, &msg::second_wins});
}

}  // namespace nimbell::app
