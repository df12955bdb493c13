// The workspace, to and from links.
#include <algorithm>

#include "web/app/workspace.hpp"

namespace nimbell::app {

Result<std::string> Workspace::link(bool hide_answer) const {
  if (!result()) return std::unexpected(result().error());
  return encode({&game(), document().text, document().moves, hide_answer, session().progress()});
}

bool Workspace::holds(const Link& link) const {
  const Document& own = document_of(*link.game);
  const auto fragment = encode({link.game, own.text, own.moves});
  return fragment && *fragment == encode({link.game, link.text, link.moves}).value_or("");
}

void Workspace::load(const Result<Link>& link, bool from_history) {
  if (!link) {
    refuse(link.error());
    return;
  }
  Slot& slot = slots_[index_of(*link->game)];
  const bool same = holds(*link);
  const bool is_example =
      std::ranges::count(link->game->examples, slot.document.text, &Example::text) > 0;
  const bool is_own = !is_example && slot.linked_at != slot.revision && !slot.document.text.empty();
  if (is_own && !same && !from_history) displaced_ = slot.document;

  load(*link->game, {same ? slot.document.text : link->text, link->moves, link->hide_answer});
  if (!is_own || !(same || from_history)) slot.linked_at = slot.revision;
  if (!result()) return;
  session().resume(link->progress);
  if (link->hide_answer) session().conceal();
}

void Workspace::reveal() {
  slots_[current_].document.hidden = false;
  ++slots_[current_].revision;
}

}  // namespace nimbell::app
