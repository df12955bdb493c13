#include "web/views/halli_galli/comparison_view.hpp"

#include "core/halli_galli/stage_messages.hpp"
#include "web/views/view.hpp"

namespace nimbell::ui {
namespace {

using halli_galli::Step;

constexpr float kVerdictHeight = 30;
constexpr float kSideBySideFromWidth = 700;

Toolbar transport(Ui& ui, app::HalliGalliSession& session) {
  app::Comparison& comparison = *session.comparison;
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
      .add({"step-back", msg::step_back, to(step - 1), step > comparison.first_step(), kPlain,
            msg::step_back_help, "ArrowLeft"})
      .add({"step-on", msg::step_on, to(step + 1), !comparison.is_over(), kPlain, msg::step_on_help,
            "ArrowRight"})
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

}  // namespace

float ComparisonView::draw(Ui& ui, Rect area, app::HalliGalliSession& session) {
  const app::Comparison& comparison = *session.comparison;
  const Toolbar buttons = transport(ui, session);
  draw_heading(ui, area, session.sentence(), &buttons);

  const float height = kVerdictHeight + TablePanel::height(ui);
  Rect first = area.cut_top(height, ui.gap());
  const Rect second = area.width >= kSideBySideFromWidth
                          ? first.cut_right((area.width - ui.gap()) / 2, ui.gap())
                          : area.cut_top(height);
  for (const bool correct : {true, false}) {
    const app::Comparison::Side& side = comparison.sides().at(correct ? 0 : 1);
    const halli_galli::MistakenGame& game = side.game();
    Rect place = correct ? first : second;
    Text title = correct
                     ? Text(msg::right_side)
                     : Text(msg::wrong_side, Text::literal(std::string(comparison.mistake().id)));
    if (game.is_over())
      title = {msg::side_ended, title, game.table().step,
               Text::literal(std::string(game.answer()))};
    ui.label(place.cut_top(kVerdictHeight), title,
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
