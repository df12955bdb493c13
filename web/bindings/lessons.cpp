// The canvas of Learn, and its course.
#include <optional>
#include <string>

#include "web/bindings/marshal.hpp"
#include "web/lessons/messages.hpp"
#include "web/views/lessons/stage.hpp"

namespace nimbell::ui {
namespace {

using learn::Attempt;
using learn::Departure;

// Returns the objection to the place, if there is one.
std::string open_place(LessonStage& stage, const std::string& place) {
  return stage.course.open(place) ? "" : Text(learn::say::no_such_place).in(stage.language());
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessons) {
  using std::string;
  js::Record<Departure>("Departure")
      .field<&Departure::game>("problem")
      .field<&Departure::to_code>("toCode");
  js::Record<Attempt>("Attempt")
      .field<&Attempt::place>("place")
      .field<&Attempt::round>("round")
      .field<&Attempt::choices>("choices");
  js::declare<std::optional<Departure>>();

  emscripten::class_<LessonStage, emscripten::base<Canvas>>("LessonStage")
      .constructor<string, string>()
      .function(
          "setLanguage",
          +[](LessonStage& self, const string& tag) { self.course.language = language_of(tag); })
      .function("open", open_place)
      .function(
          "place", +[](const LessonStage& self) { return self.course.place(); })
      .function(
          "attempt", +[](const LessonStage& self) { return self.course.attempt(); })
      .function(
          "resume", +[](LessonStage& self, const Attempt& attempt) { self.course.resume(attempt); })
      .function(
          "isDoneHere",
          +[](const LessonStage& self) { return self.course.done().contains(self.course.place()); })
      .function(
          "markDone", +[](LessonStage& self, const string& place) { self.course.mark_done(place); })
      .function(
          "takeDeparture",
          +[](LessonStage& self) { return js::Typed(self.course.take_departure()); })
      .function("stateAsJson", +[](const LessonStage& self) { return self.course.state().text(); });
}

}  // namespace nimbell::ui
