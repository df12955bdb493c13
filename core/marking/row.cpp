#include "core/marking/row.hpp"

#include "core/marking/file_kinds.hpp"
#include "core/marking/messages.hpp"
#include "core/messages/diagnostic.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::marking {
namespace {

using check::Verdict;
using State = Row::State;

Text why_program_has_no_verdict(const Row& row) {
  if (!row.other_problem.empty()) return {say::other_problem, excerpt(row.other_problem, 60)};
  if (row.problem.empty()) return say::unclear_problem;
  if (row.results) return say::doubtful_notebook;
  return row.failure.empty() ? say::not_checked : row.failure;
}

Text why_no_verdict(const Row& row) {
  if (row.is_replaced) return say::replaced;
  const bool is_notebook = kind_of(row.file) == FileKind::Notebook;
  switch (row.state) {
    case State::NoFile: return say::no_file;
    case State::Spare: return say::spare;
    case State::NotProgram: return say::not_a_program;
    case State::Tools: return say::tools;
    case State::Archive: return say::archive;
    case State::Unreadable: return say::unreadable;
    case State::TooLarge:
      return {say::too_large, is_notebook ? kMostMegabytesOfNotebook : kMostMegabytesOfProgram};
    case State::ZipNotOpened: return {say::zip_not_opened, kMostMegabytesOfInnerZip};
    case State::TooMuch: return {say::too_much, kMostProgramsOfStudent, kMostMegabytesOfStudent};
    case State::Empty: return say::empty_file;
    case State::NotText: return say::not_text;
    default: return why_program_has_no_verdict(row);
  }
}

Verdict verdict_of(const Row& row) {
  return row.has_verdict() && row.results ? row.results->front().verdict : Verdict::Inconclusive;
}

}  // namespace

bool Row::is_work() const {
  return state != State::NoFile && state != State::Spare && state != State::NotProgram &&
         state != State::Tools;
}

bool Row::has_verdict() const {
  return results && !is_replaced && (!is_doubtful || results->front().verdict == Verdict::Pass);
}

Standing Row::standing() const {
  if (!is_work() || is_replaced || !other_problem.empty()) return Standing::Skipped;
  if (state == State::Program && !problem.empty() && !results && failure.empty())
    return Standing::Waiting;
  if (verdict_of(*this) == Verdict::Inconclusive) return Standing::NoVerdict;
  return verdict_of(*this) == Verdict::Pass ? Standing::Passed : Standing::Failed;
}

Text Row::verdict_title() const {
  if (standing() == Standing::Skipped) return say::skipped;
  if (standing() == Standing::Waiting) return say::waiting;
  constexpr std::array kTitles{&say::passed,     &say::wrong_answer,  &say::crash,
                               &say::time_limit, &say::compile_error, &say::no_verdict};
  return *kTitles.at(static_cast<std::size_t>(verdict_of(*this)));
}

std::string Row::language_title() const {
  return language.empty() ? "" : std::string(check::source_language(language).title);
}

check::CheckResult Row::result(Language in) const {
  if (has_verdict() && results) return results->at(static_cast<std::size_t>(in));
  check::CheckResult none;
  none.verdict = Verdict::Inconclusive;
  none.message = why_no_verdict(*this).in(in);
  return none;
}

check::CheckResult Row::whole_result(Language in) const {
  check::CheckResult whole = result(in);
  for (std::size_t at = 0; at < kLongFields.size() && has_verdict(); ++at) {
    if (long_texts.at(at)) whole.*kLongFields.at(at) = *long_texts.at(at);
  }
  return whole;
}

}  // namespace nimbell::marking
