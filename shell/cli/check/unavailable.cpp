// Takes the place of `check` and `mark` in a build without reproc.
#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

Exit Check::run() const {
  return refuse({"unavailable", msg::built_without_reproc}, json);
}

Exit Mark::run() const {
  return refuse({"unavailable", msg::built_without_reproc}, json);
}

}  // namespace nimbell::cli
