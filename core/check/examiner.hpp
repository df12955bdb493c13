// What checking a program needs to know about a game. Inputs are text in the judge's form.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/playground/report.hpp"

namespace nimbell::check {

// One way to get a game wrong. Several may share an id, as arrays of different sizes do.
struct Mistake {
  std::string_view id;
  const Message& rule;  // that it breaks
};

// A bit for each of a game's mistakes. 0 stands for the right rules.
using MistakeSet = std::uint32_t;

struct Test {
  std::string name;
  std::string input;
};

class Examiner {
 public:
  virtual ~Examiner() = default;

  // The judge's, in seconds.
  virtual double time_limit() const = 0;
  virtual std::span<const Mistake> mistakes() const = 0;

  // What a program with these mistakes prints.
  virtual std::string_view answer(std::string_view input, MistakeSet mistakes) = 0;

  // Within the judge's bounds, small ones first, and the same for the same seed.
  virtual std::vector<Test> suite(std::uint64_t seed) = 0;

  // Inputs that are quick to run and tell the mistakes apart, small ones first.
  virtual std::vector<std::string> probes(std::uint64_t seed) = 0;

  // A similar input whose answer is on a knife's edge, so that a fault is likely to show in it.
  virtual std::string sharpen(std::string_view input) = 0;

  // The first step on which the mistaken game differs, where a game has steps.
  virtual std::optional<std::uint64_t> parting_step(std::string_view /*input*/,
                                                    MistakeSet /*mistakes*/) {
    return std::nullopt;
  }

  // Roughly how many simple operations a textbook solution spends on an input.
  virtual std::uint64_t effort(std::string_view input) { return input.size(); }
};

// Up to this effort an input is small: the slowest host runs a sound program on it in time.
inline constexpr std::uint64_t kSmallEffort = 1'000'000;

std::unique_ptr<Examiner> examiner_for(const Game& game);

struct SuiteFile {
  std::string name;
  std::string contents;
};

// NAME.in and NAME.out for each test.
std::vector<SuiteFile> suite_files(const Game& game, std::uint64_t seed);

// The ids, joined by '+'.
std::string name_of(MistakeSet set, std::span<const Mistake> mistakes);

// For each mistake, the first probe that shows it.
std::vector<Test> separating_tests(Examiner& examiner, std::span<const std::string> probes);

}  // namespace nimbell::check
