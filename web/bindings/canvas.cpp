// A canvas's input and its record of controls, in each module that has a canvas.
#include "web/widgets/canvas.hpp"

#include <cmath>
#include <string>
#include <vector>

#include "web/bindings/marshal.hpp"

namespace nimbell::js {

using ControlKind = ui::Control::Kind;
using RequestKind = ui::Request::Kind;

template <>
inline constexpr auto kNames<ControlKind> = std::to_array<Named<ControlKind>>({
    {ControlKind::Button, "button"},
    {ControlKind::Number, "number"},
    {ControlKind::Words, "words"},
    {ControlKind::Area, "area"},
});

template <>
inline constexpr auto kNames<RequestKind> = std::to_array<Named<RequestKind>>({
    {RequestKind::Focus, "focus"},
    {RequestKind::ShowKeys, "keys"},
    {RequestKind::Save, "save"},
    {RequestKind::Copy, "copy"},
});

}  // namespace nimbell::js

namespace nimbell::ui {
namespace {

using js::Record;
using js::Typed;

EMSCRIPTEN_DECLARE_VAL_TYPE(ColourSource);

struct ControlWords {
  std::string name;
  Control::Kind kind = Control::Kind::Button;
  std::string label;
  std::string value;
  std::string subject;
  bool enabled = true;
  bool selected = false;
  bool repeats = false;
  Rect region;
};

struct ShortcutWords {
  std::string keys;
  std::string help;
};

Typed<std::vector<ControlWords>> controls_of(const Canvas& canvas) {
  std::vector<ControlWords> words;
  for (const Control& control : canvas.controls()) {
    const auto [x, y, width, height] = control.rect;
    words.push_back({control.name,
                     control.kind,
                     control.label.in(canvas.language()),
                     control.value,
                     control.subject,
                     control.enabled,
                     control.selected,
                     control.repeats,
                     {std::round(x), std::round(y), std::round(width), std::round(height)}});
  }
  return words;
}

Typed<std::vector<ShortcutWords>> shortcuts_of(const Canvas& canvas) {
  std::vector<ShortcutWords> words;
  for (const Shortcut& shortcut : canvas.shortcuts())
    words.push_back({shortcut.keys, shortcut.help.in(canvas.language())});
  return words;
}

void declare_records() {
  Record<Rect>("Region")
      .field<&Rect::x>("x")
      .field<&Rect::y>("y")
      .field<&Rect::width>("width")
      .field<&Rect::height>("height");
  Record<ControlWords>("Control")
      .field<&ControlWords::name>("name")
      .field<&ControlWords::kind>("kind")
      .field<&ControlWords::label>("label")
      .field<&ControlWords::value>("value")
      .field<&ControlWords::subject>("subject")
      .field<&ControlWords::enabled>("enabled")
      .field<&ControlWords::selected>("selected")
      .field<&ControlWords::repeats>("repeats")
      .field<&ControlWords::region>("region");
  Record<ShortcutWords>("Shortcut")
      .field<&ShortcutWords::keys>("keys")
      .field<&ShortcutWords::help>("help");
  Record<Request>("StageRequest")
      .field<&Request::kind>("kind")
      .field<&Request::name>("name")
      .field<&Request::contents>("contents");
  js::declare<std::vector<ControlWords>>();
  js::declare<std::vector<ShortcutWords>>();
  js::declare<std::vector<Request>>();
}

void read_palette(Canvas& canvas, const ColourSource& source) {
  Palette palette{};
  for (std::size_t i = 0; i < palette.size(); ++i)
    palette.at(i) = source(std::string(kColourNames.at(i))).as<std::uint32_t>();
  canvas.set_palette(palette);
}

std::string cursor(const Canvas& /*canvas*/) {
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand) return "pointer";
  return ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeEW ? "ew-resize" : "";
}

}  // namespace

EMSCRIPTEN_BINDINGS(canvas) {
  using namespace emscripten;
  using std::string;
  register_type<ColourSource>("(property: string) => number");
  declare_records();

  class_<Canvas>("Canvas")
      .function(
          "resize", +[](Canvas& self, float width, float height,
                        float ratio) { self.resize({width, height, ratio}); })
      .function(
          "setInSight", +[](Canvas& self, float x, float y, float width,
                            float height) { self.set_in_sight({x, y, width, height}); })
      .function("readPalette", read_palette)
      .function("setPreferences", &Canvas::set_preferences)
      .function(
          "movePointer", +[](Canvas& self, float x, float y) { self.move_pointer({x, y}); })
      .function(
          "pressPointer", +[](Canvas&, bool down) { Canvas::press_pointer(down); })
      .function(
          "turnWheel", +[](Canvas&, float x, float y) { Canvas::turn_wheel({x, y}); })
      .function(
          "release", +[](Canvas&) { Canvas::release(); })
      .function("markPressRepeated", &Canvas::mark_press_repeated)
      .function("cancelPress", &Canvas::cancel_press)
      .function(
          "pressKeys", +[](Canvas& self, const string& keys) { return self.press_keys(keys); })
      .function(
          "activate", +[](Canvas& self, const string& name) { return self.activate(name); })
      .function(
          "submit", +[](Canvas& self, const string& name, const string& subject,
                        const string& typed) { return self.submit({name, subject, typed}); })
      .function(
          "leave", +[](Canvas& self, const string& name, const string& subject,
                       const string& typed) { self.leave({name, subject, typed}); })
      .function(
          "takesWheel", +[](const Canvas& self, float x,
                            float y) { return self.grabs_at({x, y}) != kGrabNothing; })
      .function(
          "takesUprightDrag", +[](const Canvas& self, float x,
                                  float y) { return (self.grabs_at({x, y}) & kGrabUpright) != 0; })
      .function(
          "build", +[](Canvas& self, float seconds) { return self.build(seconds).value_or(-1); })
      .function(
          "sentence", +[](const Canvas& self) { return self.sentence().in(self.language()); })
      .function("height", &Canvas::height)
      .function("cursor", cursor)
      .function("openMenu", &Canvas::open_menu)
      .function("controls", controls_of)
      .function("shortcuts", shortcuts_of)
      .function("takeRequests", +[](Canvas& self) { return Typed(self.take_requests()); });
}

}  // namespace nimbell::ui
