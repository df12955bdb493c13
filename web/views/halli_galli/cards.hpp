// Playing cards and the bell.
#pragma once

#include "core/games/halli_galli/input.hpp"
#include "web/widgets/painter.hpp"

namespace nimbell::ui {

// A card in a deck: its number alone. A 5 stands out.
void draw_small_card(const Painter& painter, Rect rect, halli_galli::Card card,
                     Colour edge = Colour::Edge);

// A card on a ground. One that lies under another shows only its corner.
void draw_face(const Painter& painter, Rect rect, halli_galli::Card card, Colour colour,
               float alpha = 1);
void draw_covered(const Painter& painter, Rect rect, halli_galli::Card card);

void draw_bell(const Painter& painter, Point centre, float radius, Colour colour, Colour halo);

}  // namespace nimbell::ui
