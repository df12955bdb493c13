// The way in for pastes and files. Each text is decoded once, parsed once and solved once.
#include <algorithm>

#include "core/playground/recognition.hpp"
#include "core/support/characters.hpp"
#include "web/app/workspace.hpp"

namespace nimbell::app {
namespace {

// Whole lines never run into the numbers beside them.
std::string set_apart(std::string_view before, std::string text, std::string_view after) {
  const auto run_together = [](std::string_view left, std::string_view right) {
    return !left.empty() && !right.empty() && is_digit(static_cast<unsigned char>(left.back())) &&
           is_digit(static_cast<unsigned char>(right.front()));
  };
  if (!text.contains('\n')) return text;
  if (run_together(before, text)) text.insert(0, 1, '\n');
  if (run_together(text, after)) text += '\n';
  return text;
}

// Whether what follows `before` in a document is under an output heading.
bool is_skipped_after(std::string_view before, const ParsedDocument& document) {
  if (!document.parsed) return false;
  const auto& warnings = document.parsed->warnings;
  const auto heading = std::ranges::find(warnings, "skipped_output", &Diagnostic::code);
  return heading != warnings.end() &&
         std::cmp_less_equal(heading->place.line, std::ranges::count(before, '\n') + 1);
}

bool is_more_than_an_answer(std::string_view text, const Game& game) {
  Scanner scanner(text, Reading::Joined);
  const Token first = scanner.next();
  const auto& [first_wins, second_wins, draw] = game.answers;
  const bool is_answer =
      game.answers.is_count() || first.source == first_wins || first.source == second_wins;
  return first.kind == Token::Kind::Number && !(is_answer && lone_number(text));
}

}  // namespace

void Workspace::paste(std::string text) {
  const auto source = Source::decode(text);
  if (opened_as_link(source)) return;
  Arrival arrival = arrival_of(*source);
  accept(std::move(arrival), std::move(text));
}

void Workspace::open_file(std::string bytes) {
  const auto source = Source::decode(bytes);
  if (opened_as_link(source)) return;
  // Hangul is longer in UTF-8 than in the file, and it is the text that is saved and read again.
  if (source->text().size() > kMaxTextBytes) {
    refuse(text_too_long());
    return;
  }
  Arrival arrival = arrival_of(*source);
  const bool is_as_read = source->text().data() == bytes.data();
  accept(std::move(arrival), is_as_read ? std::move(bytes) : std::string(source->text()));
}

std::optional<std::string> Workspace::paste_into_box(std::string_view before, std::string text,
                                                     std::string_view after) {
  const auto source = Source::decode(text);
  if (opened_as_link(source)) return std::nullopt;

  std::string piece = set_apart(before, text, after);
  std::string merged = std::string(before).append(piece).append(after);
  ParsedDocument inserted =
      parse_document(Source::decode(merged), document().variant, game(), games_);

  const bool lost = is_skipped_after(before, inserted) && is_more_than_an_answer(text, game());
  // A lone number on one line is more likely part of an edit than an input.
  const bool is_piece = !text.contains('\n') && lone_number(text);
  if (lost || (!is_piece && !inserted.parsed && inserted.better_problem == nullptr)) {
    Arrival whole = arrival_of(*source);
    if (lost || whole.parsed.parsed ||
        (text.contains('\n') && is_complete(*source, whole.slot.game().layout))) {
      accept(std::move(whole), std::move(text));
      return std::nullopt;
    }
  }
  end_burst();
  type_parsed(std::move(merged), std::move(inserted));
  end_burst();
  return piece;
}

// What cannot be decoded is refused, and so is done with too.
bool Workspace::opened_as_link(const Result<Source>& source) {
  if (!source) {
    refuse(source.error());
    return true;
  }
  const auto fragment = find_fragment(source->text());
  if (fragment) open_fragment(*fragment);
  return fragment.has_value();
}

Workspace::Arrival Workspace::arrival_of(const Source& source) {
  const auto arrival_at = [&](const Game& target) -> Arrival {
    // A variant chosen out of sight would quietly give another answer than the judge's.
    std::string variant = &target == &game() ? document().variant : "";
    ParsedDocument parsed{read_as(target, source, variant, false, games_)};
    return {slots_[index_of(target)], std::move(variant), std::move(parsed)};
  };
  const Game& shaped = *shaped_for(source, {}, games_).value_or(&game());
  if (game().known_by_layout) return arrival_at(shaped);

  // No text is ever taken for the open problem unasked, so it keeps whatever may be its own.
  Arrival here = arrival_at(game());
  if (here.parsed.parsed || shaped.layout == game().layout) return here;
  return arrival_at(shaped);
}

void Workspace::accept(Arrival arrival, std::string text) {
  change(arrival.slot, {std::move(text), std::move(arrival.variant), false, Origin::Brought},
         Update::NewInput, std::move(arrival.parsed));
}

}  // namespace nimbell::app
