#include "web/views/lessons/stage.hpp"

#include <algorithm>
#include <variant>

#include "core/messages/catalogue/stage.hpp"
#include "web/lessons/messages.hpp"
#include "web/views/lessons/cells.hpp"
#include "web/views/lessons/parts.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {
namespace {

constexpr float kContentsWidth = 290;
constexpr float kContentsBesideFrom = 1040;
constexpr float kWidestColumn = 860;
constexpr Responsive kColumnMargin{.narrow = 10, .wide = 24};

void draw_title(Ui& ui, Rect& column, const Text& place, const Text& title, const Text& text) {
  constexpr Responsive kTitleSize{.narrow = 21, .wide = 26};
  constexpr Responsive kTextSize{.narrow = kBodySize, .wide = kLargeSize};
  write(ui, column, place, kCaption, 0);
  write(ui, column, title, {ui.resolve(kTitleSize), Colour::Ink, true}, kGapUnderTitle);
  write(ui, column, text, {ui.resolve(kTextSize)}, ui.gap());
}

// Chosen squares of a grid are the only part of a picture that takes input.
float draw_any(Ui& ui, Rect room, const learn::Picture& picture, const Picker& picker) {
  return std::visit(
      [&]<class Kind>(const Kind& kind) {
        if constexpr (std::is_same_v<Kind, learn::Grid>) {
          return draw_picture(ui, room, kind, picker);
        } else {
          return draw_picture(ui, room, kind);
        }
      },
      picture);
}

}  // namespace

float LessonStage::draw(Ui& ui, Rect screen) {
  if (ui.reduced_motion()) course.skip_to_end_of_playout();
  ui.shortcut("Shift+Slash", msg::keys_help, ui.request({Request::Kind::ShowKeys}));

  const bool has_contents = screen.width >= kContentsBesideFrom;
  Rect contents = screen.cut_left(has_contents ? kContentsWidth : 0);
  const float margin = ui.resolve(kColumnMargin);
  Rect column = screen.inset(std::max(margin, (screen.width - kWidestColumn) / 2), margin);
  if (!has_contents) draw_contents_menu(ui, column.cut_top(ui.control_height(), ui.gap()), course);
  // A menu cannot reach past the canvas, so even a short screen has room for the whole list.
  const float least_height = (has_contents ? 0 : column.y) + contents_height(ui);

  if (const learn::Screen* shown = course.screen()) {
    draw_screen(ui, column, *shown);
  } else {
    draw_end(ui, column);
  }
  draw_footer(ui, column);

  // Last, so that Tab reaches the exercise first.
  contents.height = std::max({contents.height, column.y + margin, least_height});
  if (has_contents) draw_contents(ui, contents, course);
  return contents.height;
}

void LessonStage::draw_screen(Ui& ui, Rect& column, const learn::Screen& screen) {
  draw_title(ui, column,
             {learn::say::position, course.lesson_index() + 1, course.screen_index() + 1,
              course.lesson().screens.size()},
             screen.title, screen.text);
  draw_panel(ui, column);
  draw_answers(ui, column, course);
}

void LessonStage::draw_panel(Ui& ui, Rect& column) {
  const Rect panel = column.cut_top(panel_height_, ui.gap());
  Rect room = ui.panel(panel);
  write(ui, room, course.question().rules, kMutedNote, ui.gap());
  const Picker picker = [&](const std::string& name, Rect cell) {
    const auto& picks = course.question().picks;
    const auto option = std::ranges::find(picks, name, &learn::Option::name);
    if (option == picks.end() || course.is_playing_out()) return;
    ui.add({.name = "option-" + name, .rect = cell, .label = option->label, .action = [this, name] {
              course.choose(name);
            }});
  };
  float height = draw_any(ui, room, course.picture(), picker) + kPanelPadding - panel.y;
  // What is under it should not jump up and down with each move.
  if (course.is_playing_out()) height = std::max(height, panel_height_);
  if (height != panel_height_) ui.later([this, height] { panel_height_ = height; });
}

void LessonStage::draw_end(Ui& ui, Rect& column) {
  const learn::Lesson& lesson = course.lesson();
  draw_title(ui, column, {learn::say::finish, course.lesson_index() + 1}, learn::say::in_short,
             lesson.summary);
  write(ui, column, {learn::say::try_it_on, lesson.game.title}, {kLargeSize, Colour::Ink, true},
        ui.gap());
  Toolbar ways(ui);
  ways.add({"play-it", learn::say::play_it, [this] { course.depart(false); }})
      .add({"code-it", learn::say::code_it, [this] { course.depart(true); }});
  ways.draw(column.cut_top(ways.height(column.width), ui.gap()));

  const auto left = std::ranges::count_if(
      lesson.screens, [&](const learn::Screen& screen) { return !course.is_done(lesson, screen); });
  if (left > 0) write(ui, column, {learn::say::screens_left, left}, kMutedNote, ui.gap());
}

void LessonStage::draw_footer(Ui& ui, Rect& column) {
  namespace say = learn::say;
  const learn::Screen* screen = course.screen();
  const bool is_finished =
      screen == nullptr || (course.question().is_last() && !course.is_playing_out());
  const Action forward = [this] { course.go_forward(); };

  Toolbar footer(ui);
  footer.add({.name = "back",
              .label = say::back,
              .action = [this] { course.go_back(); },
              .enabled = !course.is_at_start(),
              .look = Look::Quiet,
              .keys = "ArrowLeft"});
  if (screen != nullptr && screen->has_rounds)
    footer.add({.name = "another",
                .label = say::another_one,
                .action = [this] { course.another_one(); },
                .look = Look::Quiet});
  if (screen == nullptr && !course.is_done(course.lesson()))
    footer.add({.name = "finish",
                .label = say::go_to_screens_left,
                .action = [this] { course.take_up(course.lesson_index()); },
                .look = Look::Quiet});
  if (course.question().demonstration && !course.is_playing_out())
    footer.add({.name = "demonstrate",
                .label = say::demonstrate,
                .action = [this] { course.choose(learn::Course::kDemonstrate); },
                .look = Look::Quiet});
  if (!course.is_at_end()) {
    const Message& onward = screen == nullptr ? say::next_lesson : say::next;
    footer.split().add({.name = "next",
                        .label = is_finished ? onward : say::skip,
                        .action = forward,
                        .look = is_finished ? Look::Solid : Look::Quiet,
                        .keys = "ArrowRight"});
    if (is_finished) ui.shortcut("Enter", onward, forward);
  }
  ui.fill(column.cut_top(kHairline, ui.gap()), Colour::Line);
  footer.draw(column.cut_top(footer.height(column.width)));
}

}  // namespace nimbell::ui
