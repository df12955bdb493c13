#include "core/stone_towers/packing.hpp"

#include "core/stone_towers/game.hpp"
#include "core/stone_towers/position.hpp"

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

Result<void> pack(const Source& source, const Link& link, BitWriter& out) {
  const auto parsed = parse(source, false, read);
  if (!parsed) return std::unexpected(parsed.error());
  out.number(parsed->input.stones);
  return pack_play(link, are_legal(link.progress.played, parsed->input), out);
}

void unpack(BitReader& in, Link& link) {
  const Input input{in.number(1, kStones.limit)};
  link.progress = unpack_play(in);
  in.require(are_legal(link.progress.played, input));
  link.text = write(input);
}

Json describe(const Progress& progress) {
  return describe_play(
      progress, Json::array(progress.played, [](PlayedMove move) { return to_json(move.amount); }));
}

}  // namespace

constinit const Packing packing{pack, unpack, describe};

}  // namespace nimbell::stone_towers
