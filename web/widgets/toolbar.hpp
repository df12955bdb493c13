// Buttons, menus and fields, in rows that wrap.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/text/reader.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

enum class Look : std::uint8_t { Plain, Solid, Chosen, Good, Quiet };

struct Button {
  std::string name;
  Text label;
  Action action{};
  bool enabled = true;
  Look look = Look::Plain;
  Text help{};         // for screen readers and the list of keys, where the label says too little
  std::string keys{};  // its shortcut
  Text note{};         // after the label, or under it in a tall button
};

struct Menu {
  std::string name;
  Text label;
  std::vector<Choice> choices;
};

// The stage draws its value. Typing goes to a DOM field that the page lays over it.
struct TextField {
  static constexpr float kUsualWidth = 104;
  static constexpr float kShortWidth = 64;

  std::string name;
  Text label;
  std::string value;
  Submit submit;
  float width = kUsualWidth;
  bool captioned = true;
  Control::Kind kind = Control::Kind::Number;
};

// A Submit for one number, which is checked as it would be in an input.
Submit number_in(const Field& field, std::function<void(std::uint64_t)> use);

// A Submit for one number from `least` to `most`.
Submit number_from(std::uint64_t least, std::uint64_t most, std::function<void(std::uint64_t)> use);

void draw_button(Ui& ui, Rect rect, const Button& button);

class Toolbar {
 public:
  explicit Toolbar(Ui& ui) : ui_(ui) {}

  Toolbar& add(Button button, float least_width = 0);
  Toolbar& add(Menu menu);
  Toolbar& add(TextField field);
  Toolbar& add_caption(Text caption);

  // What comes after this goes to the right, or to a row of its own where the two do not fit.
  // On a phone it just flows on, unless new_row() is used.
  Toolbar& split();
  Toolbar& new_row();

  float width() const;
  float height(float width) const;
  void draw(Rect rect) const;

 private:
  struct Item {
    float width;
    std::function<void(Rect)> draw;
  };

  std::vector<Rect> layout(Rect rect) const;

  Ui& ui_;
  std::vector<Item> items_;
  std::size_t split_ = SIZE_MAX;
};

}  // namespace nimbell::ui
