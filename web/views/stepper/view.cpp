#include "web/views/stepper/view.hpp"

#include <algorithm>
#include <cmath>

#include "core/messages/catalogue/recording.hpp"
#include "web/views/stepper/picture_panel.hpp"
#include "web/views/view.hpp"

namespace nimbell::ui {
namespace {

namespace say = msg::recorded;

constexpr float kWatchHeight = 24;
constexpr float kWatchNameShare = 0.55F;  // at most
constexpr float kNarrowestName = 80;
constexpr float kWatchPadding = 6;
constexpr float kTwoColumnsWidth = 520;
constexpr float kVariablesFrame = 2 * kPanelPadding + kTitleHeight + kGapUnderTitle;

// The rows that are always in sight, where the stage shares its height and where the page scrolls.
constexpr float kFewestWatchRows = 3;
constexpr float kWatchRowsOnPhone = 7;

constexpr float kSliderHeight = 22;
constexpr float kTrackHeight = 6;
constexpr float kKnobRadius = 8;
constexpr float kTickWidth = 3;

Toolbar stepper_toolbar(Ui& ui, app::Stepper& stepper) {
  Toolbar toolbar(ui);
  const auto to = [&](trace::TraceIndex trace_step) {
    return [&stepper, trace_step] { stepper.seek(trace_step); };
  };
  const auto add = [&](Button button, std::optional<trace::TraceIndex> target) {
    button.enabled = target.has_value() && target != stepper.trace_step();
    button.action = to(target.value_or(stepper.trace_step()));
    toolbar.add_repeating(std::move(button));
  };
  const bool has_steps = stepper.picture().has_value();
  if (has_steps) {
    add({.name = "run-step-back",
         .label = say::step_back,
         .help = say::step_back_help,
         .keys = "Shift+ArrowLeft"},
        stepper.step_before());
  }
  add({.name = "line-back",
       .label = say::line_back,
       .help = say::line_back_help,
       .keys = "ArrowLeft"},
      stepper.line_before());
  add({.name = "line-on", .label = say::line_on, .help = say::line_on_help, .keys = "ArrowRight"},
      stepper.line_after());
  if (has_steps) {
    add({.name = "run-step-on",
         .label = say::step_on,
         .help = say::step_on_help,
         .keys = "Shift+ArrowRight"},
        stepper.step_after());
  }
  ui.shortcut("Home", say::to_start, to(0));
  ui.shortcut("End", say::to_end, to(stepper.trace_steps()));
  toolbar.split();
  add_keys_button(ui, toolbar);
  if (const auto& difference = stepper.difference()) {
    add({.name = "to-difference", .label = say::to_difference, .look = Look::Solid, .keys = "KeyD"},
        difference->trace_step);
  }
  return toolbar;
}

void draw_slider(Ui& ui, Rect rect, app::Stepper& stepper) {
  const Rect track = Rect::around(rect.centre(), rect.width - 2 * kKnobRadius, kTrackHeight);
  const auto last = static_cast<float>(std::max<std::size_t>(stepper.trace_steps() - 1, 1));
  const auto x_of = [&](trace::TraceIndex trace_step) {
    return track.x + times(trace_step, track.width / last);
  };

  const Control slider{"run-slider", rect,  say::position, Control::Kind::Area,
                       true,         false, kGrabSideways};
  ui.add(slider);
  if (ui.hold(slider.name, rect).held && !ui.press().cancelled) {
    const float share = std::clamp((ui.pointer().x - track.x) / track.width, 0.0F, 1.0F);
    const auto wanted = static_cast<trace::TraceIndex>(std::lround(share * last));
    if (std::min(wanted, stepper.trace_steps() - 1) != stepper.trace_step())
      ui.later([&stepper, wanted] { stepper.seek(wanted); });
  }

  const float knob = x_of(stepper.trace_step());
  ui.fill(track, Colour::Line, kTrackHeight / 2);
  ui.fill({track.x, track.y, knob - track.x, track.height}, Colour::First, kTrackHeight / 2);
  if (const auto& difference = stepper.difference()) {
    ui.fill(
        Rect::around({x_of(difference->trace_step), rect.centre().y}, kTickWidth, 2 * kKnobRadius),
        Colour::Bad, kBarRadius);
  }
  ui.circle({knob, rect.centre().y}, kKnobRadius,
            stepper.is_at_fault() ? Colour::Bad : Colour::First);
}

void draw_watch(const Ui& ui, Rect rect, const app::Watch& watch, float name_width) {
  if (watch.has_changed) ui.fill(rect.inset(0, kHairline), Colour::Highlight, kCellRadius);
  rect = rect.inset(kWatchPadding, 0);
  const Rect name = rect.cut_left(name_width, kControlGap);
  const Style style{kNoteSize, Colour::Ink, watch.has_changed};
  ui.label(name, cut_to_fit(ui, watch.name.in(ui.language()), kMutedNote, name.width), kMutedNote);
  ui.label(rect, cut_to_fit(ui, watch.value, style, rect.width), style);
}

// Two short values share a row where there is room, and a list has one to itself.
std::vector<std::vector<app::Watch>> in_rows(std::vector<app::Watch> watches,
                                             bool has_two_columns) {
  constexpr std::size_t kLongestShort = 16;
  const auto is_short = [](const app::Watch& watch) {
    return watch.value.size() <= kLongestShort && !watch.value.starts_with('[');
  };
  std::vector<std::vector<app::Watch>> rows;
  for (app::Watch& watch : watches) {
    const bool joins = has_two_columns && !rows.empty() && rows.back().size() == 1 &&
                       is_short(rows.back()[0]) && is_short(watch);
    (joins ? rows.back() : rows.emplace_back()).push_back(std::move(watch));
  }
  return rows;
}

}  // namespace

float StepperView::draw(Ui& ui, Rect area, app::Stepper& stepper) {
  const Toolbar toolbar = stepper_toolbar(ui, stepper);
  const float controls_height = kPanelPadding + kSliderHeight +
                                toolbar.height(area.width - 2 * kPanelPadding) + kPanelPadding;
  const std::optional<trace::Picture> picture = stepper.picture();
  const float picture_height = picture ? picture_panel_height(*picture, area.width) + ui.gap() : 0;
  const float rows = ui.is_phone() ? kWatchRowsOnPhone : kFewestWatchRows;
  area.height = std::max(area.height, controls_height + picture_height + ui.gap() +
                                          kVariablesFrame + rows * kWatchHeight);
  const float bottom = area.bottom();

  // On a phone the controls come first, where the code is in sight with them.
  Rect controls = ui.panel(ui.is_phone() ? area.cut_top(controls_height, ui.gap())
                                         : area.cut_bottom(controls_height, ui.gap()));
  draw_slider(ui, controls.cut_top(kSliderHeight).moved(0, -kControlGap), stepper);
  toolbar.draw(controls);
  if (picture) {
    draw_picture_panel(ui, area.cut_top(picture_height - ui.gap(), ui.gap()), *picture,
                       stepper.is_at_difference());
  }
  draw_variables(ui, area, stepper);
  return bottom;
}

void StepperView::draw_variables(Ui& ui, Rect rect, const app::Stepper& stepper) {
  Rect area = ui.panel(rect);
  Rect title = area.cut_top(kTitleHeight, kGapUnderTitle);
  if (stepper.is_cut_short() || stepper.is_skipping()) {
    const Text note = stepper.is_skipping() ? say::skip_note : say::cut_note;
    ui.label(title.cut_right(ui.width_of(note, kCaption), kGapBesideTitle), note, kCaption);
  }
  ui.label(title, {say::variables_after, Text::literal(std::to_string(stepper.lines()[0]))},
           kStrong);

  const bool has_two_columns = rect.width >= kTwoColumnsWidth;
  const std::vector<app::Watch> watches = stepper.watches();
  const auto rows = in_rows(watches, has_two_columns);
  if (rows.empty()) ui.label(area.cut_top(kWatchHeight), say::no_variables, kMutedNote);
  // What the line has changed is brought into sight.
  const auto changed = std::ranges::find_if(rows, [](const std::vector<app::Watch>& row) {
    return std::ranges::any_of(row, &app::Watch::has_changed);
  });
  if (changed != rows.end()) variables_.follow(static_cast<std::size_t>(changed - rows.begin()));

  float name_width = kNarrowestName;
  for (const app::Watch& watch : watches)
    name_width = std::max(name_width, ui.width_of(watch.name, kMutedNote) + kControlGap);
  variables_.draw(
      ui, {"variables", area.inset(-kWatchPadding, 0), Direction::Down, rows.size(), kWatchHeight},
      [&](std::size_t index, Rect row) {
        const float width = row.width / times(rows[index].size(), 1);
        for (const app::Watch& watch : rows[index])
          draw_watch(ui, row.cut_left(width), watch, std::min(name_width, width * kWatchNameShare));
      });
}

}  // namespace nimbell::ui
