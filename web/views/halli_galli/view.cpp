#include "web/views/halli_galli/view.hpp"

#include <algorithm>

#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/stage_messages.hpp"
#include "core/games/halli_galli/trace.hpp"
#include "web/views/halli_galli/bell_list.hpp"

namespace nimbell::ui {

using namespace halli_galli;

namespace {

constexpr float kLeastPlotHeight = 100;
constexpr float kStackedPlotHeight = 146;
constexpr float kChartButtonsGap = 10;

// Each is wide enough that the buttons after it stand still when its text changes.
constexpr float kPlayButtonWidth = 66;
constexpr float kRoomAroundStep = 28;

// Bells are marked once a step is a few pixels wide.
constexpr std::uint64_t kMostStepsMarked = 400;

// A file is built in memory, at about 26 bytes a step.
constexpr std::uint64_t kMostStepsSaved = kSteps.judge_limit;

// The chart's panel, less the chart: a title above it and buttons below.
struct ChartFrame {
  struct Parts {
    Rect title;
    Rect chart;
    Rect buttons;
  };

  float height() const {
    return title_height + kGapUnderTitle + kChartButtonsGap + buttons_height + 2 * kPanelPadding;
  }

  Parts draw(const Ui& ui, Rect rect) const {
    Rect inside = ui.panel(rect);
    const Rect title = inside.cut_top(title_height, kGapUnderTitle);
    const Rect buttons = inside.cut_bottom(buttons_height, kChartButtonsGap);
    return {title, inside, buttons};
  }

