// Where the command's links lead, unless --base says otherwise.
#pragma once

#include <string>

namespace nimbell::cli {

// NIMBELL_BASE, or else the address in site.txt beside the command, or else ./dev serve's.
std::string site_address();

}  // namespace nimbell::cli
