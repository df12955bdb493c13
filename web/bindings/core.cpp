// The core for JavaScript: the npm package. shell/package/ gives it its public shape.
// Each std::string also takes a Uint8Array, which crosses without being converted.
#include <optional>
#include <string>
#include <utility>

#include "core/games.hpp"
#include "core/games/halli_galli/messages.hpp"
#include "core/games/halli_galli/trace.hpp"
#include "core/games/list.hpp"
#include "core/link/intake.hpp"
#include "core/link/link.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell {
namespace {

struct WordedError {
  std::string code;
  std::optional<std::size_t> line;
  std::optional<std::size_t> column;
  std::string message;
};

// A text, or why there is none.
struct Reply {
  std::string text{};
  std::optional<WordedError> error{};
};

Reply reply(Result<std::string> result, const std::string& language) {
  if (result) return {std::move(*result)};
  const auto& [code, cause, place] = result.error();
  WordedError error{std::string(code), {}, {}, cause.in(language_of(language))};
  if (place.line != 0) {
    error.line = place.line;
    error.column = place.column;
  }
  return {.error = std::move(error)};
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Room);

// JavaScript writes its input here itself. Embind would copy it twice, and new memory is slow.
class Solver {
 public:
  // Valid until the next call into the module.
  Room room_for(std::size_t size) {
    bytes_.resize_and_overwrite(size, [](char* /*data*/, std::size_t length) { return length; });
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes_.data());
    return Room(emscripten::val(emscripten::typed_memory_view(size, data)));
  }

  // A report and a link have their engine's own fields, so they cross as the command's JSON.
  std::string solve_to_json(const Options& options, const std::string& language) {
    // The solve then has the text's memory.
    const auto intake = take_in(std::exchange(bytes_, {}), options, kGames);
    const auto report =
        intake.transform([&](const Intake& in) { return in.solve(options.detail); });
    return to_json(report, language_of(language)).text();
  }

 private:
  std::string bytes_;
};

Reply show_as_json(const std::string& bytes, const std::string& language) {
  return reply(open_link(bytes).transform([](const Link& link) { return to_json(link).text(); }),
               language);
}

class Trace {
 public:
  Reply open(const std::string& bytes, std::uint32_t from, std::uint32_t to, bool decks,
             const std::string& language) {
    auto replay = halli_galli::replay_to_trace(bytes, {from, to}, kGames);
    if (!replay) return reply(std::unexpected(replay.error()), language);
    writer_.emplace(replay_.emplace(std::move(replay->input)), halli_galli::StepRange{from, to},
                    decks);
    return {};
  }

  std::string next_piece() { return writer_ ? writer_->next_piece() : ""; }
  double least_bytes() const { return writer_ ? static_cast<double>(writer_->least_bytes()) : 0; }

 private:
  std::optional<halli_galli::Replay> replay_;
  std::optional<halli_galli::TraceWriter> writer_;
};

Reply refuse_long_trace(const std::string& language) {
  return reply(failure("trace_too_long", msg::trace_outgrows_string), language);
}

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  using namespace emscripten;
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

  js::Record<WordedError>("WordedError")
      .field<&WordedError::code>("code")
      .field<&WordedError::line>("line")
      .field<&WordedError::column>("column")
      .field<&WordedError::message>("message");
  js::Record<Reply>("Reply").field<&Reply::text>("text").field<&Reply::error>("error");

  register_type<Room>("Uint8Array");
  class_<Solver>("Solver")
      .constructor()
      .function("roomFor", &Solver::room_for)
      .function("solve", &Solver::solve_to_json);
  class_<Trace>("Trace")
      .constructor()
      .function("open", &Trace::open)
      .function("nextPiece", &Trace::next_piece)
      .function("leastBytes", &Trace::least_bytes);
  function("refuseLongTrace", refuse_long_trace);
  function(
      "generate", +[](const std::string& game, const Order& order, const std::string& language) {
        return reply(generate(game, order), language);
      });
  function("show", show_as_json);
  function(
      "link",
      +[](const std::string& bytes, const Options& options, std::optional<std::uint32_t> step,
          bool hide_answer, const std::string& base, const std::string& language) {
        return reply(make_link(bytes, {options, step, hide_answer,
                                       base.empty() ? std::string(kLocalPage) : base}),
                     language);
      });
  function(
      "problems",
      +[](const std::string& language) { return games_as_json(language_of(language)).text(); });
  function("version", +[] { return std::string(version()); });
}

}  // namespace nimbell
