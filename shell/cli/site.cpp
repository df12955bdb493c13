#include "shell/cli/site.hpp"

#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <system_error>

#include "core/input/source.hpp"
#include "core/link/link.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {

std::string site_address() {
  if (const char* set = std::getenv("NIMBELL_BASE"); set != nullptr && *set != '\0') return set;

  std::error_code not_linux;
  const auto command = std::filesystem::read_symlink("/proc/self/exe", not_linux);
  const std::string bytes =
      not_linux ? "" : read_input(command.parent_path() / "site.txt").value_or("");
  std::string address;
  if (const auto source = Source::decode(bytes))
    std::istringstream(std::string(source->text())) >> address;
  return address.empty() ? std::string(kLocalPage) : address;
}

}  // namespace nimbell::cli
