// A one-word answer hides most faults: a long random game says "do" whatever goes wrong in it.
// So these tests stop a game just where its answer has changed, and any slip before shows.
#include <algorithm>
#include <array>

#include "core/halli_galli/engine.hpp"
#include "core/halli_galli/generator.hpp"
#include "core/halli_galli/mistakes.hpp"
#include "core/halli_galli/replay.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {
namespace {

using check::Test;

// The last step up to `latest` on which the answer has just become `wanted`, or any answer.
std::optional<Step> turning_point(const Replay& replay, Step latest, std::string_view wanted = {}) {
  const auto answer_at = [&](Step step) { return replay.cursor_at(step).outcome().answer(); };
  for (Step step = std::min(latest, replay.last_step()); step > 0; --step) {
    const std::string_view answer = answer_at(step);
    if ((wanted.empty() || answer == wanted) && answer != answer_at(step - 1)) return step;
  }
  return std::nullopt;
}

// The deal stopped on a turning point, or played out where it has none.
std::string stopped(Input input, std::string_view wanted) {
  input.steps = turning_point(Replay(input), input.steps, wanted).value_or(input.steps);
  return write(input);
}

// Few cards, and many of them ringers: most rules come into play within a few steps.
std::vector<std::string> small_games(Random& random, std::size_t count, std::uint64_t most_cards) {
  std::vector<std::pair<Input, std::string>> games;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t size = 1 + std::max(random.below(most_cards), random.below(most_cards));
    Input input = generate({RandomDeal, size, random.between(1, 6 * size), random.next()});
    // One in four is left to run, which is how decks run out.
    std::string text = i % 4 == 3 ? write(input) : stopped(input, kAnswers.at(i % 4));
    games.emplace_back(std::move(input), std::move(text));
  }
  std::ranges::stable_sort(games, {}, [](const auto& game) {
    return std::pair(game.first.deck_size(), game.first.steps);
  });
  std::vector<std::string> texts;
  texts.reserve(count);
  for (auto& game : games) texts.push_back(std::move(game.second));
  return texts;
}

void add_medium(std::vector<Test>& tests, Random& random) {
  for (const std::uint64_t size : {15U, 60U, 300U, 2000U}) {
    for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
      const std::string name = "medium-" + std::string(generator.shapes[shape].id);
      const auto deal = [&](std::uint64_t steps) {
        return generate({shape, size, steps, random.next()});
      };
      tests.push_back({name, write(deal(20 * size))});
      if (shape == AllBells || shape == LastCard) continue;
      for (const std::string_view answer : kAnswers)
        tests.push_back({name, stopped(deal(random.between(size, 20 * size)), answer)});
    }
  }
}

// Where array bounds, overflow and slow code show.
void add_largest(std::vector<Test>& tests, Random& random, const Bounds& bounds) {
  const auto longest = static_cast<Step>(bounds.steps);
  const auto largest = static_cast<Step>(bounds.items);
  const auto deal = [&](Deal shape, std::uint64_t size, Step steps) {
    return generate({shape, size, steps, random.next()});
  };
  for (const Step steps : {Step{70'000}, Step{400'000}, longest}) {
    const Input race = deal(CloseRace, largest, steps);
    for (const std::string_view answer : kAnswers)
      tests.push_back({"large-close-race", stopped(race, answer)});
  }
  // Smaller decks change the lead often enough to stop within a few steps of the limit.
  for (const std::uint64_t size : {1000U, 3000U}) {
    const Input race = deal(CloseRace, size, longest);
    for (const std::string_view answer : {"su", "dosu"})
      tests.push_back({"large-last-steps", stopped(race, answer)});
  }
  for (const std::string_view answer : kAnswers) {
    tests.push_back({"large-long-grounds", stopped(deal(LongGrounds, largest, longest), answer)});
  }
  for (const Deal shape : {RandomDeal, NoBells, AllBells, LastCard}) {
    tests.push_back(
        {"large-" + std::string(generator.shapes[shape].id), write(deal(shape, largest, longest))});
  }

  // One bell takes nearly every card, for each player in turn.
  for (const Player ringer : kPlayers) {
    Input input{{std::vector<Card>(largest, 1), std::vector<Card>(largest, 1)}, 2 * largest - 3};
    input.decks[Do][largest - 2] = ringer == Do ? 5 : 4;
    tests.push_back({"large-one-pile", write(input)});
  }
}

class DealCase final : public check::Case {
 public:
  DealCase(const Problem& problem, std::string_view text)
      : problem_(problem), input_(parse_tidy(text, read)), bytes_(text.size()) {}

  std::string_view answer(check::MistakeSet mistakes) const override {
    const Outcome outcome =
        mistakes == check::kNoMistakes ? solve(input_) : mistaken_outcome(input_, mistakes);
    return answer_of(problem_, outcome.winner());
  }

  std::uint64_t effort() const override { return bytes_ + std::uint64_t{20} * solve(input_).steps; }
  std::string sharpened() const override { return stopped(input_, {}); }

  std::optional<std::uint64_t> parting_step(check::MistakeSet mistakes) const override {
    return halli_galli::parting_step(input_, mistakes);
  }

 private:
  const Problem& problem_;
  Input input_;
  std::size_t bytes_;
};

class DealExaminer final : public check::ProblemExaminer {
 public:
  using ProblemExaminer::ProblemExaminer;

  std::unique_ptr<check::Case> parse(std::string_view text) override {
    return std::make_unique<DealCase>(problem(), text);
  }

  std::vector<Test> suite(std::uint64_t seed) override {
    std::vector<Test> tests;
    for (const char* edge : {"1 1\n1 1\n", "1 2500000\n5 5\n", "2 1\n1 1\n5 1\n", "2 2\n1 1\n2 3\n",
                             "2 2\n1 1\n1 5\n", "2 2500000\n4 1\n1 1\n"}) {
      tests.push_back({"edge", edge});
    }
    for (Test& test : separating_tests(*this, probes(seed))) tests.push_back(std::move(test));

    Random random(seed);
    for (std::string& text : small_games(random, 100, 9))
      tests.push_back({"small", std::move(text)});
    add_medium(tests, random);
    add_largest(tests, random, problem().bounds);
    return tests;
  }

  std::vector<std::string> probes(std::uint64_t seed) override {
    Random random(~seed);
    std::vector<std::string> texts = small_games(random, 1500, 4);
    for (std::string& text : small_games(random, 700, 12)) texts.push_back(std::move(text));
    return texts;
  }
};

}  // namespace

std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem) {
  return std::make_unique<DealExaminer>(problem);
}

}  // namespace nimbell::halli_galli
