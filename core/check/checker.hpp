// Checks a program: runs the suite, shrinks the first failure, and names its mistake.
//
// The checker runs nothing and has no clock. A host asks for inputs, runs them in any way it
// likes, and hands the runs back:
//
//   while (!checker.requests().empty()) checker.take(run_all(checker.requests()));
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/diagnosis.hpp"
#include "core/check/finding.hpp"
#include "core/games/common/smaller_inputs.hpp"
#include "core/link/link.hpp"

namespace nimbell::check {

struct CheckOptions {
  std::uint64_t seed = 1;
  std::size_t batch = 2;  // how many inputs the host runs at once
  std::string base{kLocalPage};
  bool slow_host = false;  // running out of time on a large input is then no fault
};

class Examination;

class Checker {
 public:
  enum class Phase : std::uint8_t { Testing, Shrinking, Diagnosing, Done };

  Checker(const Game& game, CheckOptions options);
  Checker(Checker&& other) noexcept;
  ~Checker();

  // Empty once the finding is complete.
  std::span<const std::string> requests() const;

  // A run for each request, in order. After stop_shrinking() there may be none.
  void take(std::span<const Run> runs);

  // The host's time for shrinking is up: the next take() moves on with what it has.
  void stop_shrinking();

  Phase phase() const;
  Text progress() const;
  std::size_t tests_behind() const;
  std::size_t suite_size() const;
  double time_limit() const;
  const Finding& finding() const;

 private:
  std::unique_ptr<Examination> examination_;
};

}  // namespace nimbell::check
