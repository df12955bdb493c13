// The workspace's slots, and the changes to them that can be undone.
#include "web/app/workspace.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <ranges>

#include "core/games.hpp"
#include "core/messages/catalogue/stage.hpp"
#include "core/playground/variant.hpp"

namespace nimbell::app {
namespace {

// Whether at least half of a text is still there, at its start and its end.
bool is_edit_of(std::string_view before, std::string_view after) {
  const auto shared = [](const auto& one, const auto& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  };
  const std::size_t front = shared(before, after);
  const std::size_t back =
      shared(before.substr(front) | std::views::reverse, after.substr(front) | std::views::reverse);
  return 2 * (front + back) >= before.size() &&
         after.find_first_not_of(" \n") != std::string_view::npos;
}

// An example may bring a variant, which is not the user's.
bool has_users_rules(const Game& game, const Document& document) {
  return !document.variant.empty() &&
         std::ranges::none_of(game.examples, [&](const Example& example) {
           return example.moves == document.variant && example.text == document.text;
         });
}

}  // namespace

Workspace::Workspace(Games games) : games_(games) {
  for (const Game* game : games) slots_.emplace_back(*game, games);
  show(slots_.front());
}

Json Workspace::state() const {
  Json json = result() && document().hidden ? Json::object({{"game", game().id}, {"hidden", true}})
                                            : to_json(result(), language);
  if (result()) json.add_all(session().state());
  constexpr std::array kViews{"play", "code", "learn"};
  return json.add("view", kViews.at(static_cast<std::size_t>(section)));
}

Text Workspace::sentence() const {
  return section == Section::Play && has_game() ? session().sentence() : Text();
}

void Workspace::select(const Game& game) {
  show(slots_[index_of(game)]);
}

Result<void> Workspace::select_with_rules(const Game& game, std::string_view variant) {
  const auto rules = Variant::of(game, variant);
  if (!rules) return std::unexpected(rules.error());
  Slot& slot = slots_[index_of(game)];
  Document document = slot.document();
  document.variant = rules->own_rules() == nullptr ? "" : rules->own_rules()->variant;
  if (document == slot.document()) {
    show(slot);
    return {};
  }
  if (!parse_document(Source::decode(document.text), document.variant, game, games_).parsed)
    document = {game.text_of(game.examples.front()), document.variant, false, Origin::Given};
  change(slot, std::move(document), Update::NewInput);
  return {};
}

void Workspace::type(std::string text) {
  type_parsed(std::move(text), std::nullopt);
}

void Workspace::open_example(const Example& example) {
  Document opened = document_of(game(), example);
  if (opened.variant.empty() && has_users_rules(game(), document()))
    opened.variant = document().variant;
  open_document(game(), std::move(opened));
}

void Workspace::open_document(const Game& game, Document document) {
  change(slots_[index_of(game)], std::move(document), Update::NewInput);
}

void Workspace::move_to_better_problem() {
  if (const Game* other = better_problem())
    open_document(*other, {.text = document().text, .origin = document().origin});
}

Result<void> Workspace::generate(const Order& order) {
  auto text = nimbell::generate(game(), order);
  if (!text) return std::unexpected(text.error());
  open_document(game(), {std::move(*text), document().variant, false, Origin::Given});
  return {};
}

void Workspace::restore(const Game& game, Document document) {
  // Storage may not say where a text came from.
  if (std::ranges::count(game.examples, document.text, &Example::text) > 0)
    document.origin = Origin::Given;
  slots_[index_of(game)].replace(std::move(document), Update::NewInput);
}

void Workspace::edit_text(std::string numbers) {
  // Whatever the scanner passes over comes with a warning.
  const bool has_notes = result() && !result()->warnings.empty();
  std::string text = has_notes ? with_numbers(document().text, numbers) : std::move(numbers);
  change(*shown_, {std::move(text), document().variant, document().hidden}, Update::Edit);
}

void Workspace::edit_variant(std::string variant) {
  change(*shown_, {document().text, std::move(variant), document().hidden, document().origin},
         Update::Edit);
}

void Workspace::hide_answers(bool on) {
  hides_answers_ = on;
  if (on) {
    shown_->conceal();
    return;
  }
  for (Slot& slot : slots_) {
    if (slot.document().hidden) slot.session().give_hints();
    slot.reveal();
  }
}

void Workspace::reveal() {
  shown_->reveal();
  // A link chooses its own hints.
  if (hides_answers_) session().give_hints();
}

void Workspace::undo() {
  if (!can_undo()) return;
  Change& change = history_.undo();
  exchange(change);
  select(*change.shown_before);
}

void Workspace::redo() {
  if (!can_redo()) return;
  Change& change = history_.redo();
  exchange(change);
  select(*change.game);
}

Wake Workspace::tick(float seconds) const {
  return has_game() ? session().tick(seconds) : std::nullopt;
}

std::size_t Workspace::index_of(const Game& game) const {
  const auto found = std::ranges::find(games_, &game);
  assert(found != games_.end());
  return static_cast<std::size_t>(found - games_.begin());
}

void Workspace::type_parsed(std::string text, std::optional<ParsedDocument> parsed) {
  const bool hidden = document().hidden && is_edit_of(document().text, text);
  Document typed{std::move(text), document().variant, hidden};
  Document before = shown_->replace(std::move(typed), Update::Edit, std::move(parsed));
  if (!std::exchange(typing_, true)) history_.record({&game(), std::move(before), &game()});
  refusal_.reset();
  if (hides_answers_) shown_->conceal();
  shown_->begin_solving();
}

void Workspace::change(Slot& slot, Document document, Update update,
                       std::optional<ParsedDocument> parsed) {
  auto place = update == Update::NewInput ? slot.progress() : std::nullopt;
  Document before = slot.replace(std::move(document), update, std::move(parsed));
  if (update == Update::NewInput && before.variant != slot.document().variant &&
      has_users_rules(slot.game(), before))
    notify(msg::rules_replaced);
  if (before != slot.document())
    history_.record({&slot.game(), std::move(before), &game(), update, std::move(place)});
  show(slot);
}

void Workspace::exchange(Change& change) {
  Slot& slot = slots_[index_of(*change.game)];
  auto place = change.update == Update::NewInput ? slot.progress() : std::nullopt;
  change.document = slot.replace(std::move(change.document), change.update);
  if (auto earlier = std::exchange(change.progress, std::move(place)))
    slot.resume(std::move(*earlier), slot.document().hidden);
}

void Workspace::show(Slot& slot) {
  shown_ = &slot;
  if (hides_answers_) slot.conceal();
  slot.begin_solving();
  refusal_.reset();
  typing_ = false;
  ++box_fills_;
}

}  // namespace nimbell::app
