// From any text to its answer or its trace, and from an order to an input.
#include "core/games.hpp"
#include "core/games/halli_galli/report.hpp"
#include "core/games/halli_galli/trace_writer.hpp"
#include "core/games/heaps/report.hpp"
#include "core/games/heaps/solution.hpp"
#include "core/games/list.hpp"
#include "core/games/stone_towers/report.hpp"
#include "core/link/intake.hpp"
#include "core/playground/recognition.hpp"

namespace nimbell {

Result<Report> solve(std::string_view bytes, const Options& options) {
  const auto intake = take_in(bytes, options, kProblems);
  if (!intake) return std::unexpected(intake.error());
  return intake->solve(options.detail);
}

Result<std::string> generate(std::string_view game, const Order& order) {
  const auto problem = find_problem(game, kProblems);
  return problem ? generate(**problem, order) : std::unexpected(problem.error());
}

Json to_json(const Result<Report>& result, Language language) {
  if (result) return result->to_json(language);
  return Json::object({{"error", result.error().to_json(language)}});
}

std::string_view version() {
  return NIMBELL_VERSION;
}

Report halli_galli::report(const Input& input, const Outcome& outcome) {
  return report_on(kHalliGalli, input, outcome);
}

Report fimber::report(const Input& input, const Values& values, const Outcome& outcome,
                      std::optional<std::uint64_t> winning_moves) {
  return report_on(HeapRules(kFimber, {values.moves()}), input,
                   {outcome.total != 0, outcome.total, outcome.move, winning_moves});
}

Report stone_towers::report(const Input& input, const Outcome& outcome) {
  return report_on(kStoneTowers, input, outcome);
}

namespace halli_galli {
namespace {

Result<std::vector<Diagnostic>> trace_by(decltype(write_trace) write, std::string_view bytes,
                                         StepRange range, const TraceSink& sink) {
  auto replay = replay_to_trace(bytes, range);
  if (!replay) return std::unexpected(replay.error());
  write(replay->input, range, sink);
  return std::move(replay->warnings);
}

}  // namespace

Result<Parsed<Replay>> replay_to_trace(std::string_view bytes, StepRange range) {
  if (range.from > range.to)
    return failure("bad_range", Text(msg::range_reversed, range.from, range.to));
  const auto source = Source::decode(bytes);
  if (!source) return std::unexpected(source.error());
  auto intake = take_in(*source, {.game = std::string(kHalliGalli.id)}, kProblems);
  if (!intake) {
    const auto other = shaped_for(*source, {}, kProblems);
    if (!find_fragment(source->text()) && other && *other != &kHalliGalli)
      return failure("wrong_game", Text(msg::no_trace, (*other)->title));
    return std::unexpected(intake.error());
  }

  Replay replay(as_kind<DealInstance>(intake->instance)->input());
  if (range.from > replay.last_step())
    intake->warnings.push_back({"beyond_end", Text(msg::ends_on_step, replay.last_step())});
  return Parsed<Replay>{std::move(replay), std::move(intake->warnings)};
}

Result<std::vector<Diagnostic>> trace(std::string_view bytes, StepRange range,
                                      const TraceSink& sink) {
  return trace_by(write_trace, bytes, range, sink);
}

Result<std::vector<Diagnostic>> trace_with_decks(std::string_view bytes, StepRange range,
                                                 const TraceSink& sink) {
  return trace_by(write_trace_with_decks, bytes, range, sink);
}

}  // namespace halli_galli
}  // namespace nimbell
