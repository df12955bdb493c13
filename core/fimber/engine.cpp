#include "core/fimber/engine.hpp"

#include <utility>

#include "core/problems/family.hpp"

namespace nimbell::fimber {
namespace {

Result<Parsed<InstancePtr>> read_instance(const Problem& problem, const Source& source,
                                          std::string_view variant, bool strict) {
  const auto rules = HeapRules::of(problem, variant);
  if (!rules) return std::unexpected(rules.error());
  auto parsed = parse(source, strict, [&](Reader& reader) -> InstancePtr {
    return std::make_shared<HeapsInstance>(*rules, rules->read(reader));
  });
  if (!parsed) return parsed;
  auto vetted = rules->vet(as_kind<HeapsInstance>(parsed->input)->input());
  if (vetted) return parsed;
  Scanner scanner(source.text(), Reading::Joined);
  vetted.error().place = scanner.place_of(scanner.next().source);
  return std::unexpected(vetted.error());
}

}  // namespace

constinit const Engine engine{.family = Family::Heaps,
                              .read = read_instance,
                              .unpack = unpack,
                              .describe = describe,
                              .own_rules = own_rules};

HeapsInstance::HeapsInstance(HeapRules rules, Input input)
    : Instance(rules.problem()),
      rules_(std::move(rules)),
      input_(std::move(input)),
      largest_pile_(largest_of(input_.piles)) {}

}  // namespace nimbell::fimber
