// The core for JavaScript: the npm package. shell/package/ gives it its public shape.
// Each std::string also takes a Uint8Array, which crosses without being converted.
#include <emscripten/bind.h>

#include <string>

#include "core/games.hpp"
#include "core/halli_galli/trace.hpp"
#include "core/link/link.hpp"

namespace nimbell {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(PieceSink);

std::string solve_to_json(const std::string& bytes, const Options& options,
                          const std::string& language) {
  return to_json(solve(bytes, options), language_of(language)).text();
}

// Returns an error as JSON, or nothing.
std::string trace_in_pieces(const std::string& bytes, std::uint32_t from, std::uint32_t to,
                            const std::string& language, const PieceSink& sink) {
  const auto done = halli_galli::trace(bytes, {from, to}, [&](std::string_view piece) {
    sink(std::string(piece));
    return true;
  });
  return done ? "" : done.error().to_json(language_of(language)).text();
}

// {"value": ...} or {"error": ...}
template <class Value, class ToJson = std::identity>
std::string reply(const Result<Value>& result, const std::string& language, ToJson to_json = {}) {
  if (result) return Json::object({{"value", to_json(*result)}}).text();
  return Json::object({{"error", result.error().to_json(language_of(language))}}).text();
}

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  using namespace emscripten;
  register_type<PieceSink>("(piece: string) => void");
  register_optional<std::uint32_t>();
  enum_<Detail>("Detail")
      .value("answer", Detail::Answer)
      .value("fields", Detail::Fields)
      .value("working", Detail::Working);
  value_object<Options>("Options")
      .field("game", &Options::game)
      .field("moves", &Options::moves)
      .field("strict", &Options::strict)
      .field("detail", &Options::detail);

  function("solve", solve_to_json);
  function("trace", trace_in_pieces);
  function(
      "generate", +[](const std::string& game, const Order& order, const std::string& language) {
        return reply(generate(game, order), language);
      });
  function(
      "show", +[](const std::string& bytes, const std::string& language) {
        return reply(open_link(bytes), language, [](const Link& link) { return to_json(link); });
      });
  function(
      "link",
      +[](const std::string& bytes, const Options& options, std::optional<std::uint32_t> step,
          bool hide_answer, const std::string& base, const std::string& language) {
        return reply(make_link(bytes, {options, step, hide_answer,
                                       base.empty() ? std::string(kLocalPage) : base}),
                     language);
      });
  function("version", +[] { return std::string(version()); });
}

}  // namespace nimbell
