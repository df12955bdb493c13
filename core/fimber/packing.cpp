// A heap game's part of a link.
#include <algorithm>

#include "core/fimber/engine.hpp"
#include "core/fimber/game.hpp"
#include "core/fimber/generator.hpp"
#include "core/link/codec.hpp"
#include "core/support/bits.hpp"

namespace nimbell::fimber {
namespace {

constexpr int kLargestWidth = bits_in(kLargestPile);

void pack_moves(const MoveSet& moves, BitWriter& out) {
  out.bits(static_cast<unsigned>(moves.kind()), 2);
  if (moves.kind() != MoveSet::Kind::List) return;
  out.number(moves.count_up_to(kLargestPile));
  for (const std::uint32_t move : moves.up_to(kLargestPile)) out.number(move);
}

MoveSet unpack_moves(BitReader& in) {
  const auto kind = static_cast<MoveSet::Kind>(in.bits(2));
  in.require(kind <= MoveSet::Kind::List);
  std::string name = kind == MoveSet::Kind::Any ? "any" : "";
  if (kind == MoveSet::Kind::List) {
    for (auto count = in.number(1, MoveSet::kMostMoves); count > 0; --count)
      name += std::to_string(in.number(1, MoveSet::kLargestMove)) + ' ';
  }
  return MoveSet::parse(name).value_or(MoveSet());
}

void pack_piles(const Input& input, BitWriter& out) {
  const int width = bits_in(std::ranges::max(input.piles));
  out.number(input.piles.size());
  out.number(width);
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

bool are_legal(const std::vector<PlayedMove>& played, std::vector<Pile> piles,
               const MoveSet& moves) {
  for (const auto [index, take] : played) {
    if (index >= piles.size() || !moves.allows(take)) return false;
    Pile& pile = piles[static_cast<std::size_t>(index)];
    if (take > pile) return false;
    pile -= take;
  }
  return true;
}

}  // namespace

Result<void> HeapsInstance::pack(const Progress& progress, BitWriter& out) const {
  const MoveSet& moves = values().moves();
  pack_moves(moves, out);
  if (!pack_recipe(recipe_of(input_), out)) pack_piles(input_, out);
  return pack_match(problem().title, progress, are_legal(progress.played, input_.piles, moves),
                    out);
}

void unpack(BitReader& in, LinkContents& link) {
  const MoveSet moves = unpack_moves(in);
  const std::optional<Recipe> recipe = unpack_recipe(generator, in);
  const Input input = recipe ? generate(*recipe) : unpack_piles(in);
  link.progress = unpack_play(in);
  if (!in.finished()) return;

  const HeapRules rules(*link.problem, moves);
  link.variant = rules.variant();
  const auto [least, most] = std::ranges::minmax(input.piles);
  in.require(link.variant.empty() || link.problem->allows_variants);
  in.require(input.piles.size() <= rules.count_field().limit);
  in.require(least >= 1 && most <= rules.size_field().limit);
  in.require(are_legal(link.progress.played, input.piles, moves));
  if (!in.ok()) return;
  link.text = rules.write(input);
  in.require(link.text.size() <= kMaxTextBytes);
}

Json describe(const Progress& progress) {
  return describe_play(progress, Json::array(progress.played, [](PlayedMove move) {
                         return to_json(Move{static_cast<std::size_t>(move.pile), move.amount});
                       }));
}

}  // namespace nimbell::fimber
