#include "core/link/packing.hpp"

#include "core/link/codec.hpp"
#include "core/messages/catalogue/links.hpp"

namespace nimbell {

bool pack_recipe(const std::optional<Recipe>& recipe, BitWriter& out) {
  out.flag(recipe.has_value());
  if (!recipe) return false;
  out.number(recipe->shape);
  out.number(recipe->size);
  out.number(recipe->steps);
  out.bits(recipe->seed, 64);
  return true;
}

std::optional<Recipe> unpack_recipe(const Generator& generator, BitReader& in) {
  if (!in.flag()) return std::nullopt;
  const Recipe recipe{static_cast<std::size_t>(in.number(0, generator.shapes.size() - 1)),
                      in.number(), in.number(), in.bits(64)};
  in.require(generator.allows(recipe));
  return in.ok() ? std::optional(recipe) : std::nullopt;
}

Result<void> pack_match(const Message& title, const Progress& progress, bool legal,
                        BitWriter& out) {
  if (progress.step) return failure("bad_step", Text(msg::no_replay, title));
  if (!legal) return failure("illegal_move", msg::illegal_move);
  if (progress.played.size() > Progress::kMostMoves) {
    return failure("too_many_moves", Text(msg::too_many_played, Progress::kMostMoves));
  }
  out.bits(static_cast<unsigned>(progress.seating), 2);
  out.flag(progress.hints);
  out.number(progress.played.size());
  for (const PlayedMove move : progress.played) {
    out.number(move.pile);
    out.number(move.amount);
  }
  return {};
}

Progress unpack_play(BitReader& in) {
  Progress progress{.seating = static_cast<Seating>(in.bits(2)), .hints = in.flag()};
  for (std::uint64_t count = in.number(0, Progress::kMostMoves); count > 0 && in.ok(); --count) {
    progress.played.push_back({in.number(), in.number()});
  }
  return progress;
}

Json describe_play(const Progress& progress, const Json& played) {
  return Json::object(
      {{"played", played}, {"seating", id_of(progress.seating)}, {"hints", progress.hints}});
}

}  // namespace nimbell
