// The stage's input and its record of controls, for the page.
#include "web/views/stage.hpp"

#include <emscripten/bind.h>

#include <cmath>
#include <memory>
#include <string>

namespace nimbell::ui {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ColourSource);
EMSCRIPTEN_DECLARE_VAL_TYPE(RequestSink);

std::string controls_json(const Stage& stage) {
  constexpr std::array kKinds{"button", "number", "words", "area"};
  return Json::array(
             stage.controls(),
             [&](const Control& control) {
               const auto [x, y, width, height] = control.rect;
               return Json::object({{"name", control.name},
                                    {"kind", kKinds.at(static_cast<std::size_t>(control.kind))},
                                    {"label", control.label.in(stage.language())},
                                    {"value", control.value},
                                    {"enabled", control.enabled},
                                    {"selected", control.selected},
                                    {"x", std::lround(x)},
                                    {"y", std::lround(y)},
                                    {"width", std::lround(width)},
                                    {"height", std::lround(height)}});
             })
      .text();
}

std::string shortcuts_json(const Stage& stage) {
  return Json::array(stage.shortcuts(),
                     [&](const Shortcut& shortcut) {
                       return Json::object(
                           {{"keys", shortcut.keys}, {"help", shortcut.help.in(stage.language())}});
                     })
      .text();
}

void take_requests(Stage& stage, const RequestSink& sink) {
  constexpr std::array kKinds{"focus", "keys", "save"};
  for (const Request& request : stage.take_requests()) {
    sink(std::string(kKinds.at(static_cast<std::size_t>(request.kind))), request.name,
         request.contents);
  }
}

void read_palette(Stage& stage, const ColourSource& source) {
  Palette palette{};
  for (std::size_t i = 0; i < palette.size(); ++i)
    palette.at(i) = source(std::string(kColourNames.at(i))).as<std::uint32_t>();
  stage.set_palette(palette);
}

std::string cursor(const Stage& /*stage*/) {
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand) return "pointer";
  return ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeEW ? "ew-resize" : "";
}

}  // namespace

EMSCRIPTEN_BINDINGS(stage) {
  using namespace emscripten;
  using std::string;
  register_type<ColourSource>("(property: string) => number");
  register_type<RequestSink>(
      R"((kind: "focus" | "keys" | "save", name: string, contents: string) => void)");

  class_<Stage>("Stage")
      .constructor<app::Workspace&, string, string>()
      .function(
          "resize", +[](Stage& self, float width, float height,
                        float ratio) { self.resize({width, height, ratio}); })
      .function("readPalette", read_palette)
      .function("setPreferences", &Stage::set_preferences)
      .function(
          "movePointer", +[](Stage& self, float x, float y) { self.move_pointer({x, y}); })
      .function(
          "pressPointer", +[](Stage&, bool down) { Stage::press_pointer(down); })
      .function(
          "turnWheel", +[](Stage&, float x, float y) { Stage::turn_wheel({x, y}); })
      .function(
          "release", +[](Stage&) { Stage::release(); })
      .function(
          "pressKeys", +[](Stage& self, const string& keys) { return self.press_keys(keys); })
      .function(
          "activate", +[](Stage& self, const string& name) { return self.activate(name); })
      .function(
          "submit", +[](Stage& self, const string& name,
                        const string& typed) { return self.submit(name, typed); })
      .function(
          "takesWheel", +[](const Stage& self, float x,
                            float y) { return self.grabs_at({x, y}) != kGrabNothing; })
      .function(
          "takesUprightDrag", +[](const Stage& self, float x,
                                  float y) { return (self.grabs_at({x, y}) & kGrabUpright) != 0; })
      .function(
          "build", +[](Stage& self, float seconds) { return self.build(seconds).value_or(-1); })
      .function("height", &Stage::height)
      .function("cursor", cursor)
      .function("openMenu", &Stage::open_menu)
      .function("controls", controls_json)
      .function("shortcuts", shortcuts_json)
      .function("takeRequests", take_requests);
}

}  // namespace nimbell::ui
