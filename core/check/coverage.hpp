// What the tests that a program has passed show of it, and what they do not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/check/assessment.hpp"
#include "core/check/schedule.hpp"

namespace nimbell::check {

class Coverage {
 public:
  Coverage(ProblemExaminer& examiner, std::size_t suite_size)
      : examiner_(examiner), suite_size_(suite_size) {}

  // The test must outlive it.
  void add(const RatedTest& test, double seconds, bool overtime);

  // Whether a right answer has come later than the limit.
  bool overtime() const { return overtime_; }

  // For a program that has failed no test. It has passed only if all of them ran, and in time.
  void conclude(std::size_t not_run, double limit, Assessment& assessment) const;

  std::vector<Text> remarks_on_timeout(const std::string& input) const;

 private:
  struct Passed {
    const RatedTest* test;
    double seconds;
  };

  // The sizes of the test with the most work, and of the longest if that is another.
  Text largest_in_words() const;

  ProblemExaminer& examiner_;
  std::size_t suite_size_;
  std::vector<Passed> passed_;
  bool overtime_ = false;
};

}  // namespace nimbell::check
