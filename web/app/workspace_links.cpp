// The workspace, to and from links.
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

bool holds(Slot& slot, const LinkContents& link) {
  const auto& own = slot.parsed().parsed;
  return own && own->input->variant() == link.variant && own->input->text() == link.text;
}

}  // namespace

Result<std::string> Workspace::link(bool hide_answer, std::size_t longest) const {
  if (!share_solved() && !result()) return std::unexpected(result().error());
  return encode_link(*shown_->parsed().parsed->input, shown_->progress().value_or(Progress{}),
                     hide_answer, longest);
}

void Workspace::open_fragment(std::string_view fragment) {
  const auto named = find_problem(fragment, problems_);
  if (!named || !select_with_rules(**named, {})) open_link(decode_link(fragment, problems_));
}

void Workspace::open_link(const Result<LinkContents>& link) {
  if (!link) {
    refuse(link.error());
    return;
  }
  Slot& slot = slots_[index_of(*link->problem)];
  const bool same = holds(slot, *link);
  Document document =
      same ? slot.document() : Document{.text = link->text, .origin = Origin::Given};
  document.variant = link->variant;
  document.hidden = link->hide_answer;
  change(slot, std::move(document), Update::NewInput,
         same ? std::optional(slot.parsed()) : std::nullopt);
  slot.resume(link->progress, slot.document().hidden);
}

std::optional<std::string> Workspace::bookmark(const Problem& problem) {
  Slot& slot = slots_[index_of(problem)];
  const Progress place = slot.progress().value_or(Progress{});
  if (place == Progress{} || !slot.parsed().parsed) return std::nullopt;
  auto fragment = encode_link(*slot.parsed().parsed->input, place, false);
  return fragment ? std::optional(std::move(*fragment)) : std::nullopt;
}

void Workspace::resume_link(const Result<LinkContents>& link) {
  if (!link) return;
  Slot& slot = slots_[index_of(*link->problem)];
  if (holds(slot, *link)) slot.resume(link->progress);
}

}  // namespace nimbell::app
