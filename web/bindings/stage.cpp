// The canvas of Play.
#include "web/views/stage.hpp"

#include <emscripten/bind.h>

#include <string>

namespace nimbell::ui {

EMSCRIPTEN_BINDINGS(stage) {
  emscripten::class_<Stage, emscripten::base<Canvas>>("Stage")
      .constructor<app::Workspace&, std::string, std::string>()
      .function("hasShortInput", &Stage::has_short_input);
}

}  // namespace nimbell::ui
