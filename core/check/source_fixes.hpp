// Words for what a host has let pass in a source.
#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "core/check/host.hpp"

namespace nimbell::check {

class SourceFixes {
 public:
  // The language is an id of kSourceLanguages.
  void note(const SourceFix& fix, std::string_view language);

  // What the student must change, since the judge would refuse it. It is in the order of the lines.
  std::vector<Text> before_submit() const;

  // What was changed only for this host's sake.
  std::vector<Text> caveats() const;

 private:
  std::set<SourceFix> fixes_;
  std::string_view judges_version_;
};

}  // namespace nimbell::check
