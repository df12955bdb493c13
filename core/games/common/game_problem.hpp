// A game as the checker sees it. Each family of games adds parse(), tests(), probes() and its model
// of the state.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/playground/variant.hpp"
#include "core/problem/problem.hpp"
#include "core/support/embedded.hpp"

namespace nimbell {

class GameInput : public check::ParsedInput {
 public:
  // A similar input whose answer is on a knife's edge, so that a fault is likely to show in it.
  virtual std::string sharpened() const = 0;

  // Shrinking knows only an input's layout, and may come upon one that the game rules out.
  virtual bool judge_may_send() const { return true; }
};

class GameProblem : public check::Problem, public check::KnownMistakes, public check::StateModel {
 public:
  explicit GameProblem(Variant variant) : variant_(std::move(variant)) {}

  const Game& game() const { return variant_.game(); }

  // The text must be a valid input in the judge's form.
  virtual std::unique_ptr<GameInput> parse(std::string_view text) = 0;

  // For each mistake, the first probe that shows it.
  std::vector<check::Test> separating_tests(std::uint64_t seed);

  check::Limits limits() const final;
  std::string answer(std::string_view input) final;
  check::Candidates smaller_than(const std::string& input) final;
  std::uint64_t effort(std::string_view input) final { return parse(input)->effort(); }
  std::string_view textbook(std::string_view ending) const final;
  std::string link_to(std::string_view base, std::string_view input,
                      std::optional<std::uint64_t> step) final;
  Text size_in_words(std::string_view input) final;
  std::optional<Text> why_late(std::string_view input) final;
  Text reason(std::string_view input) final;
  std::string_view extra_in(std::string_view output, std::string_view answer) final;
  std::vector<Text> remarks_on(std::string_view input, std::string_view output) final;
  std::vector<Text> caveats() const final;
  check::KnownMistakes* known_mistakes() final { return mistakes().empty() ? nullptr : this; }
  check::StateModel* state_model() final { return this; }

  std::span<const check::Mistake> mistakes() const final { return game().mistakes; }
  std::unique_ptr<check::ParsedInput> parsed(std::string_view input) final { return parse(input); }

 private:
  InstancePtr instance_of(std::string_view input) const;

  Variant variant_;
};

// For a game whose input is one number. It adds answer_to() and effort_of(), and its model.
class OneNumberProblem : public GameProblem {
 public:
  using GameProblem::GameProblem;

  virtual std::string_view answer_to(std::uint64_t number, check::MistakeSet mistakes) = 0;
  virtual std::uint64_t effort_of(std::uint64_t number) = 0;

  std::unique_ptr<GameInput> parse(std::string_view text) final;
  std::vector<check::Test> tests(std::uint64_t seed) final;
  std::vector<std::string> probes(std::uint64_t seed) final;
  std::vector<std::string> first_sizes(std::size_t count) final;
};

// What a folder of core/games/ gives to the list: the games of one engine.
struct Family {
  std::span<const Game* const> games;

  // This is no part of a game's record, so that the page's first load links no checker.
  std::unique_ptr<GameProblem> (*problem_for)(const Variant&);
};

// The files of each folder's textbooks/, named after their games' ids. They are as a careful
// student would write them, and not tuned: making one faster lowers everybody's time limit.
std::span<const EmbeddedFile> textbook_files();

}  // namespace nimbell
