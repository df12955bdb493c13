#include "web/views/halli_galli/comparison_view.hpp"

#include <algorithm>

#include "core/games/halli_galli/stage_messages.hpp"
#include "web/views/view.hpp"

namespace nimbell::ui {
namespace {

using halli_galli::Step;

constexpr float kSideBySideFromWidth = 700;

Toolbar transport(Ui& ui, app::HalliGalliSession& session) {
  app::MistakeComparison& comparison = *session.comparison;
  const Step step = comparison.step();
  const auto to = [&comparison](Step target) {
    return [&comparison, target] { comparison.seek(target); };
  };
  const Action close = [&session] {
    session.playhead.seek(session.comparison->step());
    session.comparison.reset();
  };

  constexpr Look kPlain = Look::Plain;
  Toolbar buttons(ui);
  buttons
      .add_repeating({"step-back", msg::step_back, to(step - 1), step > comparison.first_step(),
                      kPlain, msg::step_back_help, "ArrowLeft"})
      .add_repeating({"step-on", msg::step_on, to(step + 1), !comparison.is_over(), kPlain,
                      msg::step_on_help, "ArrowRight"})
      .add({"parting",
            msg::where_they_part,
            to(comparison.parting_step()),
            step != comparison.parting_step(),
            kPlain,
            {},
            "Home"})
      .add({"end", msg::end, to(UINT32_MAX), !comparison.is_over(), kPlain, msg::end_help, "End"})
      .split()
      .add({"compare-close", msg::back_to_replay, close, true, Look::Solid, {}, "Escape"});
  return buttons;
}

// The rules that a side plays by and, once it has ended, what it prints.
Text verdict_on(const app::MistakeComparison& comparison, bool correct) {
  const halli_galli::MistakenGame& game = comparison.sides().at(correct ? 0 : 1).game();
  Text rules = correct ? Text(msg::right_side) : Text(msg::wrong_side, comparison.title());
  if (!game.is_over()) return rules;
  return {msg::side_ended, rules, game.table().step, Text::literal(std::string(game.answer()))};
}

}  // namespace

float ComparisonView::draw(Ui& ui, Rect area, app::HalliGalliSession& session) {
  const app::MistakeComparison& comparison = *session.comparison;
  const Toolbar buttons = transport(ui, session);
  draw_heading(ui, area, session.sentence(), &buttons);

  const bool side_by_side = area.width >= kSideBySideFromWidth;
  const float width = side_by_side ? (area.width - ui.gap()) / 2 : area.width;
  const float verdict_height =
      std::max(ui.height_of(verdict_on(comparison, true), kStrong, width),
               ui.height_of(verdict_on(comparison, false), kStrong, width));
  const float height = verdict_height + kGapUnderTitle + TablePanel::height(ui);
  Rect first = area.cut_top(height, ui.gap());
  const Rect second = side_by_side ? first.cut_right(width, ui.gap()) : area.cut_top(height);
  for (const bool correct : {true, false}) {
    const app::MistakeComparison::Side& side = comparison.sides().at(correct ? 0 : 1);
    Rect place = correct ? first : second;
    ui.paragraph(place.cut_top(verdict_height, kGapUnderTitle), verdict_on(comparison, correct),
                 {kBodySize, correct ? Colour::Good : Colour::Bad, true});
    tables_.at(correct ? 0 : 1)
        .draw(ui, place,
              {.moment = side.moment(),
               .went_under = side.went_under(),
               .prefix = correct ? "right-" : "wrong-"});
  }
  return second.bottom();
}

}  // namespace nimbell::ui
