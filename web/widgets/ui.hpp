// One frame of the stage: a painter, the pointer, and a record of everything that can be used.
//
// The page mirrors that record in the DOM, which gives the canvas a tab order, names for screen
// readers and real text fields. Actions never run while a view draws, since they may replace the
// very game that it is reading.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "web/widgets/painter.hpp"

namespace nimbell::ui {

using Action = std::function<void()>;

// Takes what the user typed. Returns why it was refused, or an empty text.
using Submit = std::function<Text(const std::string&)>;

// The drags that an area wants for itself, where the page would otherwise scroll.
// An area that wants any also takes the wheel.
enum Grab : std::uint8_t { kGrabNothing = 0, kGrabSideways = 1, kGrabUpright = 2 };

struct Control {
  enum class Kind : std::uint8_t { Button, Number, Words, Area };

  std::string name;
  Rect rect;
  Text label{};
  Kind kind = Kind::Button;
  bool enabled = true;
  bool selected = false;
  unsigned grabs = kGrabNothing;
  Action action{};
  bool repeats = false;  // it is made for quick clicks in a row, so a double click counts twice

  // Of a field.
  std::string value{};
  std::string subject{};  // what it is about just now; typing for another subject is dropped
  bool waits = false;     // for Enter or its button; other fields are submitted on leaving too
  Submit submit{};
};

// What the user typed, and where.
struct Typing {
  std::string field;
  std::string subject;
  std::string text;

  bool is_for(const Control& control) const {
    return field == control.name && subject == control.subject;
  }
};

struct Shortcut {
  std::string keys;  // a KeyboardEvent.code, after "Shift+" if that is needed
  Text help;
  Action action;
};

struct Choice {
  std::string name;
  Text label;
  Action action;
  bool selected = false;
};

struct PointerState {
  bool hovered = false;
  bool held = false;  // in the frame of the release too, which may bring the last movement
  bool pressed = false;
  bool released = false;
};

// What is known of the pointer's latest press.
struct Press {
  bool repeated = false;   // it is the second of a double click
  bool dragged = false;    // it has scrolled something, and so is no click
  bool cancelled = false;  // it was the start of a pinch or of the page's own scrolling
};

// What a view asks the page to do.
struct Request {
  enum class Kind : std::uint8_t { Focus, ShowKeys, Save, Copy };

  Kind kind;
  std::string name{};  // of a control, or of a file
  std::string contents{};
};

using RequestSender = std::function<void(Request)>;

// What outlives a frame.
struct RetainedState {
  std::vector<Control> controls;
  std::vector<Shortcut> shortcuts;
  std::vector<Action> due;
  std::vector<Request> requests;
  std::string open_menu;
  Rect in_sight;  // the part of the stage that is on the screen
  Press press;
  std::string last_clicked;
  Typing draft;                    // left in a field that waits
  Text objection;                  // to the draft
  std::uint64_t input_serial = 0;  // goes up with each input shown, and is part of every subject
  bool reduced_motion = false;
  bool coarse_pointer = false;
};

class Ui : public Painter {
 public:
  Ui(const Surface& surface, Language language, RetainedState& retained, Rect bounds);

  bool narrow() const { return bounds_.width < kNarrowBelowWidth; }
  float resolve(Responsive measure) const { return narrow() ? measure.narrow : measure.wide; }
  bool is_phone() const { return narrow() && retained_.coarse_pointer; }
  bool for_fingers() const { return narrow() || retained_.coarse_pointer; }
  float control_height() const { return for_fingers() ? kFingerHeight : kControlHeight; }
  float row_height() const { return for_fingers() ? kFingerHeight : kRowHeight; }
  float gap() const { return resolve(kPanelGap); }
  bool reduced_motion() const { return retained_.reduced_motion; }

  Point pointer() const { return from_device(ImGui::GetIO().MousePos); }
  bool is_over(Rect rect) const { return !covered_ && rect.within(clip_).contains(pointer()); }

  const Press& press() const { return retained_.press; }
  void take_press_as_drag() { retained_.press.dragged = true; }

  // A field's subject, for the input on show.
  std::string subject(std::uint64_t part) const;

  // What was left in a field that waits, or else its value.
  const std::string& text_in(const Control& field) const;

  // Records a control and, unless it is an Area, gives it the pointer.
  PointerState add(Control control);

  // Gives an area the pointer, for dragging.
  PointerState hold(const std::string& name, Rect rect) const;

  void shortcut(std::string keys, Text help, Action action);
  void later(Action action) { retained_.due.push_back(std::move(action)); }

  // Actions that can outlive this frame.
  RequestSender request_sender() const;
  Action request(Request request) const;
  Action open_menu(std::string name) const;
  Action submit_draft(Control field) const;  // with no draft, it gives the field the focus

  // Offers the choices below or above a button, if its menu is the open one.
  void menu(const std::string& name, Rect button, std::vector<Choice> choices);

  template <class Draw>
  void clipped(Rect rect, Draw draw) {
    const Rect outer = std::exchange(clip_, rect.within(clip_));
    ImGui::PushClipRect(to_device({rect.x, rect.y}), to_device({rect.right(), rect.bottom()}),
                        true);
    draw();
    ImGui::PopClipRect();
    clip_ = outer;
  }

  // Draws the open menu over everything else.
  void finish();

 private:
  static constexpr float kControlHeight = 36;
  static constexpr float kRowHeight = 32;
  static constexpr float kFingerHeight = 44;
  static constexpr Responsive kPanelGap{.narrow = 10, .wide = 14};

  struct MenuLayout {
    Rect box;
    std::size_t rows;
    float column_width;
  };

  void click(const Control& control);
  MenuLayout lay_out_menu() const;

  RetainedState& retained_;
  Rect bounds_;
  Rect clip_;
  bool covered_;  // by an open menu
  Rect menu_button_;
  std::vector<Choice> choices_;
};

}  // namespace nimbell::ui
