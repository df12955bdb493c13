// A heap game's part of a link.
#include <algorithm>

#include "core/games/heaps/engine.hpp"
#include "core/games/heaps/polygon.hpp"
#include "core/games/heaps/series/generator.hpp"
#include "core/link/codec.hpp"
#include "core/support/bits.hpp"

namespace nimbell::fimber {
namespace {

constexpr int kLargestWidth = bits_in(kLargestPile);

// The first release has two bits for the kind of moves. Their fourth value announces the rest.
constexpr unsigned kLaterRules = 3;

void pack_rules(const HeapRules& rules, BitWriter& out) {
  const MoveSet& moves = rules.moves();
  const bool is_later = moves.kind() > MoveSet::Kind::List || rules.ending() == Ending::Misere;
  if (is_later) {
    out.bits(kLaterRules, 2);
    out.flag(rules.ending() == Ending::Misere);
  }
  out.bits(static_cast<unsigned>(moves.kind()), is_later ? 4 : 2);
  if (moves.kind() == MoveSet::Kind::Powers) out.number(moves.nth(1));
  if (moves.kind() != MoveSet::Kind::List) return;
  out.number(moves.count_up_to(kLargestPile));
  for (const Pile take : moves.takes_up_to(kLargestPile)) out.number(take);
}

MoveSet unpack_moves(MoveSet::Kind kind, BitReader& in) {
  std::string name;
  switch (kind) {
    case MoveSet::Kind::Fibonacci: break;
    case MoveSet::Kind::Any: name = "any"; break;
    case MoveSet::Kind::OddEven: name = "odd-even"; break;
    case MoveSet::Kind::Split: return MoveSet::splitting();
    case MoveSet::Kind::Powers:
      name = "powers:" + std::to_string(in.number(2, MoveSet::kLargestMove));
      break;
    case MoveSet::Kind::List:
      for (auto count = in.number(1, MoveSet::kMostMoves); count > 0; --count)
        name += std::to_string(in.number(1, MoveSet::kLargestMove)) + ' ';
  }
  return MoveSet::parse(name).value_or(MoveSet());
}

Parameters unpack_rules(BitReader& in) {
  std::uint64_t kind = in.bits(2);
  Ending ending = Ending::Normal;
  if (kind == kLaterRules) {
    if (in.flag()) ending = Ending::Misere;
    kind = in.bits(4);
    in.require(kind <= static_cast<unsigned>(MoveSet::Kind::Split));
  }
  return {unpack_moves(static_cast<MoveSet::Kind>(kind), in), ending};
}

void pack_piles(const Input& input, BitWriter& out) {
  const int width = bits_in(std::ranges::max(input.piles));
  out.number(input.piles.size());
  out.number(width);
  if (!out.has_room_for(std::uint64_t{input.piles.size()} * width)) return;
  for (const Pile pile : input.piles) out.bits(pile, width);
}

Input unpack_piles(BitReader& in) {
  const std::uint64_t count = in.number(1, kPileCount.limit);
  const auto width = static_cast<int>(in.number(1, kLargestWidth));
  if (!in.holds(count * width)) return {};
  Input input{std::vector<Pile>(static_cast<std::size_t>(count))};
  for (Pile& pile : input.piles) pile = in.bits(width);
  return input;
}

bool are_legal_chords(const std::vector<PlayedMove>& played, Polygon polygon) {
  for (const auto [from, to] : played) {
    if (!polygon.is_legal({from, to})) return false;
    polygon.play({from, to});
  }
  return true;
}

bool are_legal(const std::vector<PlayedMove>& played, std::vector<Pile> piles,
               const HeapRules& rules) {
  if (rules.splits()) return are_legal_chords(played, {piles.front(), rules.values()});
  for (const auto [index, take] : played) {
    if (index >= piles.size()) return false;
    Pile& pile = piles[static_cast<std::size_t>(index)];
    if (!rules.moves().allows(take, pile)) return false;
    pile -= take;
  }
  return true;
}

}  // namespace

Result<void> HeapsInstance::pack(const Progress& progress, BitWriter& out) const {
  pack_rules(rules_, out);
  if (!pack_recipe(recipe_of(game(), input_), out)) pack_piles(input_, out);
  const bool legal = progress.played.empty() || are_legal(progress.played, input_.piles, rules_);
  return pack_match(game().title, progress, legal, out);
}

void unpack(BitReader& in, Link& link) {
  const Game& game = *link.game;
  const Parameters parameters = unpack_rules(in);
  const std::optional<Recipe> recipe = unpack_recipe(game.generator, in);
  const Input input = recipe ? generate(game, *recipe) : unpack_piles(in);
  link.progress = unpack_play(in);
  if (!in.finished()) return;

  const HeapRules rules(game, parameters);
  link.moves = rules.variant();
  const auto [least, most] = std::ranges::minmax(input.piles);
  in.require(link.moves.empty() || (game.allows_variants && !rules.splits()));
  in.require(input.piles.size() <= rules.count_field().limit);
  in.require(least >= 1 && most <= rules.size_field().limit && rules.vet(input).has_value());
  if (!in.ok()) return;
  link.text = rules.write(input);
  in.require(link.text.size() <= kMaxTextBytes &&
             are_legal(link.progress.played, input.piles, rules));
}

Json describe(const Link& link) {
  const Progress& progress = link.progress;
  const auto move_as_json = [&](PlayedMove move) {
    return link.game->parameters == kSplitting
               ? to_json(Chord{move.pile, move.amount})
               : to_json(Move{static_cast<std::size_t>(move.pile), move.amount});
  };
  Json json = Json::object();
  if (link.game->allows_variants) {
    const auto own = Parameters::of(link.game->parameters);
    const auto [moves, ending] = own.changed_by(link.moves).value_or(own);
    json.add("moves", moves.name());
    if (ending == Ending::Misere) json.add("misere", true);
  }
  return json.add_all(describe_play(progress, Json::array(progress.played, move_as_json)));
}

}  // namespace nimbell::fimber
