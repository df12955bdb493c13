// One run of a program on an input of the user's own.
#pragma once

#include <string>
#include <vector>

#include "core/check/finding.hpp"
#include "core/link/link.hpp"

namespace nimbell::check {

class Trial {
 public:
  // The link must be a decoded one, whose input is valid and in the judge's form.
  explicit Trial(const Link& link);

  const std::string& input() const { return link_.text; }
  const std::string& expected() const { return expected_; }
  double time_limit() const { return time_limit_; }

  // Some of a finding's fields, with the input cut short and the output whole. `slow_host` is as in
  // CheckOptions.
  Json judge(Run run, bool slow_host, Language language) const;

 private:
  Link link_;
  std::string expected_;
  double time_limit_ = 0;
};

}  // namespace nimbell::check
