// Every released header, at its path, and the types of the released fields.
#include <nimbell/nimbell.hpp>
#include <type_traits>

#include "core/check/checker.hpp"
#include "core/check/diagnosis.hpp"
#include "core/check/examiner.hpp"
#include "core/check/finding.hpp"
#include "core/check/trial.hpp"
#include "core/games.hpp"
#include "core/games/common/signature.hpp"
#include "core/games/common/smaller_inputs.hpp"
#include "core/games/halli_galli/bells.hpp"
#include "core/games/halli_galli/examiner.hpp"
#include "core/games/halli_galli/generator.hpp"
#include "core/games/halli_galli/input.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/games/halli_galli/packing.hpp"
#include "core/games/halli_galli/replay.hpp"
#include "core/games/halli_galli/report.hpp"
#include "core/games/halli_galli/rules.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/games/halli_galli/trace.hpp"
#include "core/games/heaps/examiner.hpp"
#include "core/games/heaps/fibonacci_table.hpp"
#include "core/games/heaps/generator.hpp"
#include "core/games/heaps/input.hpp"
#include "core/games/heaps/mistakes.hpp"
#include "core/games/heaps/moves.hpp"
#include "core/games/heaps/packing.hpp"
#include "core/games/heaps/periodic_table.hpp"
#include "core/games/heaps/position.hpp"
#include "core/games/heaps/report.hpp"
#include "core/games/heaps/rules.hpp"
#include "core/games/heaps/solver.hpp"
#include "core/games/heaps/values.hpp"
#include "core/games/stone_towers/examiner.hpp"
#include "core/games/stone_towers/generator.hpp"
#include "core/games/stone_towers/input.hpp"
#include "core/games/stone_towers/packing.hpp"
#include "core/games/stone_towers/position.hpp"
#include "core/games/stone_towers/report.hpp"
#include "core/games/stone_towers/rules.hpp"
#include "core/games/stone_towers/solver.hpp"
#include "core/input/encoding.hpp"
#include "core/input/headings.hpp"
#include "core/input/reader.hpp"
#include "core/input/scanner.hpp"
#include "core/input/source.hpp"
#include "core/link/link.hpp"
#include "core/link/packing.hpp"
#include "core/messages/agreement.hpp"
#include "core/messages/catalogue/check_panel.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/command.hpp"
#include "core/messages/catalogue/fimber.hpp"
#include "core/messages/catalogue/frame.hpp"
#include "core/messages/catalogue/generating.hpp"
#include "core/messages/catalogue/halli_galli.hpp"
#include "core/messages/catalogue/links.hpp"
#include "core/messages/catalogue/mistakes.hpp"
#include "core/messages/catalogue/piles.hpp"
#include "core/messages/catalogue/play.hpp"
#include "core/messages/catalogue/reading.hpp"
#include "core/messages/catalogue/replay.hpp"
#include "core/messages/catalogue/stage.hpp"
#include "core/messages/catalogue/stone_towers.hpp"
#include "core/messages/catalogue/towers.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/messages/json.hpp"
#include "core/messages/message.hpp"
#include "core/messages/text.hpp"
#include "core/playground/generator.hpp"
#include "core/playground/match.hpp"
#include "core/playground/report.hpp"
#include "core/support/bit_stream.hpp"
#include "core/support/bits.hpp"
#include "core/support/characters.hpp"
#include "core/support/extent.hpp"
#include "core/support/random.hpp"
#include "core/support/simd.hpp"
#include "core/support/utf8.hpp"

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
