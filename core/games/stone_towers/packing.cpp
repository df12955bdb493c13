// The part of a link that is Stone towers'.
#include "core/games/stone_towers/engine.hpp"
#include "core/games/stone_towers/position.hpp"
#include "core/games/stone_towers/report.hpp"
#include "core/link/codec.hpp"

namespace nimbell::stone_towers {
namespace {

bool are_legal(const std::vector<PlayedMove>& played, const Input& input) {
  Position position(input);
  for (const auto [pile, stone] : played) {
    if (pile != 0 || !position.is_legal(stone)) return false;
    position.play(stone);
  }
  return true;
}

}  // namespace

Result<void> TowersInstance::pack(const Progress& progress, BitWriter& out) const {
  out.number(input_.stones);
  return pack_match(problem().title, progress, are_legal(progress.played, input_), out);
}

void unpack(BitReader& in, LinkContents& link) {
  const Input input{in.number(1, kStones.limit)};
  link.progress = unpack_play(in);
  in.require(are_legal(link.progress.played, input));
  link.text = write(input);
}

Json describe(const Problem& /*problem*/, const Progress& progress) {
  return describe_play(
      progress, Json::array(progress.played, [](PlayedMove move) { return to_json(move.amount); }));
}

}  // namespace nimbell::stone_towers
