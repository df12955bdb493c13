// What an engine supplies for checking programs. It parses an input once, and is then asked about
// it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/examiner.hpp"
#include "core/games/common/mistake_table.hpp"
#include "core/playground/game.hpp"

namespace nimbell::check {

// The name of the few tests of a suite that are still run when a program is too slow for them all.
inline constexpr std::string_view kDecisive = "decisive";

// One input, parsed. The questions are those of Examiner, and it must not outlive its own.
class Case {
 public:
  virtual ~Case() = default;

  virtual std::string_view answer(MistakeSet mistakes) const = 0;
  virtual std::uint64_t effort() const = 0;
  virtual std::string sharpened() const = 0;

  // Shrinking knows only an input's layout, and may come upon one that the problem rules out.
  virtual bool judge_may_send() const { return true; }

  virtual std::optional<std::uint64_t> parting_step(MistakeSet /*mistakes*/) const {
    return std::nullopt;
  }
};

// An engine's examiner adds parse(), suite() and probes().
class ProblemExaminer : public Examiner {
 public:
  explicit ProblemExaminer(const Problem& problem) : problem_(problem) {}

  const Problem& problem() const { return problem_; }

  // The text must be a valid input in the judge's form.
  virtual std::unique_ptr<Case> parse(std::string_view text) = 0;

  double time_limit() const final { return problem_.seconds; }
  std::span<const Mistake> mistakes() const final { return problem_.mistakes; }

  // For one question about a text. Whoever has more should parse() it.
  std::string_view answer(std::string_view text, MistakeSet mistakes) final;
  std::string sharpen(std::string_view text) final;
  std::optional<std::uint64_t> parting_step(std::string_view text, MistakeSet mistakes) final;
  std::uint64_t effort(std::string_view text) final;

 private:
  const Problem& problem_;
};

// core/games/examiners.cpp
std::unique_ptr<ProblemExaminer> examiner_of(const Problem& problem);

// There too. An id that no problem knows is its own title.
Text title_of_mistake(std::string_view id);

// Also for an examiner of a library user's own, which only takes text.
std::unique_ptr<Case> parse_case(Examiner& examiner, std::string_view text);

// NAME.in and NAME.out for each test.
std::vector<SuiteFile> files_of_suite(const Problem& problem, std::uint64_t seed);

}  // namespace nimbell::check
