#pragma once

#include <memory>

#include "core/check/examiner.hpp"

namespace nimbell::fimber {

std::unique_ptr<check::Examiner> make_examiner();

}  // namespace nimbell::fimber
