#include "core/library/games.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/games.hpp"
#include "core/games/halli_galli/packing.hpp"
#include "core/games/halli_galli/report.hpp"
#include "core/games/heaps/packing.hpp"
#include "core/games/heaps/report.hpp"
#include "core/games/list.hpp"
#include "core/games/stone_towers/packing.hpp"
#include "core/games/stone_towers/report.hpp"
#include "core/link/intake.hpp"
#include "core/playground/recognition.hpp"

namespace nimbell {
namespace {

// A Game's functions take no problem, so each problem needs its own.

template <const Problem& Of>
Result<Report> solve_source(const Source& source, const Options& options) {
  auto parsed = Of.engine.read(Of, source, options.moves, options.strict);
  if (!parsed) return std::unexpected(parsed.error());
  return Intake{parsed->input, std::move(parsed->warnings)}.solve(options.detail);
}

template <const Problem& Of>
constexpr Packing kPackingOf{
    .pack = [](const Source& source, const Link& link, BitWriter& out) -> Result<void> {
      const auto parsed = Of.engine.read(Of, source, link.moves, false);
      return parsed ? parsed->input->pack(link.progress, out) : std::unexpected(parsed.error());
    },
    .unpack =
        [](BitReader& in, Link& link) {
          LinkContents contents{.problem = &Of, .hide_answer = link.hide_answer};
          Of.engine.unpack(in, contents);
          link = released(std::move(contents));
        },
    .describe = [](const Progress& progress) { return Of.engine.describe(Of, progress); },
};

template <const Problem& Of>
constexpr Game as_game(const Packing& packing) {
  return {Of.id,        Of.number, Of.title,           Of.rules,
          Of.format,    Of.layout, Of.allows_variants, Of.examples,
          Of.generator, packing,   solve_source<Of>};
}

}  // namespace

constinit const Packing halli_galli::packing = kPackingOf<kHalliGalli>;
constinit const Packing fimber::packing = kPackingOf<kFimber>;
constinit const Packing stone_towers::packing = kPackingOf<kStoneTowers>;

constinit const Game halli_galli::game = as_game<kHalliGalli>(halli_galli::packing);
constinit const Game fimber::game = as_game<kFimber>(fimber::packing);
constinit const Game stone_towers::game = as_game<kStoneTowers>(stone_towers::packing);

namespace {

template <const Problem& Of>
constexpr Game kGameOf = as_game<Of>(kPackingOf<Of>);

// The first three have names of their own, and callers compare their addresses.
template <const Problem& Of>
constexpr const Game* kAddressOf = &kGameOf<Of>;
template <>
constexpr const Game* kAddressOf<kHalliGalli> = &halli_galli::game;
template <>
constexpr const Game* kAddressOf<kFimber> = &fimber::game;
template <>
constexpr const Game* kAddressOf<kStoneTowers> = &stone_towers::game;

constexpr auto kGames = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{kAddressOf<*kProblems[Index]>...};
}(std::make_index_sequence<kProblems.size()>());

Result<const Game*> to_game(const Result<const Problem*>& problem) {
  if (!problem) return std::unexpected(problem.error());
  return &game_of(**problem);
}

}  // namespace

const Game& game_of(const Problem& problem) {
  return *kGames.at(
      static_cast<std::size_t>(std::ranges::find(kProblems, &problem) - kProblems.begin()));
}

const Problem& problem_of(const Game& game) {
  return *find_problem(std::to_string(game.problem), kProblems).value();
}

std::span<const Game* const> games() {
  return kGames;
}

Json games_as_json(Language language) {
  return Json::array(kProblems, [&](const Problem* problem) {
    const auto say = [&](const Text& text) { return text.in(language); };
    return Json::object({{"id", problem->id},
                         {"number", problem->number},
                         {"title", say(problem->title)},
                         {"summary", say(problem->summary)},
                         {"rules", say(problem->rules)},
                         {"format", say(problem->format)}});
  });
}

Result<const Game*> find_game(std::string_view name) {
  return to_game(find_problem(name, kProblems));
}

Result<const Game*> recognise(const Source& source, const Options& options) {
  return to_game(shaped_for(source, options.moves, kProblems));
}

Result<const Game*> choose_game(const Source& source, const Options& options) {
  return options.game.empty() ? recognise(source, options) : find_game(options.game);
}

}  // namespace nimbell