  float title_height;
  float buttons_height;
};

Menu speed_menu(app::Playhead& playhead) {
  Menu menu{"speed", {msg::speed, playhead.speed()}, {}};
  for (const std::uint32_t speed : app::Playhead::kSpeeds) {
    menu.choices.push_back({"speed-" + std::to_string(speed),
                            {msg::speed, speed},
                            [&playhead, speed] { playhead.set_speed(speed); },
                            speed == playhead.speed()});
  }
  return menu;
}

}  // namespace

float HalliGalliView::draw(Ui& ui, Rect area) {
  if (session_.comparison) return comparison_.draw(ui, area, session_);
  draw_heading(ui, area, session_.sentence());
  const SidePanel side(ui, area);
  return side.beside() ? draw_wide(ui, area, side) : draw_stacked(ui, area);
}

void HalliGalliView::on_solved(bool fresh) {
  timeline_.invalidate();
  if (!fresh) return;
  timeline_.viewport.show_all();
  table_ = {};
}

float HalliGalliView::draw_wide(Ui& ui, Rect area, const SidePanel& side) {
  const Toolbar buttons = transport(ui);
  const ChartFrame frame{ui.control_height(), buttons.height(area.width - 2 * kPanelPadding)};
  const float least_panel = frame.height() + Timeline::height_for(ui, kLeastPlotHeight);

  // On a low screen the table gives way, so that the transport is in sight.
  Rect table = area.cut_top(std::clamp(area.height - ui.gap() - least_panel,
                                       TablePanel::kLeastWideHeight, TablePanel::height(ui)),
                            ui.gap());
  const Rect bells = side.cut_beside(table);
  draw_table(ui, table);
  draw_bells(ui, bells);
  if (editor_.open) editor_.draw(ui, area);

  const Toolbar tools = chart_tools(ui);
  const Rect panel = area.cut_top(std::max(area.height, least_panel));
  ChartFrame::Parts parts = frame.draw(ui, panel);
  tools.draw(parts.title.cut_right(tools.width(), kGapBesideTitle));
  ui.label(parts.title, msg::chart_title, kTitle);
  draw_chart(ui, parts.chart);
  buttons.draw(parts.buttons);
  return panel.bottom();
}

float HalliGalliView::draw_stacked(Ui& ui, Rect area) {
  // A phone held sideways has little height to spare.
  constexpr float kSavedSideways = 40;
  draw_table(ui,
             area.cut_top(TablePanel::height(ui) - (ui.narrow() ? 0 : kSavedSideways), ui.gap()));

  // The transport is right under the table, so that both are in sight together.
  const Toolbar buttons = transport(ui);
  buttons.draw(area.cut_top(buttons.height(area.width), ui.gap()));
  if (editor_.open) editor_.draw(ui, area);

  const Toolbar tools = chart_tools(ui);
  const ChartFrame frame{kTitleHeight, tools.height(area.width - 2 * kPanelPadding)};
  const ChartFrame::Parts parts = frame.draw(
      ui, area.cut_top(frame.height() + Timeline::height_for(ui, kStackedPlotHeight), ui.gap()));
  ui.label(parts.title, msg::chart_title, kTitle);
  draw_chart(ui, parts.chart);
  tools.draw(parts.buttons);

  const Rect bells = area.cut_top(bell_list_height(ui));
  draw_bells(ui, bells);
  return bells.bottom();
}

Toolbar HalliGalliView::transport(Ui& ui) {
  app::Playhead& playhead = session_.playhead;
  const Step step = playhead.step();
  const auto to = [&playhead](std::optional<Step> target) {
    return [&playhead, target] { playhead.seek(target.value_or(0)); };
  };
  const std::optional<Step> earlier = session_.replay().bell_before(step);
  const std::optional<Step> later =
      looks_ahead() ? session_.replay().bell_after(step) : std::nullopt;
  const bool has_past = step > 0;
  const bool has_future = step < playhead.last();
  constexpr Look kPlain = Look::Plain;

  ui.shortcut("BracketLeft", msg::slower, [&playhead] { playhead.change_speed(-1); });
  ui.shortcut("BracketRight", msg::faster, [&playhead] { playhead.change_speed(+1); });
  ui.shortcut("KeyG", msg::type_step, ui.request({Request::Kind::Focus, "step"}));

  const Button start{"start", msg::start, to(0), has_past, kPlain, msg::start_help, "Home"};
  const Button end{
      "end",         msg::end, to(playhead.last()), has_future && looks_ahead(), kPlain,
      msg::end_help, "End"};
  Toolbar buttons(ui);
  if (!ui.narrow()) buttons.add(start);
  buttons
      .add_repeating({"bell-back", msg::bell_back, to(earlier), earlier.has_value(), kPlain,
                      msg::bell_back_help, "Shift+ArrowLeft"})
      .add_repeating({"step-back", msg::step_back, to(step - 1), has_past, kPlain,
                      msg::step_back_help, "ArrowLeft"})
      .add({"play", playhead.playing() ? msg::pause : msg::play,
            [&playhead] { playhead.toggle_play(); }, true, Look::Solid, msg::play_help, "Space"},
           kPlayButtonWidth)
      .add_repeating({"step-on", msg::step_on, [&playhead] { playhead.step_forward(); }, has_future,
                      kPlain, msg::step_on_help, "ArrowRight"})
      .add_repeating({"bell-on", msg::bell_on, to(later), later.has_value(), kPlain,
                      msg::bell_on_help, "Shift+ArrowRight"});
  if (ui.narrow()) buttons.split().add(start);
  buttons.add(end).add(speed_menu(playhead));
  buttons.split();

  const Submit seek =
      number_from(0, steps_shown(), [&playhead](std::uint64_t typed) { playhead.seek(typed); });
  buttons
      .add(TextField{.name = "step",
                     .label = msg::type_step,
                     .value = with_separators(step),
                     .submit = seek,
                     .width = std::max(ui.width_of(steps_shown(), kBody) + kRoomAroundStep,
                                       TextField::kShortWidth),
                     .captioned = false})
      .tie()
      .add_caption({msg::of_steps, steps_shown()})
      .add({.name = "edit",
            .label = msg::edit_decks,
            .action = [this] { editor_.open = !editor_.open; },
            .look = editor_.open ? Look::Chosen : kPlain,
            .keys = "KeyE"});
  return buttons;
}

Toolbar HalliGalliView::chart_tools(Ui& ui) {
  Toolbar tools(ui);
  timeline_.add_buttons(tools, session_.playhead.step());
  if (looks_ahead()) add_jumps_and_trace(ui, tools);
  add_keys_button(ui, tools);
  return tools;
}

void HalliGalliView::add_jumps_and_trace(Ui& ui, Toolbar& tools) {
  const auto to_lowest = [this](Player player) {
    return [this, player] { session_.playhead.seek(session_.replay().lowest_point(player)); };
  };
  const Menu jump{"jump",
                  msg::jump,
                  {{"lead-change", msg::lead_change, [this] { jump_to_lead_change(); }},
                   {"lowest-do", {msg::lowest_point, name_of(Do)}, to_lowest(Do)},
                   {"lowest-su", {msg::lowest_point, name_of(Su)}, to_lowest(Su)}}};
  constexpr std::array kJumpKeys{"KeyL", "KeyD", "KeyS"};
  for (std::size_t i = 0; i < kJumpKeys.size(); ++i)
    ui.shortcut(kJumpKeys.at(i), jump.choices[i].label, jump.choices[i].action);

  tools.add(jump).add({.name = "save-trace",
                       .label = msg::save_trace,
                       .action = [this, send = ui.request_sender()] { save_trace(send); },
                       .help = msg::save_trace_help,
                       .keys = "KeyT"});
}

void HalliGalliView::draw_table(Ui& ui, Rect rect) {
  const Step step = session_.playhead.step();
  const float motion = ui.reduced_motion() ? 1 : session_.playhead.motion();
  table_.draw(
      ui, rect,
      {session_.replay().at(step), session_.replay().at(step - (step > 0 ? 1 : 0)), motion});
}

void HalliGalliView::draw_bells(Ui& ui, Rect rect) {
  draw_bell_list(ui, rect, session_, looks_ahead());
}

void HalliGalliView::draw_chart(Ui& ui, Rect area) {
  const Replay& replay = session_.replay();
  const std::uint64_t known = looks_ahead() ? replay.last_step() : session_.playhead.step();
  if (std::exchange(charted_, known) != known) timeline_.invalidate();
  const auto extents = [&](app::Slice slice) {
    if (slice.first > known) return std::array<Timeline::Range, 2>{};
    slice.last = std::min(slice.last, known);
    const auto [dos, sus] =
        replay.extents(static_cast<Step>(slice.first), static_cast<Step>(slice.last));
    return std::array<Timeline::Range, 2>{{{dos.low, dos.high}, {sus.low, sus.high}}};
  };
  const auto mark = [&](const Timeline::Column& column) -> std::optional<Colour> {
    if (timeline_.viewport.count() > kMostStepsMarked || column.slice.first != column.slice.last ||
        column.slice.first > known)
      return std::nullopt;
    const std::optional<Player> ringer = replay.ringer_at(static_cast<Step>(column.slice.first));
    return ringer ? std::optional(colour_of(*ringer)) : std::nullopt;
  };
  timeline_.draw(ui, area,
                 {"timeline",
                  Timeline::Shape::Bands,
                  {Colour::First, Colour::Second},
                  steps_shown(),
                  session_.playhead.step(),
                  extents,
                  mark,
                  [this](std::uint64_t step) { session_.playhead.seek(step); },
                  {name_of(Do), name_of(Su)}});
}

void HalliGalliView::jump_to_lead_change() {
  if (const auto step = session_.replay().lead_change_after(session_.playhead.step())) {
    session_.playhead.seek(*step);
  } else {
    workspace_.notify(msg::no_lead_change);
  }
}

void HalliGalliView::save_trace(const RequestSender& send) {
  const auto [shown_first, last] = timeline_.viewport.shown();
  const std::uint64_t first = std::max<std::uint64_t>(shown_first, 1);
  if (last - first >= kMostStepsSaved) {
    workspace_.notify({msg::trace_too_long, kMostStepsSaved});
    return;
  }
  Request file{Request::Kind::Save,
               "trace-" + std::to_string(first) + "-" + std::to_string(last) + ".tsv"};
  // A card takes two bytes in each line.
  constexpr std::uint64_t kMostCardsSaved = 16'000'000;
  const std::uint64_t steps_with_cards =
      kMostCardsSaved / (2 * session_.replay().at(0).decks[0].size());
  const bool has_cards = last - first < steps_with_cards;
  if (!has_cards) workspace_.notify({msg::trace_without_cards, steps_with_cards});
  const auto write = has_cards ? halli_galli::write_trace_with_decks : halli_galli::write_trace;
  write(session_.replay(), {first, last}, [&](std::string_view piece) {
    file.contents += piece;
    return true;
  });
  send(std::move(file));
}

}  // namespace nimbell::ui
