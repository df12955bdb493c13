#include "web/app/towers_session.hpp"

#include <utility>

#include "core/text/catalogue/towers.hpp"

namespace nimbell::app {

using namespace stone_towers;

Result<Report> TowersSession::solve(const Source& source, const Document& /*document*/) {
  auto parsed = parse(source, false, read);
  if (!parsed) return std::unexpected(parsed.error());
  input_ = parsed->input;
  duel.start(Position(input_));
  Report made = report(input_, stone_towers::solve(input_));
  made.warnings = std::move(parsed->warnings);
  return made;
}

Text TowersSession::sentence() const {
  const Position& position = duel.position();
  const Text verdict = position.mover_wins() && !position.is_over()
                           ? Text(msg::stone_wins, position.best_move())
                           : Text(msg::no_stone_wins);
  Text said = duel.sentence([](Stone stone) { return Text(msg::towers_move, stone); }, verdict);
  if (!position.is_over()) return said;
  const std::size_t towers = position.tower_starts().size();
  return Text::join({said, {msg::final_count, towers, towers % 2 == 1 ? msg::odd : msg::even}},
                    " ");
}

Json TowersSession::state() const {
  return duel.state([](Stone stone) { return to_json(stone); });
}

Progress TowersSession::progress() const {
  return duel.progress([](Stone stone) { return PlayedMove{.amount = stone}; });
}

void TowersSession::resume(const Progress& progress) {
  duel.resume(progress, [](PlayedMove move) { return move.amount; });
}

Text TowersSession::objection_to(Stone stone) const {
  const Position& position = duel.position();
  if (!duel.users_turn()) return msg::not_your_turn;
  if (!position.is_left(stone)) return {msg::stone_not_left, stone};
  if (!position.is_legal(stone)) return {msg::stone_too_big, stone, position.played().back()};
  return {};
}

}  // namespace nimbell::app
