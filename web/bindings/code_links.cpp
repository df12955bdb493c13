// Links that hold a program or a problem. The page packs and unpacks those.
#include <optional>
#include <string>

#include "core/link/codec.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell {
namespace {

js::Typed<std::optional<CodeLink>> code_link_in(const std::string& address) {
  return find_fragment(address).and_then(decode_code_link);
}

js::Typed<std::optional<std::vector<std::uint8_t>>> problem_link_in(const std::string& address) {
  return find_fragment(address).and_then(decode_problem_link);
}

}  // namespace

EMSCRIPTEN_BINDINGS(code_links) {
  js::Record<CodeLink>("CodeLink")
      .field<&CodeLink::game>("problem")
      .field<&CodeLink::variant>("variant")
      .field<&CodeLink::language>("language")
      .field<&CodeLink::input>("input")
      .field<&CodeLink::packed_source>("packedSource");
  js::declare<std::optional<CodeLink>>();
  emscripten::function("codeLinkIn", code_link_in);
  js::declare<std::optional<std::vector<std::uint8_t>>>();
  emscripten::function("problemLinkIn", problem_link_in);
  emscripten::function("linkToCode", encode_code_link);
}

}  // namespace nimbell
