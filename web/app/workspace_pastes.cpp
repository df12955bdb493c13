// The way in for pastes and files. Each text is decoded once, parsed once and solved once.
#include "core/intake/recognition.hpp"
#include "web/app/workspace.hpp"

namespace nimbell::app {

void Workspace::paste(std::string text) {
  const auto source = Source::decode(text);
  if (opened_as_link(source)) return;
  Arrival arrival = arrival_of(*source);
  accept(std::move(arrival), std::move(text));
}

void Workspace::open_file(std::string_view bytes) {
  const auto source = Source::decode(bytes);
  if (opened_as_link(source)) return;
  // Hangul is longer in UTF-8 than in the file, and it is the text that is saved and read again.
  if (source->text().size() > kMaxTextBytes) {
    refuse(text_too_long());
    return;
  }
  accept(arrival_of(*source), std::string(source->text()));
}

bool Workspace::paste_into_box(std::string text, std::string merged) {
  const auto source = Source::decode(text);
  if (opened_as_link(source)) return false;

  ParsedDocument inserted =
      parse_document(Source::decode(merged), document().variant, problem(), problems_);
  // A lone number on one line is more likely part of an edit than an input.
  const bool is_piece = !text.contains('\n') && lone_number(text);
  if (!is_piece && !inserted.parsed && inserted.better_problem == nullptr) {
    if (Arrival whole = arrival_of(*source); whole.parsed.parsed) {
      accept(std::move(whole), std::move(text));
      return false;
    }
  }
  type_parsed(std::move(merged), std::move(inserted));
  return true;
}

// What cannot be decoded is refused, and so is done with too.
bool Workspace::opened_as_link(const Result<Source>& source) {
  if (!source) {
    refuse(source.error());
    return true;
  }
  const auto fragment = find_fragment(source->text());
  if (fragment) open_link(decode_link(*fragment, problems_));
  return fragment.has_value();
}

Workspace::Arrival Workspace::arrival_of(const Source& source) {
  const Problem& target = *shaped_for(source, {}, problems_).value_or(&problem());
  // A variant chosen out of sight would quietly give another answer than the judge's.
  std::string variant = &target == &problem() ? document().variant : "";
  ParsedDocument parsed{target.engine.read(target, source, variant, false)};
  return {slots_[index_of(target)], std::move(variant), std::move(parsed)};
}

void Workspace::accept(Arrival arrival, std::string text) {
  change(arrival.slot, {std::move(text), std::move(arrival.variant)}, Update::NewInput,
         std::move(arrival.parsed));
}

}  // namespace nimbell::app
