#include "web/app/fimber_session.hpp"

#include <algorithm>
#include <utility>

#include "core/text/catalogue/piles.hpp"

namespace nimbell::app {

using namespace fimber;

Result<Report> FimberSession::solve(const Source& source, const Document& document) {
  const auto moves = MoveSet::parse(document.moves);
  if (!moves) return std::unexpected(moves.error());
  // The table is kept from one keystroke to the next.
  if (*moves != values_->moves()) values_ = std::make_shared<Values>(*moves);
  auto parsed = parse(source, false, [&](Reader& reader) { return read(reader, *values_); });
  if (!parsed) return std::unexpected(parsed.error());

  input_ = std::move(parsed->input);
  largest_pile_ = std::ranges::max(input_.piles);
  duel.start(Position(input_, values_));
  Report made =
      report(input_, *values_, fimber::solve(input_, *values_), duel.position().winning_moves());
  made.warnings = std::move(parsed->warnings);
  return made;
}

Text FimberSession::sentence() const {
  const std::uint64_t winning = duel.position().winning_moves();
  return duel.sentence(name_of, winning > 0 ? Text(msg::can_win, winning) : Text(msg::cannot_win));
}

Json FimberSession::state() const {
  return duel.state([](Move move) { return to_json(move); });
}

Progress FimberSession::progress() const {
  return duel.progress([](Move move) { return PlayedMove{move.pile, move.take}; });
}

void FimberSession::resume(const Progress& progress) {
  duel.resume(progress, [](PlayedMove move) {
    return Move{static_cast<std::size_t>(move.pile), move.amount};
  });
}

Text name_of(Move move) {
  return {msg::fimber_move, move.take, move.pile + 1};
}

}  // namespace nimbell::app
