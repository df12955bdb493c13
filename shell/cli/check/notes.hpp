// What the helpers tell the command from inside a build or a run. A note is a line of the log:
//
//   nimbell-note KIND LINE NAME
//
// KIND is "uncaught", or that of a SourceFix as the page spells it. LINE is 0 where there is none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/check/host.hpp"

namespace nimbell::cli {

struct Notes {
  std::vector<check::SourceFix> fixes;
  bool has_uncaught = false;  // exception
};

// Takes them out of the log.
Notes take_notes(std::string& log);

// The names that a C++ compiler has found both in a source and in the library.
std::vector<check::SourceFix> ambiguous_names(std::string_view log);

}  // namespace nimbell::cli
