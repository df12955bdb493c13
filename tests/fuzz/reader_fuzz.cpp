// Any bytes give a report or an error that points into them, and always valid UTF-8.
#include <cstdint>
#include <cstdlib>

#include "core/games.hpp"
#include "core/input/encoding.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace nimbell;
  const std::string_view bytes(data, size);
  // Plain Nim keeps a large pile from spending the run on Fibonacci tables.
  for (const Options& options :
       {Options{.game = "fimber", .moves = "any", .detail = Detail::Working},
        Options{.game = "polygon"}, Options{.game = "halli-galli", .strict = true},
        Options{.detail = Detail::Answer}}) {
    const auto result = solve(bytes, options);
    if (!is_utf8(to_json(result, Language::Korean).text())) std::abort();
    if (result || result.error().code.ends_with("_link")) continue;
    if (result.error().place.line == 0 || result.error().place.column > size + 1) std::abort();
  }
  return 0;
}
