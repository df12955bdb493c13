// The command's reader of YAML.
#pragma once

#include "core/problem/package/package.hpp"

namespace nimbell::cli {

std::expected<check::Settings, std::string> read_yaml(const std::string& text);

// A notebook is JSON, which is YAML too. Nothing if it is no notebook.
std::optional<std::vector<std::string>> code_cells_in(const std::string& notebook);

}  // namespace nimbell::cli
