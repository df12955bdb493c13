// Changes the decks as dealt, and M.
#pragma once

#include <cstddef>
#include <functional>

#include "web/app/halli_galli_session.hpp"
#include "web/views/view.hpp"
#include "web/widgets/scroller.hpp"

namespace nimbell::ui {

class DeckEditor {
 public:
  DeckEditor(app::Workspace& workspace, app::HalliGalliSession& session)
      : workspace_(workspace), session_(session) {}

  // Cuts its panel off the top of `area`.
  void draw(Ui& ui, Rect& area);

  bool open = false;

 private:
  Toolbar toolbar(Ui& ui);
  void draw_cards(Ui& ui, Rect area);
  void change(const std::function<void(halli_galli::Input&)>& edit);
  void add_pair();
  void remove_pair();

  app::Workspace& workspace_;
  app::HalliGalliSession& session_;
  Scroller scroller_;
  halli_galli::Player player_ = halli_galli::Do;
  std::size_t depth_ = 0;
};

}  // namespace nimbell::ui
