// How far a search may go. It is counted in work, so that a busy machine gets as far as an idle
// one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/check/context.hpp"

namespace nimbell::check {

// A search ends when any of these is used up.
struct Allowance {
  std::size_t runs;
  std::uint64_t effort;  // of the inputs, times the language's slowness
  std::size_t timeouts = 3;

  // An input's effort says nothing of a program that fills a whole table on every run. So the clock
  // is a last resort, for runs that take seconds each. Shorter ones never count towards this.
  double seconds_of_long_runs = 30;
};

// Spend on a round's runs in their order, and ignore those that come after it is spent. The result
// then does not depend on how many inputs the host runs at once.
class Budget {
 public:
  // The job must have its counterexample, whose run shows how long the next may take.
  Budget(const Context& job, const Allowance& allowance);

  void spend(const std::string& input, const Run& run);
  bool is_spent() const;

 private:
  void spend_time(double seconds);

  const Context& job_;
  Allowance allowance_;
  Allowance spent_{.runs = 0, .effort = 0, .timeouts = 0, .seconds_of_long_runs = 0};
  double latest_long_run_ = 0;  // in seconds; 0 if the latest run was short
};

}  // namespace nimbell::check
