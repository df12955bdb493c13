#pragma once

#include <memory>

#include "web/app/workspace.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {

// A game's picture. It holds only what is about looking, such as scroll positions.
class View {
 public:
  virtual ~View() = default;

  // Lays the game out from the top of `area`. Returns the bottom of what it drew, which is
  // below the area's own where the game needs more room.
  virtual float draw(Ui& ui, Rect area) = 0;

  // The input was solved again. `fresh` is false for an edit of the same input.
  virtual void on_solved(bool fresh) = 0;

  // The controls to offer while the input is invalid. The session is not to be read then.
  virtual void add_remedies(Toolbar& /*toolbar*/) {}
};

// For the problem on show. views.cpp has each engine's.
std::unique_ptr<View> make_view(app::Workspace& workspace);

// Cuts the sentence at the top of a view off `area`, with a toolbar below it.
void draw_heading(Ui& ui, Rect& area, const Text& sentence, const Toolbar* toolbar = nullptr);

// Undo and redo of the input, and the button that ends editing.
void add_edit_buttons(Toolbar& toolbar, app::Workspace& workspace, Action done);

// The list of keys. A phone has neither the room for its button nor the keys.
void add_keys_button(Ui& ui, Toolbar& toolbar);

}  // namespace nimbell::ui
