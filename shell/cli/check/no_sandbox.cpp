// Takes the place of the sandbox on a system without Landlock's interface.
#include <cerrno>

#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/check/sandbox.hpp"

namespace nimbell::cli {

std::optional<Text> why_no_sandbox() {
  return msg::sandbox_needs_linux;
}

bool confine(const Paths& /*readable*/, const std::filesystem::path& /*writable*/) {
  errno = ENOSYS;
  return false;
}

}  // namespace nimbell::cli
