// Every released header, at its path, and the types of the released fields.
#include <nimbell/nimbell.hpp>
#include <type_traits>

#include "core/check/checker.hpp"
#include "core/check/diagnosis.hpp"
#include "core/check/examiner.hpp"
#include "core/check/finding.hpp"
#include "core/check/shrinker.hpp"
#include "core/check/trial.hpp"
#include "core/fimber/examiner.hpp"
#include "core/fimber/fibonacci_table.hpp"
#include "core/fimber/game.hpp"
#include "core/fimber/generator.hpp"
#include "core/fimber/input.hpp"
#include "core/fimber/mistakes.hpp"
#include "core/fimber/moves.hpp"
#include "core/fimber/packing.hpp"
#include "core/fimber/periodic_table.hpp"
#include "core/fimber/position.hpp"
#include "core/fimber/rules.hpp"
#include "core/fimber/solver.hpp"
#include "core/fimber/values.hpp"
#include "core/game.hpp"
#include "core/games.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/signature.hpp"
#include "core/halli_galli/bells.hpp"
#include "core/halli_galli/examiner.hpp"
#include "core/halli_galli/game.hpp"
#include "core/halli_galli/generator.hpp"
#include "core/halli_galli/input.hpp"
#include "core/halli_galli/mistakes.hpp"
#include "core/halli_galli/packing.hpp"
#include "core/halli_galli/replay.hpp"
#include "core/halli_galli/rules.hpp"
#include "core/halli_galli/solver.hpp"
#include "core/halli_galli/trace.hpp"
#include "core/link/bits.hpp"
#include "core/link/link.hpp"
#include "core/link/packing.hpp"
#include "core/play/match.hpp"
#include "core/stone_towers/examiner.hpp"
#include "core/stone_towers/game.hpp"
#include "core/stone_towers/generator.hpp"
#include "core/stone_towers/input.hpp"
#include "core/stone_towers/packing.hpp"
#include "core/stone_towers/position.hpp"
#include "core/stone_towers/rules.hpp"
#include "core/stone_towers/solver.hpp"
#include "core/support/bits.hpp"
#include "core/support/extent.hpp"
#include "core/support/random.hpp"
#include "core/support/simd.hpp"
#include "core/text/agreement.hpp"
#include "core/text/catalogue/check_panel.hpp"
#include "core/text/catalogue/checking.hpp"
#include "core/text/catalogue/command.hpp"
#include "core/text/catalogue/fimber.hpp"
#include "core/text/catalogue/frame.hpp"
#include "core/text/catalogue/generating.hpp"
#include "core/text/catalogue/halli_galli.hpp"
#include "core/text/catalogue/links.hpp"
#include "core/text/catalogue/mistakes.hpp"
#include "core/text/catalogue/piles.hpp"
#include "core/text/catalogue/play.hpp"
#include "core/text/catalogue/reading.hpp"
#include "core/text/catalogue/replay.hpp"
#include "core/text/catalogue/stage.hpp"
#include "core/text/catalogue/stone_towers.hpp"
#include "core/text/catalogue/towers.hpp"
#include "core/text/characters.hpp"
#include "core/text/diagnostic.hpp"
#include "core/text/encoding.hpp"
#include "core/text/headings.hpp"
#include "core/text/json.hpp"
#include "core/text/message.hpp"
#include "core/text/reader.hpp"
#include "core/text/scanner.hpp"
#include "core/text/source.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace nimbell {
namespace {

using std::is_same_v;
using std::optional;
using std::size_t;
using std::span;
using std::string;
using std::string_view;
using std::uint32_t;
using std::uint64_t;
using std::vector;

// A struct's fields, in order. The binding also fails if it has gained one.
#define FIELDS(Struct, Types, ...)                         \
  static_assert(is_same_v<decltype([](Struct& value) {     \
                            auto& [__VA_ARGS__] = value;   \
                            return type_list(__VA_ARGS__); \
                          }(std::declval<Struct&>())),     \
                          void(*) Types>)

template <class... Field>
auto type_list(const Field&...) -> void (*)(Field...) {
  return nullptr;
}

FIELDS(Options, (string, string, bool, Detail), game, moves, strict, detail);
FIELDS(Report,
       (string_view, string_view, Emphasis, Text, Text, vector<Diagnostic>, Json, vector<Text>),
       game, answer, winner, reason, size, warnings, fields, working);
FIELDS(Diagnostic, (string_view, Text, Place), code, cause, place);
FIELDS(Place, (size_t, size_t, size_t), line, column, length);
FIELDS(Example, (Message, string_view, string_view, Recipe), title, text, moves, recipe);
FIELDS(Layout, (size_t, size_t), header, per_item);
FIELDS(Game,
       (string_view, unsigned, Message, Message, Message, Layout, bool, span<const Example>,
        Generator, Packing, Result<Report> (*)(const Source&, const Options&)),
       id, problem, title, rules, format, layout, has_move_sets, examples, generator, packing,
       solve);
FIELDS(Field, (Message, Message, Message, uint64_t, uint64_t), name, small, large, limit,
       judge_limit);
FIELDS(Recipe, (size_t, uint64_t, uint64_t, uint64_t), shape, size, steps, seed);
FIELDS(Order, (string, string, string, string), shape, size, steps, seed);
FIELDS(PlayedMove, (uint64_t, uint64_t), pile, amount);
FIELDS(Progress, (optional<uint64_t>, vector<PlayedMove>, Seating, bool), step, played, seating,
       hints);
FIELDS(Link, (const Game*, string, string, bool, Progress), game, text, moves, hide_answer,
       progress);
FIELDS(LinkOptions, (Options, optional<uint64_t>, bool, string), reading, step, hide_answer, base);
FIELDS(check::Mistake, (string_view, Message), id, rule);
FIELDS(check::Test, (string, string), name, input);
FIELDS(check::CheckOptions, (uint64_t, size_t, string, bool), seed, batch, base, slow_host);
FIELDS(check::Run, (check::Run::End, string, string, double, check::Obstacle), end, output, log,
       seconds, obstacle);
FIELDS(check::Finding,
       (check::Verdict, size_t, double, string, string, check::Run, string, vector<Text>,
        optional<uint64_t>, string, std::map<check::Obstacle, size_t>),
       verdict, tests, slowest, input, expected, run, mistake, rules, step, link, skipped);
FIELDS(halli_galli::Input, (std::array<vector<std::uint8_t>, 2>, uint32_t), decks, steps);
FIELDS(halli_galli::Outcome, (uint32_t, std::array<uint32_t, 2>), steps, decks);
FIELDS(fimber::Input, (vector<uint64_t>), piles);
FIELDS(fimber::Move, (size_t, uint64_t), pile, take);
FIELDS(fimber::Outcome, (uint64_t, optional<fimber::Move>), total, move);
FIELDS(stone_towers::Input, (uint64_t), stones);
FIELDS(stone_towers::Outcome, (optional<uint64_t>), move);

static_assert(is_same_v<decltype(games()), span<const Game* const>>);
static_assert(is_same_v<decltype(fimber::game), const Game>);
static_assert(is_same_v<decltype(fimber::packing), const Packing>);
static_assert(is_same_v<check::MistakeSet, uint32_t>);
static_assert(halli_galli::kMistakes.size() == 11 && fimber::kMistakes.size() == 11);

// A message from each header of the catalogue that is a game's own.
[[maybe_unused]] constexpr std::array kMessages{
    &msg::halli_galli,  &msg::the_deal,       &msg::fimber,           &msg::fimber_move,
    &msg::stone_towers, &msg::towers_move,    &msg::not_flipped,      &msg::sum_for_xor,
    &msg::n_mod_3,      &msg::shape_no_bells, &msg::shape_high_values};

}  // namespace
}  // namespace nimbell
