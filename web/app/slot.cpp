#include "web/app/slot.hpp"

#include <algorithm>

namespace nimbell::app {

Slot::Slot(const Problem& problem, Problems problems)
    : problem_(problem),
      problems_(problems),
      session_(make_session(problem)),
      document_(document_of(problem, problem.examples.front())) {}

Document Slot::replace(Document document, Update update, std::optional<ParsedDocument> parsed) {
  if (update == Update::NewInput) session_->rewind();
  parsed_ = std::move(parsed);
  result_.reset();
  unsolved_ = std::max(unsolved_, update);
  unseen_ = std::max(unseen_, update);
  from_link_ = false;
  ++revision_;
  return std::exchange(document_, std::move(document));
}

void Slot::reveal() {
  document_.hidden = false;
  ++revision_;
}

const ParsedDocument& Slot::parsed() {
  if (!parsed_)
    parsed_ =
        parse_document(Source::decode(document_.text), document_.variant, problem_, problems_);
  return *parsed_;
}

const Result<Report>& Slot::result() {
  if (result_) return *result_;
  const bool is_new = std::exchange(unsolved_, Update::None) == Update::NewInput;
  const auto& input = parsed().parsed;
  if (!input) return result_.emplace(std::unexpected(input.error()));

  Report report = session_->solve(input->input);
  report.warnings = input->warnings;
  if (is_new && document_.hidden) session_->conceal();
  return result_.emplace(std::move(report));
}

bool Slot::has_own_text() const {
  const bool is_example = std::ranges::count(problem_.examples, document_.text, &Example::text) > 0;
  return !is_example && !from_link_ && !document_.text.empty();
}

}  // namespace nimbell::app
