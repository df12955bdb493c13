// The workspace's commands, for the page's frame.
#include "web/app/workspace.hpp"

#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <string>

#include "core/games.hpp"
#include "core/text/encoding.hpp"
#include "web/app/frame.hpp"
#include "web/app/halli_galli_session.hpp"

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

// Documents of a game that this release does not know are left alone.
template <void (Workspace::*Put)(const Game&, Document)>
void put_document(Workspace& workspace, const std::string& id, const std::string& text,
                  const std::string& moves, bool hidden) {
  if (const auto game = find_game(id)) (workspace.*Put)(**game, {text, moves, hidden});
}

std::string link_json(const Workspace& workspace, bool hide_answer) {
  const auto fragment = workspace.link(hide_answer);
  if (fragment) return Json::object({{"fragment", *fragment}}).text();
  return Json::object({{"error", fragment.error().with_place().in(workspace.language)}}).text();
}

// It changes whenever the link would, and costs far less to make.
std::string place(const Workspace& workspace) {
  const Json progress = workspace.result() ? workspace.session().state() : Json();
  return std::string(workspace.game().id) +
         std::to_string(workspace.revision_of(workspace.game())) + progress.text();
}

void resume_link(Workspace& workspace, const std::string& text) {
  const auto link = open_link(text);
  if (link && link->game == &workspace.game() && workspace.holds(*link))
    workspace.session().resume(link->progress);
}

void compare(Workspace& workspace, std::size_t mistake) {
  if (&workspace.game() != &halli_galli::game || !workspace.result() ||
      mistake >= halli_galli::kMistakes.size())
    return;
  auto& session = workspace.session<HalliGalliSession>();
  session.playhead.seek(session.playhead.step());  // which stops play
  session.comparison = std::make_unique<Comparison>(session.input(), mistake);
}

// A browser optimises only code that has run a while, so the kernels are run once on nothing.
void warm_up() {
  Workspace spare;
  for (const Game* game : games())
    spare.load(nimbell::generate(game->id, {.size = "4000"}).value_or(""));
}

std::string take_displaced(Workspace& workspace) {
  const std::optional<Document> displaced = workspace.take_displaced();
  return displaced ? to_json(*displaced).text() : "";
}

std::string objection_to(const Workspace& workspace, const Order& order) {
  const auto recipe = read_order(workspace.game().generator, order);
  return recipe ? "" : recipe.error().cause.in(workspace.language);
}

void generate(Workspace& workspace, const Order& order) {
  if (const auto text = nimbell::generate(workspace.game().id, order))
    workspace.load(workspace.game(), {*text});
}

}  // namespace

EMSCRIPTEN_BINDINGS(workspace) {
  using namespace emscripten;
  using std::string;
  constant("MAX_TEXT_BYTES", kMaxTextBytes);
  function("warmUp", warm_up);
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
      .function("objectionTo", objection_to)
      .function("generate", generate)
      .function("restore", put_document<&Workspace::restore>)
      .function("reopen", put_document<&Workspace::load>)
      .function(
          "draftOf",
          +[](const Workspace& self, const string& id) {
            return to_json(self.document_of(*find_game(id).value())).text();
          })
      .function(
          "revisionOf", +[](const Workspace& self,
                            const string& id) { return self.revision_of(*find_game(id).value()); })
      .function("takeDisplaced", take_displaced)
      .function("link", link_json)
      .function("place", place)
      .function(
          "openLink", +[](Workspace& self, const string& text,
                          bool from_history) { self.load(open_link(text), from_history); })
      .function("resumeLink", resume_link)
      .function(
          "mistakes", +[](const Workspace& self) { return frame_mistakes(self).text(); })
      .function("compare", compare)
      .function("reveal", &Workspace::reveal)
      .function("undo", &Workspace::undo)
      .function("redo", &Workspace::redo);
}

}  // namespace nimbell::app
