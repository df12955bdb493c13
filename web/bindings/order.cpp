// Shared by the page and the package.
#include <emscripten/bind.h>

#include "core/playground/generator.hpp"

namespace nimbell {

EMSCRIPTEN_BINDINGS(order) {
  emscripten::value_object<Order>("Order")
      .field("shape", &Order::shape)
      .field("size", &Order::size)
      .field("steps", &Order::steps)
      .field("seed", &Order::seed);
}

}  // namespace nimbell
