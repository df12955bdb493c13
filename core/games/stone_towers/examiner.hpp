#pragma once

#include <memory>

#include "core/check/examiner.hpp"

namespace nimbell::stone_towers {

std::unique_ptr<check::Examiner> make_examiner();

}  // namespace nimbell::stone_towers
