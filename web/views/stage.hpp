// The Dear ImGui stage: input goes in and draw lists come out. It knows no browser and no GPU.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "web/views/stepper/view.hpp"
#include "web/views/view.hpp"

namespace nimbell::ui {

// In CSS pixels.
struct Screen {
  float width = 0;
  float height = 0;  // what is in sight; the stage may ask for more
  float ratio = 1;
};

class Stage {
 public:
  // The fonts are TrueType files. There can be one stage at a time.
  Stage(app::Workspace& workspace, std::string regular_font, std::string bold_font);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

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
  app::Wake build(float seconds);

  // Whether the problem's inputs are a line or two, which need no column beside the stage.
  bool has_short_input() const { return workspace_.problem().layout.per_item <= 1; }

  Language language() const { return workspace_.language; }
  float height() const { return height_; }
  const std::vector<Control>& controls() const { return retained_.controls; }
  const std::vector<Shortcut>& shortcuts() const { return retained_.shortcuts; }
  const std::string& open_menu() const { return retained_.open_menu; }
  std::vector<Request> take_requests() { return std::exchange(retained_.requests, {}); }

 private:
  // Returns whether what it drew is already out of date.
  bool build_once();
  float draw(Ui& ui, Rect area);
  View& current_view();
  const Control* find(std::string_view name);

  app::Workspace& workspace_;
  std::string regular_font_;
  std::string bold_font_;
  std::string extra_font_;
  StepperView stepper_view_;
  std::map<const Problem*, std::unique_ptr<View>> views_;
  const View* last_view_ = nullptr;
  Surface surface_;
  RetainedState retained_;
  Screen screen_;
  float height_ = 0;
};

}  // namespace nimbell::ui
