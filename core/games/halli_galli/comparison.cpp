// A recorded program beside the rules.
#include <algorithm>
#include <memory>
#include <utility>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/problem.hpp"
#include "core/games/halli_galli/recorded/wording.hpp"
#include "core/games/halli_galli/solver.hpp"
#include "core/messages/catalogue/recording.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {

trace::Comparison DealProblem::compare(const trace::RecordedRun& recorded_run,
                                       const trace::Recording& recording) {
  Input input = parse_tidy(recorded_run.input, read);
  if (input.deck_size() > recorded::kLargestDeal) return {.remark = msg::recorded::unrecognised};
  std::vector<recorded::Turn> course = recorded::course_of(input, recording.trace_steps.size());
  std::optional<recorded::FoundDecks> decks = recorded::find_decks(recording, course);
  const bool is_right = recorded_run.output == answer_of(game(), solve(input).winner());
  // A list of the rows as they were read may pass for the deck that was never dealt.
  const bool is_played = decks && recorded::follow(decks->snapshots, course, false).steps() > 1;
  if (auto copy = is_right || is_played
                      ? std::nullopt
                      : recorded::find_copied_deal(recorded_run, recording, input)) {
    const recorded::RecordedGame played{recorded_run, recording, input, course,
                                        std::move(copy->decks)};
    return {.difference = difference_for_copy(played, copy->player)};
  }
  if (!decks) return {.remark = msg::recorded::unrecognised};
  const auto played = std::make_shared<const recorded::RecordedGame>(recorded::RecordedGame{
      recorded_run, recording, std::move(input), std::move(course), std::move(*decks)});

  trace::Comparison comparison;
  const std::vector<recorded::DeckSnapshot>& snapshots = played->decks.snapshots;
  for (std::size_t i = 0; i < snapshots.size(); ++i) {
    // A step is shown where it has settled, just before the next card.
    const bool has_settled =
        i + 1 == snapshots.size() || snapshots[i + 1].has_fewer_than(snapshots[i]);
    (has_settled ? comparison.steps : comparison.midway).push_back(snapshots[i].trace_step);
  }
  comparison.picture_at = [played](trace::TraceIndex trace_step) {
    return picture_at(*played, trace_step);
  };
  if (is_right) return comparison;

  const recorded::FirstSlip first = first_slip_in(*played);
  if (first.slip == recorded::Slip::Unreadable) {
    comparison.remark = msg::recorded::unrecognised;
  } else if (first.slip == recorded::Slip::None) {
    comparison.remark = msg::recorded::right_so_far;
  } else {
    comparison.difference = difference_for(*played, first);
  }
  return comparison;
}

// Each game is close at its end, so that a slip on the way changes its answer.
std::vector<std::string> DealProblem::telling_inputs() {
  constexpr std::size_t kCount = 400;
  constexpr std::size_t kOfEachSize = 100;
  constexpr Step kFewestSteps = 4;
  Random random(1);
  std::vector<std::string> inputs;
  while (inputs.size() < kCount) {
    const std::size_t size = 3 + inputs.size() / kOfEachSize;
    Input input{.decks = {}, .steps = static_cast<Step>(random.between(kFewestSteps, 4 * size))};
    for (std::vector<Card>& deck : input.decks) {
      while (deck.size() < size) deck.push_back(static_cast<Card>(random.between(1, kBellNumber)));
    }
    const Outcome outcome = solve_plainly(input);
    const auto [fewer, more] = std::ranges::minmax(outcome.decks);
    const bool is_close = more - fewer <= 1 || (outcome.ran_out() && random.below(2) == 0);
    if (recorded::is_telling(input) && is_close && outcome.steps >= kFewestSteps)
      inputs.push_back(write(input));
  }
  return inputs;
}

}  // namespace nimbell::halli_galli
