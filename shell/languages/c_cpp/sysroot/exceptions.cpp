// The start of a C++ program, and what GCC's library expects of the runtime for exceptions.
#include <cxxabi.h>

#include <cstdlib>
#include <exception>
#include <new>
#include <typeinfo>

// These are the toolchain's own names.
// NOLINTBEGIN(*-identifier, *-identifier-naming, bugprone-std-namespace-modification)
extern "C" {

void __wasm_call_ctors();
int __main_void();
unsigned __cxa_uncaught_exceptions() noexcept;
void __nimbell_uncaught(const char* type, const char* message);  // in faults.ts

// An exception that reached the runner would not tell it its type.
void _start() {
  try {
    __wasm_call_ctors();
    std::exit(__main_void());
  } catch (const std::exception& exception) {
    __nimbell_uncaught(typeid(exception).name(), exception.what());
  } catch (...) {
    __nimbell_uncaught(abi::__cxa_current_exception_type()->name(), "");
  }
}
}

abi::__forced_unwind::~__forced_unwind() noexcept = default;

const std::nothrow_t std::nothrow{};

int std::uncaught_exceptions() noexcept {
  return static_cast<int>(__cxa_uncaught_exceptions());
}

bool std::uncaught_exception() noexcept {
  return uncaught_exceptions() > 0;
}
// NOLINTEND(*-identifier, *-identifier-naming, bugprone-std-namespace-modification)
