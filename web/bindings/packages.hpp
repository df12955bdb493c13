// A problem that is a folder, in the checker's module.
#pragma once

#include <memory>

#include "core/check/jury/jury.hpp"

namespace nimbell::check {

// It outlasts the jobs that it is given to, and keeps their tests.
struct OpenPackage {
  std::shared_ptr<Jury> jury;  // null if it could not be read
  Text error;
};

// After the records that it shares with the jobs.
void declare_packages();

}  // namespace nimbell::check
