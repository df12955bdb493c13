#include "core/halli_galli/engine.hpp"

#include "core/problems/family.hpp"

namespace nimbell::halli_galli {
namespace {

Result<Parsed<InstancePtr>> read_instance(const Problem& problem, const Source& source,
                                          std::string_view /*variant*/, bool strict) {
  return parse(source, strict, [&](Reader& reader) -> InstancePtr {
    return std::make_shared<DealInstance>(problem, read_within(reader, problem.bounds));
  });
}

}  // namespace

constinit const Engine engine{Family::HalliGalli, read_instance, unpack, describe};

}  // namespace nimbell::halli_galli
