#include "web/views/halli_galli/bell_list.hpp"

#include <deque>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/stage_messages.hpp"
#include "web/views/halli_galli/table_panel.hpp"
#include "web/widgets/table.hpp"

namespace nimbell::ui {

using namespace halli_galli;

namespace {

// Up to `count` bells, with the step in their middle where the game allows.
std::deque<Step> bells_around(const Replay& replay, Step step, std::size_t count,
                              bool looks_ahead) {
  std::deque<Step> bells;
  std::optional<Step> earlier = replay.ringer_at(step) ? step : replay.bell_before(step);
  std::optional<Step> later = looks_ahead ? replay.bell_after(step) : std::nullopt;
  while (bells.size() < count && (earlier || later)) {
    if (earlier && (!later || bells.size() % 2 == 0)) {
      bells.push_front(*earlier);
      earlier = replay.bell_before(*earlier);
    } else if (later) {
      bells.push_back(*later);
      later = replay.bell_after(*later);
    }
  }
  return bells;
}

void draw_totals(Ui& ui, Rect& area, const Totals& totals) {
  constexpr float kLineHeight = 20;
  constexpr float kGapAbove = 4;
  const auto next_line = [&] { return area.cut_bottom(kLineHeight).inset(kRowPadding, 0); };
  ui.label(next_line(), {msg::largest_pile, totals.largest_pile}, kCaption);
  for (const Player player : {Su, Do}) {
    ui.label(next_line(),
             {msg::player_totals, name_of(player), totals.bells[player], totals.cards_won[player]},
             kCaption);
  }
  area.cut_bottom(kGapAbove);
}

}  // namespace

float bell_list_height(const Ui& ui) {
  constexpr int kRows = 5;
  constexpr float kAroundRows = 112;  // the heading, the totals and the padding
  return times(kRows, ui.row_height()) + kAroundRows;
}

void draw_bell_list(Ui& ui, Rect rect, app::HalliGalliSession& session, bool shows_all) {
  const Replay& replay = session.replay();
  Rect area = panel_for_table(ui, rect);
  if (shows_all) draw_totals(ui, area, replay.totals());

  const Columns columns{0.36F, 0.2F, 0.22F, 0.22F};
  columns.draw_heading(ui, area,
                       {msg::column_step, msg::column_bell, msg::column_why, msg::column_cards});
  const auto rows = static_cast<std::size_t>(area.height / ui.row_height());
  const std::deque<Step> bells = bells_around(replay, session.playhead.step(), rows, shows_all);
  if (bells.empty() && shows_all) draw_no_rows(ui, area, msg::no_bells);

  for (const Step step : bells) {
    const Moment moment = replay.at(step);
    const Text ringer = name_of(moment.ringer.value_or(Do));
    const Rect row = area.cut_top(ui.row_height());
    pickable_row(ui, {.name = "bell-" + std::to_string(step),
                      .rect = row,
                      .label = {msg::bell_row, step, ringer, moment.cards_taken()},
                      .selected = step == session.playhead.step(),
                      .action = [&session, step] { session.playhead.seek(step); }});
    columns.draw_row(ui, row,
                     {step, ringer, why_it_rang(moment),
                      Text::literal("+" + with_separators(moment.cards_taken()))});
  }
}

}  // namespace nimbell::ui
