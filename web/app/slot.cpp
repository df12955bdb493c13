#include "web/app/slot.hpp"

#include <algorithm>

namespace nimbell::app {

Slot::Slot(const Game& game, Games games)
    : game_(game),
      games_(games),
      session_(make_session(game)),
      document_(document_of(game, game.examples.front())) {}

Document Slot::replace(Document document, Update update, std::optional<ParsedDocument> parsed) {
  if (const auto hash = document_.hidden ? input_hash() : std::nullopt)
    hidden_inputs_.push_back(*hash);
  if (update == Update::NewInput) {
    session_->rewind();
    ++loads_;
  }
  awaited_.reset();
  conceals_once_solved_ = false;
  solving_.reset();
  parsed_ = std::move(parsed);
  result_.reset();
  unseen_ = std::max(unseen_, update);
  ++revision_;
  std::swap(document_, document);
  if (!document_.hidden && !hidden_inputs_.empty())
    document_.hidden = std::ranges::count(hidden_inputs_, input_hash()) > 0;
  return document;
}

void Slot::conceal() {
  if (!std::exchange(document_.hidden, true)) ++revision_;
  conceal_session();
}

void Slot::reveal() {
  conceals_once_solved_ = false;
  hidden_inputs_.clear();
  if (std::exchange(document_.hidden, false)) ++revision_;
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
    parsed_ = parse_document(Source::decode(document_.text), document_.variant, game_, games_);
  return *parsed_;
}

const Result<Report>& Slot::result() {
  begin_solving();
  while (!result_) solve_further();
  return *result_;
}

void Slot::begin_solving() {
  if (result_ || solving_) return;
  const auto& input = parsed().parsed;
  if (!input) {
    result_ = std::unexpected(input.error());
    return;
  }
  parts_done_ = 0;
  if (solving_.emplace(session_->plan(input->input)).parts.empty()) solve_further();
}

void Slot::solve_further() {
  if (!solving_) return;
  if (parts_done_ < solving_->parts.size()) {
    solving_->parts[parts_done_++]();
    return;
  }
  Report report = solving_->finish();
  solving_.reset();
  report.warnings = parsed().parsed->warnings;
  result_ = std::move(report);
  if (document_.hidden) session_->conceal();
  if (auto place = std::exchange(awaited_, {})) session_->resume(*place);
  if (std::exchange(conceals_once_solved_, false)) session_->conceal();
}

std::optional<float> Slot::share_solved() const {
  if (!solving_) return std::nullopt;
  return static_cast<float>(parts_done_) / static_cast<float>(solving_->parts.size() + 1);
}

std::optional<Progress> Slot::progress(bool concealed) const {
  if (!result_ || !*result_) return awaited_;
  return concealed ? session_->concealed_progress() : session_->progress();
}

void Slot::resume(Progress progress, bool conceals) {
  if (!result_) {
    awaited_ = std::move(progress);
  } else if (*result_) {
    session_->resume(progress);
  }
  if (conceals) conceal_session();
}

void Slot::conceal_session() {
  conceals_once_solved_ = !result_;
  if (result_ && *result_) session_->conceal();
}

std::optional<std::size_t> Slot::input_hash() {
  const auto& read = parsed().parsed;
  if (!read) return std::nullopt;
  return std::hash<std::string>()(read->input->text() + read->input->variant());
}

}  // namespace nimbell::app
