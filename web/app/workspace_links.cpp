// The workspace, to and from links.
#include "core/messages/catalogue/links.hpp"
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

bool holds(Slot& slot, const Link& link) {
  const auto& own = slot.parsed().parsed;
  return own && own->input->variant() == link.moves && own->input->text() == link.text;
}

}  // namespace

Result<std::string> Workspace::link(bool hide_answer, std::size_t longest) const {
  if (!share_solved() && !result()) return std::unexpected(result().error());
  return encode_link(*shown_->parsed().parsed->input,
                     shown_->progress(hide_answer).value_or(Progress{}), hide_answer, longest);
}

Text Workspace::note_on_link(bool hide_answer) const {
  const Progress sent = shown_->progress(hide_answer).value_or(Progress{});
  if (const std::uint64_t step = sent.step.value_or(0); step > 0)
    return {msg::step_goes_along, step};
  if (!sent.played.empty()) return {msg::moves_go_along, sent.played.size()};
  return shown_->progress().value_or(Progress{}).played.empty() ? Text() : msg::moves_stay_behind;
}

void Workspace::open_fragment(std::string_view fragment) {
  const auto named = find_game(fragment, games_);
  if (!named || !select_with_rules(**named, {})) open_link(decode_link(fragment, games_));
}

void Workspace::open_link(const Result<Link>& link) {
  if (!link) {
    refuse(link.error());
    return;
  }
  Slot& slot = slots_[index_of(*link->game)];
  const bool same = holds(slot, *link);
  Document document =
      same ? slot.document() : Document{.text = link->text, .origin = Origin::Given};
  document.variant = link->moves;
  document.hidden = link->hide_answer;
  change(slot, std::move(document), Update::NewInput,
         same ? std::optional(slot.parsed()) : std::nullopt);
  // Such as the solution, sent after the exercise.
  if (!link->hide_answer && !hides_answers_) slot.reveal();
  slot.resume(link->progress, slot.document().hidden);
}

std::optional<std::string> Workspace::bookmark(const Game& game) {
  Slot& slot = slots_[index_of(game)];
  const Progress place = slot.progress().value_or(Progress{});
  if (place == Progress{} || !slot.parsed().parsed) return std::nullopt;
  auto fragment = encode_link(*slot.parsed().parsed->input, place, slot.document().hidden);
  return fragment ? std::optional(std::move(*fragment)) : std::nullopt;
}

void Workspace::resume_link(const Result<Link>& link) {
  if (!link) return;
  Slot& slot = slots_[index_of(*link->game)];
  // The place may be from before the answer was hidden.
  if (holds(slot, *link)) slot.resume(link->progress, slot.document().hidden && !link->hide_answer);
}

}  // namespace nimbell::app
