// The user's own headers, which are all that a compiler may read of the folder that holds a source.
#pragma once

#include <filesystem>
#include <string_view>

#include "shell/cli/check/sandbox.hpp"

namespace nimbell::cli {

// Those in or below `folder` whose names the source puts in quotes, and those that they name.
Paths headers_named_in(std::string_view source, const std::filesystem::path& folder);

}  // namespace nimbell::cli
