// The command's reader of YAML, for core/problem/package.
#pragma once

#include "core/problem/package/package.hpp"

namespace nimbell::cli {

std::expected<check::Settings, std::string> read_yaml(const std::string& text);

}  // namespace nimbell::cli
