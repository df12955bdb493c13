// The stage's colours. Their values come from the page's style sheet, so a theme is written once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/messages/text.hpp"

namespace nimbell::ui {

enum class Colour : std::uint8_t {
  Page,
  Panel,
  Sunken,
  Line,
  Edge,
  Ink,
  Muted,
  Stone,
  Highlight,
  First,
  FirstSoft,
  Second,
  SecondInk,
  SecondSoft,
  Good,
  GoodSoft,
  Bad,
};

// The CSS custom property of each Colour, in the same order.
inline constexpr std::array kColourNames{
    "--page",       "--panel",       "--sunken",    "--line",      "--edge",       "--ink",
    "--muted",      "--stone",       "--highlight", "--first",     "--first-soft", "--second",
    "--second-ink", "--second-soft", "--good",      "--good-soft", "--bad",
};
static_assert(kColourNames.size() == static_cast<std::size_t>(Colour::Bad) + 1);

// As 0xRRGGBB.
using Palette = std::array<std::uint32_t, kColourNames.size()>;

constexpr Colour colour_of(Emphasis emphasis, Colour otherwise = Colour::Ink) {
  if (emphasis == Emphasis::FirstPlayer) return Colour::First;
  return emphasis == Emphasis::SecondPlayer ? Colour::Second : otherwise;
}

// The background that goes with a player's colour.
constexpr Colour soft(Colour colour) {
  return colour == Colour::First ? Colour::FirstSoft : Colour::SecondSoft;
}

}  // namespace nimbell::ui
