#include "web/views/heaps/outcome_panel.hpp"

#include <algorithm>
#include <utility>

#include "core/games/heaps/heap_stage_messages.hpp"
#include "core/games/heaps/outcomes.hpp"
#include "core/games/heaps/solution.hpp"
#include "web/views/heaps/size_strip.hpp"

namespace nimbell::ui {

using namespace fimber;

namespace {

// More than the widest strip has cells.
constexpr Pile kSizesAlwaysKnown = 200;

// Up to this a size is in the strip itself, with its neighbours from 0 on.
constexpr Pile kLargestShownAsItIs = 20;

constexpr float kGapAboveProof = 8;

}  // namespace

void OutcomePanel::follow(Pile size) {
  if (std::exchange(followed_, size) != size) size_ = size;
}

void OutcomePanel::on_solved() {
  const HeapsInstance& instance = session_.instance();
  followed_.reset();
  instance.values().reach(kSizesAlwaysKnown);
  period_ = period_of_outcomes(instance.values(), instance.rules().ending());
  proof_ = period_ ? describe_outcomes(instance.values(), instance.rules().ending())
                   : Text(msg::what_wins);
}

// The sentence has room for two lines, so that the strip stands still from move to move.
float OutcomePanel::height(const Ui& ui, float width) const {
  width -= 2 * kPanelPadding;
  const float frame = ui.height_of(title(), kTitle, width) + kGapUnderTitle + 2 * kPanelPadding;
  // Even the room for the sentence could tell a win from a loss.
  if (!session_.duel.hints) return frame + ui.height_of(msg::needs_hints, kMutedNote, width);
  return frame +
         std::max(ui.height_of(sentence(), kBody, width),
                  ui.narrow() ? 2 * kBody.line_height() : 0) +
         SizeStrip::kHeight + kGapAboveProof + ui.height_of(proof_, kCaption, width);
}

void OutcomePanel::draw(Ui& ui, Rect rect) {
  Rect area = ui.panel(rect);
  ui.paragraph(area.cut_top(ui.height_of(title(), kTitle, area.width), kGapUnderTitle), title(),
               kTitle);
  if (!session_.duel.hints) {
    ui.paragraph(area, msg::needs_hints, kMutedNote);
    return;
  }
  ui.paragraph(area.cut_bottom(ui.height_of(proof_, kCaption, area.width), kGapAboveProof), proof_,
               kCaption);
  const auto face = [this](Pile size) {
    return wins(size) ? SizeFace{msg::win_mark, {msg::size_wins_label, size}, Colour::Muted}
                      : SizeFace{msg::loss_mark, {msg::size_loses_label, size}, Colour::Bad};
  };
  SizeStrip{session_.instance().rules().moves(),     stand_in(),
            std::max(stand_in(), kSizesAlwaysKnown), face,
            [this](Pile size) { size_ = size; },     period_}
      .draw(ui, area.cut_bottom(SizeStrip::kHeight));
  ui.paragraph(area, sentence());
}

bool OutcomePanel::wins(Pile size) const {
  return lone_pile_wins(session_.instance().values(), session_.instance().rules().ending(), size);
}

// A small size that is whole periods below, and still allows the moves that make the pattern.
Pile OutcomePanel::stand_in() const {
  if (!period_ || size_ <= kLargestShownAsItIs) return size_;
  const MoveSet& moves = session_.instance().rules().moves();
  const Pile reach =
      moves.kind() == MoveSet::Kind::Powers ? moves.nth(1) : moves.takes_up_to(kLargestPile).back();
  return smallest_alike(size_, *period_, period_->start + reach);
}

Text OutcomePanel::title() const {
  if (!session_.duel.hints) return msg::winning_and_losing;
  return {wins(size_) ? msg::why_it_wins : msg::why_it_loses, size_};
}

Text OutcomePanel::sentence() const {
  const HeapRules& rules = session_.instance().rules();
  const Pile size = stand_in();
  Text words = rules.moves().count_up_to(size) == 0 ? msg::reaches_nothing : msg::reaches_only_wins;
  if (const auto move = solve_under(rules, {{size}}, false).move)
    words = {msg::reaches_a_loss, move->take, size - move->take};
  return size == size_ ? words : Text::join({{msg::is_like, size}, words}, " ");
}

}  // namespace nimbell::ui
