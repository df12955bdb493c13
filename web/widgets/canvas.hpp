// A Dear ImGui canvas: input goes in and draw lists come out. It knows no browser and no GPU, and
// leaves what is drawn to the class that derives from it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/widgets/ui.hpp"

namespace nimbell::ui {

// In CSS pixels.
struct Screen {
  float width = 0;
  float height = 0;  // what is in sight; the stage may ask for more
  float ratio = 1;
};

class Canvas {
 public:
  // The fonts are TrueType files. A program can have one canvas at a time.
  Canvas(std::string regular_font, std::string bold_font);
  virtual ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  // The two fonts have only the page's own characters, and students name things in Hangul too.
  void add_glyphs(std::string font);

  void resize(Screen screen);
  void set_palette(const Palette& palette) { surface_.palette = palette; }
  void set_preferences(bool reduced_motion, bool coarse_pointer);

  // The part of the stage that is on the screen. An open menu keeps to the part it opened in.
  void set_in_sight(Rect part);

  // For tests of legibility.
  void watch_text(TextWatcher watcher) { surface_.watcher = std::move(watcher); }

  // Input is queued until the next build().
  void move_pointer(Point point) const;
  static void press_pointer(bool down);
  static void turn_wheel(Point pixels);

  // The pointer has left, or the page has lost the focus: nothing stays pressed or hovered.
  static void release();

  // These say more of a press that has been built: see Press.
  void mark_press_repeated() { retained_.press.repeated = true; }
  void cancel_press();

  // Each returns whether the stage had a use for it.
  bool press_keys(std::string_view keys);
  bool activate(std::string_view control);
  bool submit(const Typing& typing);

  // The focus has left a field without Enter.
  void leave(Typing typing);

  // What the controls under a point want for themselves: Grab bits.
  unsigned grabs_at(Point point) const;

  // Lets time pass, takes the queued input and leaves the frame in ImGui::GetDrawData().
  // Returns the seconds until the picture changes by itself, if it will.
  std::optional<float> build(float seconds);

  virtual Language language() const = 0;

  // What a screen reader should say of it.
  virtual Text sentence() const = 0;

  float height() const { return height_; }
  const std::vector<Control>& controls() const { return retained_.controls; }
  const std::vector<Shortcut>& shortcuts() const { return retained_.shortcuts; }
  const std::string& open_menu() const { return retained_.open_menu; }
  std::vector<Request> take_requests() { return std::exchange(retained_.requests, {}); }

 protected:
  // What was typed into a field so far is about something that is no longer on show.
  void outdate_fields() { ++retained_.input_serial; }

 private:
  // Returns the height that it needs, which may be more than the screen's.
  virtual float draw(Ui& ui, Rect screen) = 0;
  virtual std::optional<float> tick(float seconds) = 0;

  // Why a field refused what was typed. An empty text withdraws the last objection.
  virtual void object(const Text& /*objection*/) {}

  // Returns whether what it drew is already out of date.
  bool build_once();
  const Control* find(std::string_view name);

  std::string regular_font_;
  std::string bold_font_;
  std::string extra_font_;
  Surface surface_;
  RetainedState retained_;
  Screen screen_;
  float height_ = 0;
};

}  // namespace nimbell::ui
