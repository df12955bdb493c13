// Takes the place of check.cpp in a build without reproc.
#include "core/text/catalogue/checking.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

Exit Check::run() const {
  return refuse({"unavailable", msg::built_without_reproc}, json);
}

}  // namespace nimbell::cli
