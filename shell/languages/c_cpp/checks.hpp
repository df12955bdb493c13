// Turns on the library's checks of each access to an element. It is the same for both builds, so
// that they share their precompiled headers: each defines is_checking() after those.
#pragma once

#include <__assert>

namespace __nimbell {

// `Operand{} % index < size() % Operand{}` notes the two sides of a check that has failed.
struct Operand {};
inline long long noted[2];

template <int Side, class Value>
const Value& note(const Value& value) {
  if constexpr (__is_integral(Value)) noted[Side] = static_cast<long>(value);
  return value;
}

template <class Value>
const Value& operator%(Operand, const Value& value) {
  return note<0>(value);
}

template <class Value>
const Value& operator%(const Value& value, Operand) {
  return note<1>(value);
}

inline bool is_checking();

}  // namespace __nimbell

extern "C" void __nimbell_misuse(const char* message, const long long* operands);

#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(expression, message)              \
  (static_cast<bool>(expression) || !::__nimbell::is_checking()               \
       ? void()                                                               \
       : (void(::__nimbell::Operand{} % expression % ::__nimbell::Operand{}), \
          __nimbell_misuse(message, ::__nimbell::noted)))
