#include "web/views/lessons/parts.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "web/lessons/messages.hpp"
#include "web/views/lessons/cells.hpp"
#include "web/widgets/toolbar.hpp"

namespace nimbell::ui {
namespace {

using learn::Course;
using learn::Judgement;
namespace say = learn::say;

constexpr Style kQuestionStyle{kLargeSize, Colour::Ink, true};

// Buttons of one width, shared evenly among as few lines as they need.
void draw_options(Ui& ui, Rect& column, const learn::OptionRow& row, Course& course) {
  constexpr Responsive kOptionHeight{.narrow = 46, .wide = 48};
  constexpr float kOptionPadding = 26;
  constexpr float kWidestDigits = 24;
  constexpr float kTitleWidth = 150;
  const float height = ui.resolve(kOptionHeight);
  const bool is_beside = !row.title.empty() && !ui.narrow();
  if (!is_beside) write(ui, column, row.title, kMutedNote, kCellGap);

  float widest = 0;
  for (const learn::Option& option : row.options)
    widest = std::max(widest, ui.width_of(option.label, kBody));
  Rect line = column.cut_top(height, kControlGap);
  if (is_beside) ui.label(line.cut_left(kTitleWidth), row.title, {kBodySize, Colour::Muted});
  const float natural = widest < kWidestDigits ? ui.control_height() : widest + kOptionPadding;
  const float fitting =
      std::max(std::floor((line.width + kControlGap) / (natural + kControlGap)), 1.0F);
  const float count = times(row.options.size(), 1);
  const auto per_line = static_cast<std::size_t>(std::ceil(count / std::ceil(count / fitting)));
  const float share = (line.width + kControlGap) / times(per_line, 1) - kControlGap;
  const float roomy = widest < kWidestDigits ? height : natural + 2 * kOptionPadding;
  const float width = ui.narrow() && widest >= kWidestDigits ? share : std::min(share, roomy);

  for (std::size_t index = 0; index < row.options.size(); ++index) {
    if (index > 0 && index % per_line == 0) line.y = column.cut_top(height, kControlGap).y;
    const auto& [name, label, reply] = row.options[index];
    draw_button(ui, {line.x + times(index % per_line, width + kControlGap), line.y, width, height},
                {.name = "option-" + name,
                 .label = label,
                 .action = [&course, name] { course.choose(name); },
                 .enabled = reply != nullptr,
                 .help = row.title.empty() ? Text() : Text::join({row.title, label}, ": ")});
  }
}

void draw_reply(Ui& ui, Rect& column, const learn::Reply& reply) {
  constexpr Point kPadding{14, 10};
  if (reply.words.empty()) return;
  const float words = ui.height_of(reply.words, kBody, column.width - 2 * kPadding.x);
  const Rect box = column.cut_top(words + 2 * kPadding.y, ui.gap());
  if (reply.judgement == Judgement::Right) {
    ui.fill(box, Colour::GoodSoft, kCardRadius);
  } else if (reply.judgement == Judgement::Wrong) {
    ui.box(box, Colour::Panel, Colour::Bad, kCardRadius);
  } else {
    ui.box(box, Colour::Panel, Colour::Edge, kCardRadius);
  }
  ui.paragraph(box.inset(kPadding.x, kPadding.y), reply.words);
}

// The buttons come before the moves, so that they stay still as the list grows.
void draw_playout(Ui& ui, Rect& column, Course& course, const learn::Reply& reply) {
  draw_reply(ui, column, reply);
  Toolbar buttons(ui);
  buttons.add({.name = "go-on",
               .label = reply.judgement == Judgement::Wrong ? say::try_again : say::go_on,
               .action = [&] { course.choose(Course::kGoOn); },
               .look = Look::Solid,
               .keys = "Enter"});
  if (!ui.reduced_motion()) buttons.add({"replay", say::replay, [&] { course.replay(); }});
  buttons.draw(column.cut_top(buttons.height(column.width), ui.gap()));

  for (std::size_t index = 0; index < reply.playout.size(); ++index) {
    const Text& words = reply.playout[index].words;
    const Rect place = column.cut_top(ui.height_of(words, kBody, column.width), kCellGap);
    if (index >= course.steps_shown()) continue;
    const bool is_latest = index + 1 == course.steps_shown();
    ui.paragraph(place, words, {kBodySize, is_latest ? Colour::Ink : Colour::Muted});
  }
  column.cut_top(ui.gap());
}

}  // namespace

void draw_answers(Ui& ui, Rect& column, Course& course) {
  const auto& reply = course.reply();
  if (reply && course.is_playing_out()) {
    draw_playout(ui, column, course, *reply);
    return;
  }
  const learn::Question& question = course.question();
  if (reply && question.is_last()) draw_reply(ui, column, *reply);
  write(ui, column, question.words, kQuestionStyle, ui.gap());
  for (const learn::OptionRow& row : question.rows) draw_options(ui, column, row, course);
  column.cut_top(kControlGap);
  // Under the options, so that they stay where the hand is.
  if (reply && !question.is_last()) draw_reply(ui, column, *reply);
}

}  // namespace nimbell::ui
