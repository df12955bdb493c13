#include "core/fimber/moves.hpp"

#include <algorithm>
#include <cassert>

#include "core/fimber/fibonacci_table.hpp"
#include "core/fimber/messages.hpp"
#include "core/text/scanner.hpp"

namespace nimbell::fimber {

Result<MoveSet> MoveSet::parse(std::string_view name) {
  MoveSet moves;
  if (name.empty() || name == "fibonacci") return moves;
  moves.kind_ = name == "any" ? Kind::Any : Kind::List;
  if (moves.kind_ == Kind::Any) return moves;

  std::vector<std::uint32_t>& list = moves.list_;
  const auto unknown = [&] {
    return failure("bad_moves", Text(msg::unknown_moves, excerpt(name)));
  };
  Scanner scanner(name, Reading::Split);
  for (Token token = scanner.next(); token.kind != Token::Kind::End; token = scanner.next()) {
    if (token.kind != Token::Kind::Number) return unknown();
    if (token.value < 1 || token.value > kLargestMove) {
      return failure("bad_moves", Text(msg::bad_move, kLargestMove, excerpt(token.source)));
    }
    const auto place = std::ranges::lower_bound(list, token.value);
    if (place != list.end() && *place == token.value) continue;
    if (list.size() == kMostMoves)
      return failure("bad_moves", Text(msg::too_many_moves, kMostMoves));
    list.insert(place, static_cast<std::uint32_t>(token.value));
  }
  if (list.empty() || !scanner.skipped().empty()) return unknown();
  return moves;
}

std::string MoveSet::name() const {
  if (kind_ != Kind::List) return kind_ == Kind::Any ? "any" : "fibonacci";
  std::string name;
  for (const std::uint32_t move : list_) name += (name.empty() ? "" : ",") + std::to_string(move);
  return name;
}

bool MoveSet::allows(Pile take) const {
  if (kind_ == Kind::Any) return take > 0;
  const auto moves = up_to(take);
  return !moves.empty() && moves.back() == take;
}

std::span<const std::uint32_t> MoveSet::up_to(Pile pile) const {
  using Moves = std::span<const std::uint32_t>;
  const Moves all = kind_ == Kind::Fibonacci ? Moves(kFibonacci) : Moves(list_);
  return {all.begin(), std::ranges::upper_bound(all, pile)};
}

std::uint64_t MoveSet::count_up_to(Pile pile) const {
  return kind_ == Kind::Any ? pile : up_to(pile).size();
}

Pile MoveSet::nth(std::uint64_t index) const {
  assert(index < count_up_to(kLargestPile));
  return kind_ == Kind::Any ? index + 1 : up_to(kLargestPile)[static_cast<std::size_t>(index)];
}

}  // namespace nimbell::fimber
