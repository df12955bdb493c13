// Takes the place of `check` and `mark` in a build without reproc.
#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/problems/choice.hpp"

namespace nimbell::cli {

Exit Check::run() const {
  return refuse({"unavailable", msg::built_without_reproc}, json);
}

Exit Mark::run() const {
  return refuse({"unavailable", msg::built_without_reproc}, json);
}

Result<void> make_tests(const ChosenProblem& /*problem*/, const CheckSettings& /*settings*/) {
  return failure("unavailable", msg::built_without_reproc);
}

}  // namespace nimbell::cli
