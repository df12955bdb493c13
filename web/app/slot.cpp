#include "web/app/slot.hpp"

#include <algorithm>

namespace nimbell::app {

Slot::Slot(const Problem& problem, Problems problems)
    : problem_(problem),
      problems_(problems),
      session_(make_session(problem)),
      document_(document_of(problem, problem.examples.front())) {}

Document Slot::replace(Document document, Update update, std::optional<ParsedDocument> parsed) {
  if (update == Update::NewInput) {
    session_->rewind();
    ++loads_;
  }
  awaited_.reset();
  parsed_ = std::move(parsed);
  result_.reset();
  unsolved_ = std::max(unsolved_, update);
  unseen_ = std::max(unseen_, update);
  ++revision_;
  return std::exchange(document_, std::move(document));
}

void Slot::reveal() {
  document_.hidden = false;
  ++revision_;
}

void Slot::while_hidden(const std::function<void()>& work) {
  const bool was_hidden = std::exchange(document_.hidden, true);
  const auto place = result() ? progress() : std::nullopt;
  if (place) session_->conceal();
  work();
  if (place) session_->resume(*place);
  document_.hidden = was_hidden;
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
  if (const auto place = std::exchange(awaited_, {})) session_->resume(*place);
  return result_.emplace(std::move(report));
}

std::optional<Progress> Slot::progress() const {
  return result_ && *result_ ? session_->progress() : awaited_;
}

void Slot::resume(Progress progress) {
  if (!result_) {
    awaited_ = std::move(progress);
  } else if (*result_) {
    session_->resume(progress);
  }
}

}  // namespace nimbell::app
