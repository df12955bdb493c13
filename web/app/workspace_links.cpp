// The workspace, to and from links.
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

bool holds(Slot& slot, const LinkContents& link) {
  const auto& own = slot.parsed().parsed;
  return own && own->input->variant() == link.variant && own->input->text() == link.text;
}

}  // namespace

Result<std::string> Workspace::link(bool hide_answer) const {
  if (!result()) return std::unexpected(result().error());
  return encode_link(*shown_->parsed().parsed->input, session().progress(), hide_answer);
}

void Workspace::open_link(const Result<LinkContents>& link, bool from_history) {
  if (!link) {
    refuse(link.error());
    return;
  }
  Slot& slot = slots_[index_of(*link->problem)];
  const bool same = holds(slot, *link);
  const bool stays_own = slot.has_own_text() && (same || from_history);
  if (slot.has_own_text() && !stays_own) displaced_ = slot.document();

  change(slot, {same ? slot.document().text : link->text, link->variant, link->hide_answer},
         Update::NewInput, same ? std::optional(slot.parsed()) : std::nullopt);
  if (!stays_own) slot.mark_as_from_link();
  if (!result()) return;
  session().resume(link->progress);
  if (link->hide_answer) session().conceal();
}

void Workspace::resume_link(const Result<LinkContents>& link) {
  if (link && link->problem == &problem() && holds(*shown_, *link))
    session().resume(link->progress);
}

}  // namespace nimbell::app
