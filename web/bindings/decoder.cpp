// core/input/encoding.hpp, by the browser's own decoder.
#include <emscripten/em_js.h>
#include <emscripten/val.h>

#include "core/input/encoding.hpp"

// clang-format off
EM_JS(bool, decodes_as_utf8, (const char* bytes, std::size_t size), {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(HEAPU8.subarray(bytes, bytes + size));
    return true;
  } catch {
    return false;
  }
})
// clang-format on

namespace nimbell::platform {

bool is_utf8(std::string_view bytes) {
  return decodes_as_utf8(bytes.data(), bytes.size());
}

std::string decode(std::string_view bytes, Encoding encoding) {
  using emscripten::val;
  val options = val::object();
  options.set("ignoreBOM", true);
  const val view(emscripten::typed_memory_view(bytes.size(), bytes.data()));
  return val::global("TextDecoder")
      .new_(std::string(label_of(encoding)), options)
      .call<std::string>("decode", view);
}

}  // namespace nimbell::platform
