// The replay of Halli Galli.
#pragma once

#include "web/views/halli_galli/comparison_view.hpp"
#include "web/views/halli_galli/deck_editor.hpp"
#include "web/views/halli_galli/table_panel.hpp"
#include "web/views/side_panel.hpp"
#include "web/widgets/timeline.hpp"

namespace nimbell::ui {

class HalliGalliView final : public View {
 public:
  using Session = app::HalliGalliSession;

  HalliGalliView(app::Workspace& workspace, Session& session)
      : workspace_(workspace), session_(session), editor_(workspace, session) {}

  float draw(Ui& ui, Rect area) override;
  void on_solved(bool fresh) override;

 private:
  // While the answer is hidden, nothing looks or leaps past the step on show.
  bool looks_ahead() const { return !workspace_.document().hidden; }

  // Where the steps seem to end: an early end would tell that a deck runs out.
  halli_galli::Step steps_shown() const {
    return looks_ahead() ? session_.replay().last_step() : session_.input().steps;
  }

  float draw_wide(Ui& ui, Rect area, const SidePanel& side);
  float draw_stacked(Ui& ui, Rect area);
  Toolbar transport(Ui& ui);
  Toolbar chart_tools(Ui& ui);
  void add_jumps_and_trace(Ui& ui, Toolbar& tools);
  void draw_table(Ui& ui, Rect rect);
  void draw_bells(Ui& ui, Rect rect);
  void draw_chart(Ui& ui, Rect area);
  void jump_to_lead_change();
  void save_trace(const RequestSender& send);

  app::Workspace& workspace_;
  Session& session_;
  TablePanel table_;
  ComparisonView comparison_;
  DeckEditor editor_;
  Timeline timeline_;
  std::uint64_t charted_ = 0;  // the last step that the timeline has columns for
};

}  // namespace nimbell::ui
