#include "web/views/stage.hpp"

#include <algorithm>
#include <cmath>

#include "core/messages/catalogue/stage.hpp"

namespace nimbell::ui {
namespace {

constexpr float kTopMargin = 6;
constexpr Responsive kOuterMargin{.narrow = 10, .wide = 18};

// In place of a game: a line, and under it whatever may make the input valid.
void draw_without_game(Ui& ui, Rect area, const Toolbar& remedies) {
  constexpr Style kStyle{kLargeSize, Colour::Muted};
  const float words_width =
      std::min(std::ceil(ui.width_of(msg::fix_the_input, kStyle)), area.width);
  const float words_height = ui.height_of(msg::fix_the_input, kStyle, words_width);
  const float tools_width = std::min(remedies.width(), area.width);
  const float tools_height = remedies.height(tools_width);
  Rect block = Rect::around(area.centre(), area.width, words_height + ui.gap() + tools_height);
  ui.paragraph(
      Rect::around(block.cut_top(words_height, ui.gap()).centre(), words_width, words_height),
      msg::fix_the_input, kStyle);
  remedies.draw(Rect::around(block.centre(), tools_width, tools_height));
}

}  // namespace

Stage::Stage(app::Workspace& workspace, std::string regular_font, std::string bold_font)
    : Canvas(std::move(regular_font), std::move(bold_font)), workspace_(workspace) {}

float Stage::draw(Ui& ui, Rect screen) {
  const float margin = ui.resolve(kOuterMargin);
  const Rect area{margin, kTopMargin, screen.width - 2 * margin,
                  screen.height - kTopMargin - margin};
  return draw_game(ui, area) + margin;
}

float Stage::draw_game(Ui& ui, Rect area) {
  if (workspace_.section != app::Section::Play) return area.bottom();
  View& view = current_view();
  if (std::exchange(last_view_, &view) != &view) outdate_fields();
  if (workspace_.share_solved()) return area.bottom();
  if (!workspace_.result()) {
    Toolbar remedies(ui);
    if (!workspace_.has_refused()) view.add_remedies(remedies);
    draw_without_game(ui, area, remedies);
    return area.bottom();
  }
  if (const app::Update update = workspace_.take_update(); update != app::Update::None) {
    outdate_fields();
    view.on_solved(update == app::Update::NewInput);
  }
  return view.draw(ui, area);
}

View& Stage::current_view() {
  std::unique_ptr<View>& view = views_[&workspace_.game()];
  if (!view) view = make_view(workspace_);
  return *view;
}

}  // namespace nimbell::ui
