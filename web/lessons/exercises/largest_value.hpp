// The exercise in which Fimber's table grows to the judge's limit, and its largest value hardly
// does.
#pragma once

#include "web/lessons/question.hpp"

namespace nimbell::learn {

Question watch_largest_value();

}  // namespace nimbell::learn
