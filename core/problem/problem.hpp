// All that the checker knows of a problem. Inputs, answers and outputs are text.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/messages/text.hpp"
#include "core/problem/mistakes.hpp"
#include "core/trace/comparison.hpp"

namespace nimbell::check {

// The judge's.
struct Limits {
  double seconds;
  unsigned megabytes;
  bool stretches_time = true;  // for slower languages, and their memory with it
  bool is_stated = true;       // and not assumed, for a problem that gives no time limit
};

struct Test {
  std::string name;
  std::string input;
};

// Of a check's tests, which anyone can download.
inline constexpr std::uint64_t kPublicSeed = 1;

// The name of the few tests that are still run when a program is too slow for them all.
inline constexpr std::string_view kDecisive = "decisive";

// The name of large tests that only make sure of what others show. A pass does not need them.
inline constexpr std::string_view kSpare = "spare";

// Up to this effort an input is small: the slowest host runs a sound program on it in time.
inline constexpr std::uint64_t kSmallEffort = 1'000'000;

// Each call gives one more input, and nothing once there are no more.
using Candidates = std::function<std::optional<std::string>()>;

// Finds a problem's state among the variables of a recorded program.
class StateModel {
 public:
  virtual ~StateModel() = default;

  // A few small inputs on which the state is easy to tell from other variables.
  virtual std::vector<std::string> telling_inputs() = 0;

  // From a run on one of those, right or wrong. Null if the state is not found. The model must
  // outlive what it gives.
  virtual trace::Comparer recognise(const trace::Trace& telling) = 0;
};

// Only the four pure virtual functions must be written. Every input that they are given is a valid
// one.
class Problem {
 public:
  virtual ~Problem() = default;

  virtual Limits limits() const = 0;

  // At least one. Small ones come first, and one seed always gives the same.
  virtual std::vector<Test> tests(std::uint64_t seed) = 0;

  // The same, made only once for as long as the seed stays.
  const std::vector<Test>& kept_tests(std::uint64_t seed) {
    if (std::exchange(kept_seed_, seed) != seed) kept_tests_ = tests(seed);
    return kept_tests_;
  }

  // A right output, with no white space at its end.
  virtual std::string answer(std::string_view input) = 0;

  // Valid inputs that are smaller than this one, those that cut the most first.
  virtual Candidates smaller_than(const std::string& input) = 0;

  // By default an output must equal the answer, apart from white space at the ends of its lines.
  virtual bool accepts(std::string_view input, std::string_view answer, std::string_view output);

  // Roughly how many simple operations a textbook solution spends on an input.
  virtual std::uint64_t effort(std::string_view input) { return input.size(); }

  // A plain solution, by whose speed a machine's is measured, in the language of a file ending.
  virtual std::string_view textbook(std::string_view /*ending*/) const { return {}; }

  // An address that opens an input in the page at `base`.
  virtual std::string link_to(std::string_view /*base*/, std::string_view /*input*/,
                              std::optional<std::uint64_t> /*step*/) {
    return {};
  }

  // "N = 3,000 and M = 70,000"
  virtual Text size_in_words(std::string_view input);

  // A likely reason for a late run, on an input which a textbook solution answers at once.
  virtual std::optional<Text> why_late(std::string_view /*input*/) { return std::nullopt; }

  // Why the answer is right, in a sentence or two. Empty if the problem cannot say.
  virtual Text reason(std::string_view /*input*/) { return {}; }

  // What a wrong output has before something that could be an answer, as a prompt is.
  virtual std::string_view extra_in(std::string_view output, std::string_view answer);

  // On the form of a wrong output that is not empty.
  virtual std::vector<Text> remarks_on(std::string_view /*input*/, std::string_view /*output*/) {
    return {};
  }

  // The smallest valid inputs in order, if an input is one number.
  virtual std::vector<std::string> first_sizes(std::size_t /*count*/) { return {}; }

  // What must be said beside any verdict on its tests.
  virtual std::vector<Text> caveats() const { return {}; }

  virtual KnownMistakes* known_mistakes() { return nullptr; }
  virtual StateModel* state_model() { return nullptr; }

 private:
  std::optional<std::uint64_t> kept_seed_;
  std::vector<Test> kept_tests_;
};

// Without the white space at its end, which a judge ignores.
std::string_view trimmed(std::string_view output);

// Empty unless the output ends with the word, as a whole word.
std::string_view before_last_word(std::string_view output, std::string_view word);

struct File {
  std::string path;
  std::string contents;
};

// NAME.in and NAME.out for each test.
std::vector<File> test_files(Problem& problem, std::uint64_t seed);

}  // namespace nimbell::check
