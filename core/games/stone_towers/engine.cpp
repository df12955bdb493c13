#include "core/games/stone_towers/engine.hpp"

#include "core/games/family.hpp"

namespace nimbell::stone_towers {
namespace {

Result<Parsed<InstancePtr>> read_instance(const Problem& problem, const Source& source,
                                          std::string_view /*variant*/, bool strict) {
  return parse(source, strict, [&](Reader& reader) -> InstancePtr {
    const Input input{reader.number(bounded(kStones, problem.bounds.value))};
    return std::make_shared<TowersInstance>(problem, input);
  });
}

}  // namespace

constinit const Engine engine{Family::StoneTowers, read_instance, unpack, describe};

}  // namespace nimbell::stone_towers
