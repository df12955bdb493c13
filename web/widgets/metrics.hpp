// The measures that the stage's files share, in CSS pixels. Any other is in the file that uses it.
#pragma once

namespace nimbell::ui {

// A stage below this width is narrow: it is laid out for a phone held upright.
inline constexpr float kNarrowBelowWidth = 700;

// A measure that depends on whether the stage is narrow. Ui::resolve() chooses.
struct Responsive {
  float narrow;
  float wide;
};

// The type scale.
inline constexpr float kSmallestSize = 11;  // of a label that has shrunk to fit
inline constexpr float kFinePrintSize = 12;
inline constexpr float kCaptionSize = 13;
inline constexpr float kNoteSize = 14;
inline constexpr float kBodySize = 15;
inline constexpr float kLargeSize = 17;

// Corners.
inline constexpr float kPanelRadius = 12;
inline constexpr float kCardRadius = 10;
inline constexpr float kControlRadius = 8;
inline constexpr float kCellRadius = 6;
inline constexpr float kBarRadius = 2;

// Lines.
inline constexpr float kHairline = 1;
inline constexpr float kBoldLine = 2;

// A panel and its title.
inline constexpr float kPanelPadding = 14;
inline constexpr float kTitleHeight = 20;
inline constexpr float kGapUnderTitle = 6;
inline constexpr float kGapBesideTitle = 8;

// Other gaps.
inline constexpr float kControlGap = 6;
inline constexpr float kGapUnderScroller = 2;  // its bar is nearly gap enough

// Text may overrun its room by this much, which rounding to pixels hides.
inline constexpr float kFitTolerance = 0.5F;

}  // namespace nimbell::ui
