#include "core/games/heaps/moves.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "core/games/heaps/fibonacci_table.hpp"
#include "core/games/heaps/messages.hpp"
#include "core/input/reader.hpp"

namespace nimbell::fimber {
namespace {

constexpr std::string_view kPowersOf = "powers:";

// A field that only takes a list puts this first, so that its error names no other kind.
constexpr std::string_view kListOf = "list:";

constexpr auto kFibonacciTakes = [] {
  std::array<Pile, kFibonacci.size()> takes{};
  std::ranges::copy(kFibonacci, takes.begin());
  return takes;
}();

// As in "2, 5 or 7" and "1개, 3개 또는 4개".
std::string without_joining_words(std::string list) {
  for (const std::string_view word : {"or", "and", "또는", "개"}) {
    for (std::size_t at = 0; (at = list.find(word, at)) != std::string::npos;)
      list.replace(at, word.size(), " ");
  }
  return list;
}

Result<std::vector<Pile>> listed_in(std::string_view name) {
  const bool is_called_list = name.starts_with(kListOf);
  if (is_called_list) name.remove_prefix(kListOf.size());
  const auto unknown = [&] {
    return failure("bad_moves",
                   Text(is_called_list ? msg::bad_list : msg::unknown_moves, excerpt(name)));
  };
  std::vector<Pile> list;
  const std::string numbers = without_joining_words(std::string(name));
  Scanner scanner(numbers, Reading::Split);
  for (Token token = scanner.next(); token.kind != Token::Kind::End; token = scanner.next()) {
    if (token.kind != Token::Kind::Number) return unknown();
    if (token.value < 1 || token.value > MoveSet::kLargestMove) {
      return failure("bad_moves",
                     Text(msg::bad_move, MoveSet::kLargestMove, excerpt(token.source)));
    }
    const auto place = std::ranges::lower_bound(list, token.value);
    if (place != list.end() && *place == token.value) continue;
    if (list.size() == MoveSet::kMostMoves)
      return failure("bad_moves", Text(msg::too_many_moves, MoveSet::kMostMoves));
    list.insert(place, token.value);
  }
  if (list.empty() || !scanner.skipped().empty()) return unknown();
  return list;
}

Result<std::vector<Pile>> powers_of(std::string_view number) {
  const Pile base = lone_number(number).value_or(0);
  if (base < 2 || base > MoveSet::kLargestMove)
    return failure("bad_moves", Text(msg::bad_base, MoveSet::kLargestMove, excerpt(number)));
  std::vector<Pile> powers{1};
  while (powers.back() <= kLargestPile / base) powers.push_back(powers.back() * base);
  return powers;
}

}  // namespace

MoveSet::MoveSet(Kind kind, std::vector<Pile> takes) : kind_(kind), takes_(std::move(takes)) {
  for (const Pile take : takes_up_to(UINT32_MAX))
    short_takes_.push_back(static_cast<std::uint32_t>(take));
}

Result<MoveSet> MoveSet::parse(std::string_view name) {
  if (name.empty() || name == "fibonacci") return MoveSet();
  if (name == "any") return MoveSet(Kind::Any, {});
  if (name == "odd-even") return MoveSet(Kind::OddEven, {});
  const bool is_powers = name.starts_with(kPowersOf);
  auto takes = is_powers ? powers_of(name.substr(kPowersOf.size())) : listed_in(name);
  if (!takes) return std::unexpected(takes.error());
  return MoveSet(is_powers ? Kind::Powers : Kind::List, std::move(*takes));
}

MoveSet MoveSet::splitting() {
  return {Kind::Split, {}};
}

std::string MoveSet::name() const {
  switch (kind_) {
    case Kind::Fibonacci: return "fibonacci";
    case Kind::Any: return "any";
    case Kind::Powers: return std::string(kPowersOf) + std::to_string(takes_[1]);
    case Kind::OddEven: return "odd-even";
    case Kind::Split: return "split";
    case Kind::List: break;
  }
  std::string name;
  for (const Pile take : takes_) name += (name.empty() ? "" : ",") + std::to_string(take);
  return name;
}

bool MoveSet::allows(Pile take) const {
  return is_chain() ? take > 0 : std::ranges::binary_search(takes_up_to(take), take);
}

bool MoveSet::allows(Pile take, Pile pile) const {
  if (take > pile || !allows(take)) return false;
  return kind_ != Kind::OddEven || (take % 2 == 1) == (take == pile);
}

std::span<const std::uint32_t> MoveSet::up_to(Pile pile) const {
  using Moves = std::span<const std::uint32_t>;
  const Moves all = kind_ == Kind::Fibonacci ? Moves(kFibonacci) : Moves(short_takes_);
  return {all.begin(), std::ranges::upper_bound(all, pile)};
}

std::span<const Pile> MoveSet::takes_up_to(Pile pile) const {
  using Takes = std::span<const Pile>;
  const Takes all = kind_ == Kind::Fibonacci ? Takes(kFibonacciTakes) : Takes(takes_);
  return {all.begin(), std::ranges::upper_bound(all, pile)};
}

std::uint64_t MoveSet::count_up_to(Pile pile) const {
  switch (kind_) {
    case Kind::Any: return pile;
    case Kind::OddEven: return pile == 0 ? 0 : (pile - 1) / 2 + pile % 2;
    case Kind::Split: return pile / 2;  // a split and its mirror image count as one
    default: return takes_up_to(pile).size();
  }
}

Pile MoveSet::nth(std::uint64_t index) const {
  if (is_chain()) return (index + 1) * (kind_ == Kind::OddEven ? 2 : 1);
  assert(index < takes_up_to(kLargestPile).size());
  return takes_up_to(kLargestPile)[static_cast<std::size_t>(index)];
}

Pile MoveSet::nth(std::uint64_t index, Pile pile) const {
  assert(index < count_up_to(pile));
  return std::min(nth(index), pile);
}

Pile MoveSet::smallest_allowing(std::uint64_t count) const {
  assert(is_chain());
  return kind_ == Kind::OddEven && count > 0 ? 2 * count - 1 : count;
}

}  // namespace nimbell::fimber
