#pragma once

#include <memory>

#include "core/check/examiner.hpp"

namespace nimbell::halli_galli {

std::unique_ptr<check::Examiner> make_examiner();

}  // namespace nimbell::halli_galli
