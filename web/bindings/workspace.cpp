// The workspace's commands, for the page's frame.
#include "web/app/workspace.hpp"

#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <string>

#include "core/games.hpp"
#include "core/text/encoding.hpp"
#include "web/app/frame.hpp"

namespace nimbell::app {
namespace {

void select_game(Workspace& workspace, const std::string& id) {
  if (const auto game = find_game(id)) workspace.select(**game);
}

void load_example(Workspace& workspace, std::size_t index) {
  if (index < workspace.game().examples.size()) workspace.load(workspace.game().examples[index]);
}

std::string sentence(const Workspace& workspace) {
  return workspace.result() ? workspace.session().sentence().in(workspace.language) : "";
}

}  // namespace

EMSCRIPTEN_BINDINGS(workspace) {
  using namespace emscripten;
  using std::string;
  constant("MAX_TEXT_BYTES", kMaxTextBytes);
  function("memoryBytes", emscripten_get_heap_size);
  function(
      "encodingOf", +[](const string& bytes) { return string(label_of(detect_encoding(bytes))); });
  function(
      "replacesInput",
      +[](const string& paste, const string& merged) { return replaces_input(paste, merged); });

  class_<Workspace>("Workspace")
      .constructor()
      .function(
          "words", +[](const Workspace& self) { return frame_words(self.language).text(); })
      .function(
          "summary", +[](const Workspace& self) { return frame_summary(self).text(); })
      .function(
          "state", +[](const Workspace& self) { return self.state().text(); })
      .function(
          "text", +[](const Workspace& self) { return self.document().text; })
      .function("sentence", sentence)
      .function(
          "takeNotice", +[](Workspace& self) { return self.take_notice().in(self.language); })
      .function(
          "setLanguage",
          +[](Workspace& self, const string& tag) { self.language = language_of(tag); })
      .function("select", select_game)
      .function("type", &Workspace::type)
      .function("load", select_overload<void(string)>(&Workspace::load))
      .function(
          "refuseLongText", +[](Workspace& self) { self.refuse(text_too_long()); })
      .function("loadExample", load_example)
      .function("moveToBetterGame", &Workspace::move_to_better_game)
      .function("undo", &Workspace::undo)
      .function("redo", &Workspace::redo);
}

}  // namespace nimbell::app
