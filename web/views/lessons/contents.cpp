#include "web/views/lessons/parts.hpp"

#include <string>
#include <vector>

#include "web/lessons/messages.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {
namespace {

constexpr Point kListMargin{14, 18};
constexpr float kEntryGap = 4;

std::vector<Choice> lesson_choices(learn::Course& course) {
  std::vector<Choice> choices;
  for (const learn::Lesson* lesson : learn::lessons()) {
    const std::size_t index = choices.size();
    choices.push_back({"lesson-" + std::to_string(index + 1),
                       {course.is_done(*lesson) ? learn::say::numbered_done : learn::say::numbered,
                        index + 1, lesson->title},
                       [&course, index] { course.take_up(index); },
                       index == course.lesson_index()});
  }
  return choices;
}

void draw_tick(const Ui& ui, Point centre) {
  const Point foot{centre.x - 2, centre.y + 4};
  ui.line({centre.x - 6, centre.y}, foot, Colour::Good, kBoldLine);
  ui.line(foot, {centre.x + 6, centre.y - 5}, Colour::Good, kBoldLine);
}

}  // namespace

float contents_height(const Ui& ui) {
  return times(learn::lessons().size(), ui.control_height() + kEntryGap) + 2 * kListMargin.y;
}

void draw_contents(Ui& ui, Rect column, learn::Course& course) {
  constexpr float kEntryPadding = 12;
  constexpr float kNumberWidth = 20;
  constexpr float kTickWidth = 16;
  ui.fill(column.cut_right(kHairline), Colour::Line);
  ui.fill(column, Colour::Panel);
  column = column.inset(kListMargin.x, kListMargin.y);

  const std::vector<Choice> choices = lesson_choices(course);
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const auto& [name, label, action, selected] = choices[index];
    const learn::Lesson& lesson = *learn::lessons()[index];
    Rect entry = column.cut_top(ui.control_height(), kEntryGap);
    const PointerState state = ui.add(
        {.name = name, .rect = entry, .label = label, .selected = selected, .action = action});
    if (selected || state.hovered)
      ui.fill(entry, selected ? Colour::FirstSoft : Colour::Sunken, kControlRadius);
    const Style style{kBodySize, selected ? Colour::First : Colour::Muted, selected};
    entry = entry.inset(kEntryPadding, 0);
    ui.label(entry.cut_left(kNumberWidth), index + 1, style);
    const Rect tick = entry.cut_right(kTickWidth);
    if (course.is_done(lesson)) draw_tick(ui, tick.centre());
    ui.label(entry, lesson.title, style);
  }
}

void draw_contents_menu(Ui& ui, Rect button, learn::Course& course) {
  const std::vector<Choice> choices = lesson_choices(course);
  Toolbar(ui).add(Menu{"lessons", choices[course.lesson_index()].label, choices}).draw(button);
}

}  // namespace nimbell::ui
