// What makes a frame of the stage hard to read or to use. Each finder words the faults it sees.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "web/widgets/ui.hpp"

namespace nimbell::ui {

using Faults = std::vector<std::string>;

struct SeenText : DrawnText {
  Rect clip;
};

inline bool lies_in(Rect inner, Rect outer) {
  constexpr float kRounding = 1;
  const Rect common = inner.within(outer);
  return common.width >= inner.width - kRounding && common.height >= inner.height - kRounding;
}

inline Faults faults_of(std::span<const SeenText> texts) {
  constexpr float kLeastReadable = 11;
  Faults faults;
  for (const SeenText& text : texts) {
    const bool title = text.style.bold && text.style.colour == kTitle.colour;
    if (text.style.size < (title ? kTitle.size : kLeastReadable))
      faults.push_back("tiny: " + text.words);
    if (!lies_in(text.rect, text.clip)) faults.push_back("clipped: " + text.words);
    if (!lies_in(text.rect, text.room)) faults.push_back("spilt: " + text.words);
    for (const SeenText& earlier : std::span(texts.data(), &text)) {
      if (!text.rect.within(earlier.rect).inset(kFitTolerance).empty())
        faults.push_back("overlapping: " + earlier.words + " | " + text.words);
    }
  }
  return faults;
}

// Buttons of a toolbar that have a row to themselves. The cells of lists are numbered.
inline Faults lone_buttons(const std::vector<Control>& controls) {
  Faults faults;
  for (const Control& control : controls) {
    const bool numbered = control.name.find_first_of("0123456789") != std::string::npos;
    const auto in_row = [&](const Control& other) { return other.rect.y == control.rect.y; };
    if (control.kind == Control::Kind::Button && !numbered &&
        std::ranges::count_if(controls, in_row) == 1)
      faults.push_back("lone: " + control.name);
  }
  return faults;
}

}  // namespace nimbell::ui
