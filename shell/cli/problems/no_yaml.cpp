// Takes the place of yaml.cpp in a build without libyaml.
#include "core/messages/catalogue/command.hpp"
#include "shell/cli/console.hpp"
#include "shell/cli/problems/yaml.hpp"

namespace nimbell::cli {

std::expected<check::Settings, std::string> read_yaml(const std::string& /*text*/) {
  return std::unexpected(say({msg::built_without, Text::literal("libyaml")}));
}

std::optional<std::vector<std::string>> code_cells_in(const std::string& /*notebook*/) {
  return std::nullopt;
}

}  // namespace nimbell::cli
