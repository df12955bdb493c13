// A one-word answer hides most faults: a long random game says "do" whatever goes wrong in it.
// So these tests stop a game just where its answer has changed, and any slip before shows.
#include "core/halli_galli/examiner.hpp"

#include <algorithm>
#include <array>

#include "core/halli_galli/generator.hpp"
#include "core/halli_galli/mistakes.hpp"
#include "core/halli_galli/replay.hpp"
#include "core/support/random.hpp"

namespace nimbell::halli_galli {
namespace {

using check::Test;

constexpr Step kLongest = kSteps.judge_limit;
constexpr std::size_t kLargest = kDeckSize.judge_limit;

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
void add_largest(std::vector<Test>& tests, Random& random) {
  const auto deal = [&](Deal shape, std::uint64_t size, Step steps) {
    return generate({shape, size, steps, random.next()});
  };
  for (const Step steps : {Step{70'000}, Step{400'000}, kLongest}) {
    const Input race = deal(CloseRace, kLargest, steps);
    for (const std::string_view answer : kAnswers)
      tests.push_back({"large-close-race", stopped(race, answer)});
  }
  // Smaller decks change the lead often enough to stop within a few steps of the limit.
  for (const std::uint64_t size : {1000U, 3000U}) {
    const Input race = deal(CloseRace, size, kLongest);
    for (const std::string_view answer : {"su", "dosu"})
      tests.push_back({"large-last-steps", stopped(race, answer)});
  }
  for (const std::string_view answer : kAnswers) {
    tests.push_back({"large-long-grounds", stopped(deal(LongGrounds, kLargest, kLongest), answer)});
  }
  for (const Deal shape : {RandomDeal, NoBells, AllBells, LastCard}) {
    tests.push_back({"large-" + std::string(generator.shapes[shape].id),
                     write(deal(shape, kLargest, kLongest))});
  }

  // One bell takes nearly every card, for each player in turn.
  for (const Player ringer : kPlayers) {
    Input input{{std::vector<Card>(kLargest, 1), std::vector<Card>(kLargest, 1)}, 2 * kLargest - 3};
    input.decks[Do][kLargest - 2] = ringer == Do ? 5 : 4;
    tests.push_back({"large-one-pile", write(input)});
  }
}

class HalliGalliExaminer final : public check::Examiner {
 public:
  double time_limit() const override { return 1; }
  std::span<const check::Mistake> mistakes() const override { return kMistakes; }

  std::string_view answer(std::string_view text, check::MistakeSet mistakes) override {
    const Input input = parse_tidy(text, read);
    return mistakes == 0 ? solve(input).answer() : mistaken_answer(input, mistakes);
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
    add_largest(tests, random);
    return tests;
  }

  std::vector<std::string> probes(std::uint64_t seed) override {
    Random random(~seed);
    std::vector<std::string> texts = small_games(random, 1500, 4);
    for (std::string& text : small_games(random, 700, 12)) texts.push_back(std::move(text));
    return texts;
  }

  std::string sharpen(std::string_view text) override {
    return stopped(parse_tidy(text, read), {});
  }

  std::optional<std::uint64_t> parting_step(std::string_view text,
                                            check::MistakeSet mistakes) override {
    return halli_galli::parting_step(parse_tidy(text, read), mistakes);
  }

  std::uint64_t effort(std::string_view text) override {
    return text.size() + std::uint64_t{20} * solve(parse_tidy(text, read)).steps;
  }
};

}  // namespace

std::unique_ptr<check::Examiner> make_examiner() {
  return std::make_unique<HalliGalliExaminer>();
}

}  // namespace nimbell::halli_galli
