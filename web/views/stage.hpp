// The canvas of Play, which shows the workspace.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "web/views/view.hpp"
#include "web/widgets/canvas.hpp"

namespace nimbell::ui {

class Stage final : public Canvas {
 public:
  Stage(app::Workspace& workspace, std::string regular_font, std::string bold_font);

  // Whether the problem's inputs are a line or two, which need no column beside the stage.
  bool has_short_input() const { return workspace_.game().layout.per_item <= 1; }

  Language language() const override { return workspace_.language; }
  Text sentence() const override { return workspace_.sentence(); }

 private:
  float draw(Ui& ui, Rect screen) override;
  app::Wake tick(float seconds) override { return workspace_.tick(seconds); }
  void object(const Text& objection) override { workspace_.notify(objection); }

  // Returns the bottom of what it drew.
  float draw_game(Ui& ui, Rect area);
  View& current_view();

  app::Workspace& workspace_;
  std::map<const Game*, std::unique_ptr<View>> views_;
  const View* last_view_ = nullptr;
};

}  // namespace nimbell::ui
