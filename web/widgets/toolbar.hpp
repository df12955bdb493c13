// Buttons, menus and fields, in rows that wrap.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/input/reader.hpp"
#include "web/widgets/rows.hpp"
#include "web/widgets/ui.hpp"

namespace nimbell::ui {

enum class Look : std::uint8_t { Plain, Solid, Chosen, Good, Quiet };

struct Button {
  std::string name;
  Text label;
  Action action{};
  bool enabled = true;
  Look look = Look::Plain;
  Text help{};           // for screen readers and the list of keys, where the label says too little
  std::string keys{};    // its shortcut
  Text note{};           // after the label, or under it in a tall button
  bool repeats = false;  // as a Control's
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
  std::uint64_t subject = 0;  // which part of the input it is about, if that can change

  // The label of a button after the field. With one, only that button or Enter submits.
  Text confirm{};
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
  Toolbar& add_repeating(Button button);
  Toolbar& add(Menu menu);
  Toolbar& add(TextField field);
  Toolbar& add_caption(Text caption);

  // What comes after this goes to the right. It is also the best place for a new row.
  Toolbar& split();

  // The items on either side of this stay in one row if they can.
  Toolbar& tie();

  // Narrows the last item to this, if it is wider.
  Toolbar& at_most(float width);

  float width() const;
  float height(float width) const;
  void draw(Rect rect) const;

 private:
  using Draw = std::function<void(Rect)>;

  Toolbar& add_item(float width, Draw draw);
  std::vector<Rect> layout(Rect rect) const;

  Ui& ui_;
  std::vector<RowItem> items_;
  std::vector<Draw> draws_;
  Seam next_seam_ = Seam::Plain;
};

}  // namespace nimbell::ui
