#include "core/games/halli_galli/engine.hpp"

#include "core/games/halli_galli/generator.hpp"
#include "core/games/halli_galli/solver.hpp"

namespace nimbell::halli_galli {
namespace {

Result<Parsed<InstancePtr>> read_instance(const Game& game, const Source& source,
                                          std::string_view /*variant*/, bool strict) {
  return parse(source, strict, [&](Reader& reader) -> InstancePtr {
    return std::make_shared<DealInstance>(game, read_within(reader, game.bounds));
  });
}

Result<void> vet(const Recipe& recipe) {
  const std::uint64_t enough = 2 * recipe.size;
  if (recipe.shape != LastCard || recipe.steps >= enough || solve(generate(recipe)).ran_out())
    return {};
  return failure("bad_steps", Text(msg::too_short_to_run_out, recipe.size, enough));
}

}  // namespace

constinit const Engine engine{"halli-galli", read_instance, unpack, describe, vet};

}  // namespace nimbell::halli_galli
