#include "core/games/halli_galli/recorded/layout.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/games/halli_galli/recorded/following.hpp"

namespace nimbell::halli_galli::recorded {
namespace {

// Some pair of numbers will mark a part of an array for a step or two by chance.
constexpr Step kFewestStepsInParts = 3;

// By then each ground has two cards.
constexpr Step kQuietSteps = 5;

// The deals that a program may have made of the input, besides the right one.
std::vector<Input> misdeals_of(const Input& input) {
  const auto& [one, other] = input.decks;
  const std::vector<Card> one_turned(one.rbegin(), one.rend());
  const std::vector<Card> other_turned(other.rbegin(), other.rend());
  std::vector<Input> misdeals;
  for (const auto& [of_do, of_su] : {std::pair{&one_turned, &other_turned},
                                     {&one_turned, &other},
                                     {&one, &other_turned},
                                     {&other, &one},
                                     {&one, &one},
                                     {&other, &other}})
    misdeals.push_back({{*of_do, *of_su}, input.steps});
  return misdeals;
}

struct Story {
  std::vector<Turn> course;
  std::optional<FoundDecks> decks;
  Following following{};
};

Story story_of(const trace::Recording& recording, const Input& deal) {
  Story story{course_of(deal, deal.steps), {}};
  story.decks = find_decks(recording, story.course);
  if (story.decks) story.following = follow(story.decks->snapshots, story.course, false);
  return story;
}

// A first card from the wrong end may be the right one of a wrong deal. Only a bell tells the two
// apart.
Story likeliest_story(const trace::Recording& recording, const Input& input) {
  Story best = story_of(recording, input);
  if (best.following.steps() > 1) return best;
  for (const Input& deal : misdeals_of(input)) {
    Story story = story_of(recording, deal);
    const Step steps = story.following.steps();
    if (steps > best.following.steps() && steps >= kFewestStepsInParts &&
        story.following.slip != Slip::OnTop)
      best = std::move(story);
  }
  return best;
}

// A ground is looked at as the other player plays, since that leaves it alone.
std::optional<DeckView> find_ground(const trace::Recording& recording, const Story& story,
                                    const FoundDecks& decks, Player player) {
  const Step telling = player == Do ? kQuietSteps - 1 : kQuietSteps;
  if (story.following.steps() < telling) return std::nullopt;
  const auto time_of = [&](Step step) {
    return decks.snapshots[story.following.plays[step]].trace_step;
  };
  trace::Playback playback(recording);
  playback.seek(time_of(telling));
  const Deck& ground = story.course[telling].grounds[player];
  if (ground.size() != 2 || ground[0] == ground[1]) return std::nullopt;
  std::vector<DeckView> views;
  for (const trace::VariableId list : playback.variables())
    views.insert(views.end(), {{list, true}, {list, false}});
  std::ranges::copy(partial_views_of(ground, playback), std::back_inserter(views));
  std::erase_if(views, [&](const DeckView& view) {
    return view.list == decks.views[Do].list || view.list == decks.views[Su].list;
  });

  // Those that keep to the rules the longest remain.
  for (Step step = player == Do ? 2 : 1; step <= story.following.steps(); step += 2) {
    playback.seek(time_of(step));
    std::vector<DeckView> right = views;
    std::erase_if(right, [&](const DeckView& view) {
      return view.read(playback, kLargestDeal) != story.course[step].grounds[player];
    });
    if (right.empty() && step > telling) break;
    views = std::move(right);
  }
  // Many a counter keeps pace with a ground until the bell clears that.
  const auto is_cleared = [&](const DeckView& view) {
    playback.seek(time_of(telling));
    while (view.read(playback, kLargestDeal) != Deck() && playback.advance()) {
    }
    return view.read(playback, kLargestDeal) == Deck();
  };
  std::ranges::stable_sort(views, {}, [](const DeckView& view) { return view.variables().size(); });
  const auto found = std::ranges::find_if(
      views, [&](const DeckView& view) { return !view.is_part() || is_cleared(view); });
  return found == views.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

bool is_telling(const Input& input) {
  const auto& [one, other] = input.decks;
  const std::vector<Turn> course = course_of(input, input.steps);
  const auto rings = [&](Player player) {
    return std::ranges::count(course, player, &Turn::ringer) > 0;
  };
  const auto is_quiet = [](const Turn& turn) { return !turn.ringer; };
  const auto differ = [](std::initializer_list<Card> cards) {
    return std::set(cards).size() == cards.size();
  };
  return course.size() > input.steps && rings(Do) && rings(Su) &&
         std::all_of(course.begin(), course.begin() + kQuietSteps + 1, is_quiet) &&
         differ({one[0], one[1], one.back()}) && differ({other[0], other[1], other.back()}) &&
         differ({one[0], other[0], one.back(), other.back()});
}

std::optional<Layout> find_layout(const trace::Recording& recording, const Input& input) {
  const Story story = likeliest_story(recording, input);
  if (!story.decks) return std::nullopt;
  const FoundDecks& decks = *story.decks;
  const Slip slip = story.following.slip;
  const bool is_in_parts = std::ranges::any_of(decks.views, &DeckView::is_part);
  const Step fewest_in_whole = slip == Slip::WrongEnd || slip == Slip::WrongPlayer ? 0 : 1;
  const Step fewest = is_in_parts ? kFewestStepsInParts : fewest_in_whole;
  if (story.following.steps() < fewest) return std::nullopt;
  Layout layout{recording.variables, decks.views};
  for (const Player player : kPlayers)
    layout.grounds[player] = find_ground(recording, story, decks, player);
  // That is a name for whichever ground is not being played on.
  if (layout.grounds[Do] == layout.grounds[Su]) layout.grounds = {};
  return layout;
}

}  // namespace nimbell::halli_galli::recorded
