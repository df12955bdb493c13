#include "web/views/polygon/view.hpp"

#include <algorithm>
#include <vector>

#include "core/games/heaps/engine.hpp"
#include "web/views/heaps/heaps_toolbar.hpp"
#include "web/views/play.hpp"
#include "web/views/side_panel.hpp"

namespace nimbell::ui {
namespace {

constexpr float kGroupsHeight = 250;
constexpr float kSideShare = 0.42F;

// "3–7, 9", or as much of that as fits.
Text corners_in_words(const Ui& ui, const fimber::Group& group, float width) {
  std::vector<Text> runs;
  for (const auto [first, last] : group.runs()) {
    runs.push_back(first == last ? Text(first) : Text(msg::chord, first, last));
    if (ui.width_of(Text::join(runs, ", "), kNote) + ui.width_of(Text::literal(", …"), kNote) <=
        width)
      continue;
    if (runs.size() == 1) runs.insert(runs.begin(), first);
    runs.back() = Text::literal("…");
    break;
  }
  return Text::join(runs, ", ");
}

}  // namespace

float PolygonView::draw(Ui& ui, Rect area) {
  Toolbar buttons(ui);
  add_play_buttons(buttons, session_.duel);
  buttons.split();
  if (!hides_working(workspace_, session_.duel)) add_table_menu(buttons, ui, session_.instance());
  add_keys_button(ui, buttons);
  draw_heading(ui, area, session_.sentence(), &buttons);

  const bool is_beside = SidePanel(ui, area).beside();
  Rect figure = is_beside ? area.cut_left(area.width * (1 - kSideShare), ui.gap())
                          : area.cut_top(figure_.least_height(ui, area.width), ui.gap());
  if (is_beside) figure.height = std::max(figure.height, figure_.least_height(ui, figure.width));
  const Rect groups = area.cut_top(kGroupsHeight, ui.gap());
  area.height =
      is_beside ? std::max(figure.bottom() - area.y, kLeastHistoryHeight) : kHistoryHeight;

  figure_.draw(ui, figure);
  draw_groups(ui, groups);
  draw_history(ui, area, history_, workspace_, session_);
  return area.bottom();
}

// A group of fewer than two corners has no move, and is left out.
void PolygonView::draw_groups(Ui& ui, Rect rect) {
  const fimber::Polygon& polygon = session_.duel.position();
  const bool hints = session_.duel.hints;
  std::vector<const fimber::Group*> open;
  for (const fimber::Group& group : polygon.groups()) {
    if (group.size() >= 2) open.push_back(&group);
  }

  Rect area = panel_for_table(ui, rect);
  const Text period =
      hides_working(workspace_, session_.duel) ? Text() : describe_period(polygon.values());
  const float note_width = area.width - 2 * kRowPadding;
  ui.paragraph(area.cut_bottom(ui.height_of(period, kCaption, note_width)).inset(kRowPadding, 0),
               period, kCaption);
  constexpr float kShareOfNames = 3;
  constexpr float kShareOfCounts = 2;
  constexpr float kShareOfValues = 1.5F;
  const Columns columns{kShareOfNames, kShareOfCounts, kShareOfValues};
  columns.draw_heading(ui, area, {msg::column_group, msg::column_corners, msg::column_value});
  if (open.empty()) {
    draw_no_rows(ui, area, msg::no_groups);
    return;
  }

  area.height = std::min(area.height, times(open.size() + 1, ui.row_height()));
  const Rect total = area.cut_bottom(ui.row_height());
  if (hints)
    columns.draw_row(ui, total, {msg::xor_row, {}, polygon.total()}, {kNoteSize, Colour::Ink, true},
                     false);
  groups_.draw(ui, {"groups", area, Direction::Down, open.size(), ui.row_height()},
               [&](std::size_t index, Rect row) {
                 const fimber::Group& group = *open[index];
                 if (group.has(figure_.chosen().value_or(0))) ui.fill(row, Colour::Highlight);
                 columns.draw_row(
                     ui, row,
                     {corners_in_words(ui, group, columns.cell(row, 0).width), group.size(),
                      hints ? Text(polygon.values().of(group.size())) : Text::literal("?")});
               });
}

}  // namespace nimbell::ui
