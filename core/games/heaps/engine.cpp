#include "core/games/heaps/engine.hpp"

#include <utility>

#include "core/games/heaps/heap_messages.hpp"

namespace nimbell::fimber {
namespace {

Result<Parsed<InstancePtr>> read_instance(const Game& game, const Source& source,
                                          std::string_view variant, bool strict) {
  const auto rules = HeapRules::of(game, variant);
  if (!rules) return std::unexpected(rules.error());
  auto parsed = parse(source, strict, [&](Reader& reader) -> InstancePtr {
    return std::make_shared<HeapsInstance>(*rules, rules->read(reader));
  });
  if (!parsed) return parsed;

  // A fault of the whole input is placed at its first number.
  const auto placed = [&](Diagnostic fault) {
    Scanner scanner(source.text(), Reading::Joined);
    fault.place = scanner.place_of(scanner.next().source);
    return fault;
  };
  const Input& input = as_kind<HeapsInstance>(parsed->input)->input();
  if (const auto vetted = rules->vet(input); !vetted)
    return std::unexpected(placed(vetted.error()));
  if (rules->variant().empty() && rules->lacks_promised_move(input)) {
    Diagnostic beyond = placed({"beyond_judge", msg::no_first_move, {}});
    if (strict) return std::unexpected(std::move(beyond));
    parsed->warnings.push_back(std::move(beyond));
  }
  return parsed;
}

}  // namespace

constinit const Engine engine{.id = "heaps",
                              .read = read_instance,
                              .unpack = unpack,
                              .describe = describe,
                              .own_rules = own_rules};

HeapsInstance::HeapsInstance(HeapRules rules, Input input)
    : Instance(rules.game()),
      rules_(std::move(rules)),
      input_(std::move(input)),
      largest_pile_(largest_of(input_.piles)) {}

}  // namespace nimbell::fimber
