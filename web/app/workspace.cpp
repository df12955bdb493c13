#include "web/app/workspace.hpp"

#include <algorithm>
#include <utility>

#include "core/games.hpp"
#include "web/app/fimber_session.hpp"
#include "web/app/halli_galli_session.hpp"
#include "web/app/towers_session.hpp"

namespace nimbell::app {
namespace {

Document from_example(const Game& game, const Example& example) {
  return {game.text_of(example), std::string(example.moves)};
}

bool is_valid(std::string_view text) {
  return solve(text, {.detail = Detail::Answer}).has_value();
}

const Game* recognised(std::string_view text) {
  const auto source = Source::decode(text);
  return source ? recognise(*source).value_or(nullptr) : nullptr;
}

}  // namespace

bool replaces_input(std::string_view paste, std::string_view merged) {
  if (paste.size() > kMaxTextBytes || find_fragment(paste)) return true;
  const bool is_piece = !paste.contains('\n') && lone_number(paste);
  return !is_piece && is_valid(paste) && !is_valid(merged);
}

void Workspace::Slot::solve() {
  const auto source = Source::decode(document.text);
  result = source ? session->solve(*source, document) : std::unexpected(source.error());
  solved = true;
  ++solves.all;

  better_game = !result && is_valid(document.text) ? recognised(document.text) : nullptr;
  if (better_game == &session->game()) better_game = nullptr;
}

Workspace::Workspace() {
  const auto add = [&](std::unique_ptr<Session> session) {
    Document first = from_example(session->game(), session->game().examples.front());
    slots_.push_back({std::move(session), std::move(first)});
  };
  add(std::make_unique<HalliGalliSession>());
  add(std::make_unique<FimberSession>());
  add(std::make_unique<TowersSession>());
  show(0);
}

Json Workspace::state() const {
  Json json = result() && document().hidden ? Json::object({{"game", game().id}, {"hidden", true}})
                                            : to_json(result(), language);
  return result() ? json.add_all(session().state()) : json;
}

void Workspace::select(const Game& game) {
  show(index_of(game));
}

void Workspace::type(std::string text) {
  Slot& slot = slots_[current_];
  if (!std::exchange(typing_, true)) history_.record({current_, slot.document, current_});
  refusal_.reset();
  slot.document.text = std::move(text);
  ++slot.revision;
  slot.solve();
}

void Workspace::load(std::string text) {
  if (text.size() > kMaxTextBytes) {
    refuse(text_too_long());
    return;
  }
  if (const auto fragment = find_fragment(text)) {
    load(decode(*fragment));
    return;
  }
  const Game* shaped_for = recognised(text);
  const std::size_t index = shaped_for == nullptr ? current_ : index_of(*shaped_for);
  // A move set chosen out of sight would quietly give another answer than the judge's.
  open(index, {std::move(text), index == current_ ? document().moves : ""});
}

void Workspace::load(const Example& example) {
  open(current_, from_example(game(), example));
}

void Workspace::restore(const Game& game, Document document) {
  Slot& slot = slots_[index_of(game)];
  slot.document = std::move(document);
  slot.solved = false;
  slot.solves.all = 0;
}

void Workspace::edit(Document document) {
  document.hidden = this->document().hidden;
  replace(current_, std::move(document));
}

void Workspace::move_to_better_game() {
  if (const Game* other = better_game()) open(index_of(*other), {document().text});
}

void Workspace::undo() {
  if (!can_undo()) return;
  Change& change = history_.undo();
  exchange(change);
  show(change.shown_before);
}

void Workspace::redo() {
  if (!can_redo()) return;
  Change& change = history_.redo();
  exchange(change);
  show(change.slot);
}

Wake Workspace::tick(float seconds) {
  return result() ? slots_[current_].session->tick(seconds) : std::nullopt;
}

std::size_t Workspace::index_of(const Game& game) const {
  const auto is_for_game = [&](const Slot& slot) { return &slot.session->game() == &game; };
  return static_cast<std::size_t>(std::ranges::find_if(slots_, is_for_game) - slots_.begin());
}

void Workspace::replace(std::size_t index, Document document) {
  Change change{index, std::move(document), current_};
  const bool differs = change.document != slots_[index].document;
  exchange(change);
  show(index);
  if (differs) history_.record(std::move(change));
}

void Workspace::open(std::size_t index, Document document) {
  slots_[index].session->rewind();
  ++slots_[index].solves.fresh;
  replace(index, std::move(document));
  if (result() && this->document().hidden) session().conceal();
}

void Workspace::exchange(Change& change) {
  Slot& slot = slots_[change.slot];
  std::swap(slot.document, change.document);
  slot.solved = false;
  ++slot.revision;
}

void Workspace::show(std::size_t index) {
  Slot& slot = slots_[current_ = index];
  const bool first_look = slot.solves.all == 0;
  if (!slot.solved) slot.solve();
  if (first_look && slot.result && slot.document.hidden) slot.session->conceal();
  refusal_.reset();
  typing_ = false;
  ++text_revision_;
}

}  // namespace nimbell::app
