#include "core/marking/sheet.hpp"

#include <algorithm>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/input/source.hpp"
#include "core/marking/messages.hpp"
#include "core/problem/source_languages.hpp"
#include "core/support/characters.hpp"

namespace nimbell::marking {
namespace {

using State = Row::State;

constexpr std::uint64_t kMegabyte = std::uint64_t{1} << 20;

std::string language_of_file(std::string_view file) {
  const auto known = check::source_file_named(file);
  return known ? std::string(known->language) : "";
}

// "main (2).py"
std::string numbered(std::string file, std::size_t number) {
  return file.insert(std::min(file.rfind('.'), file.size()), " (" + std::to_string(number) + ")");
}

}  // namespace

check::CheckResult Row::result(Language in) const {
  if (state == State::Checked) return results.at(static_cast<std::size_t>(in));
  check::CheckResult none;
  none.verdict = check::Verdict::Inconclusive;
  none.message = note.in(in);
  return none;
}

Result<Want> Sheet::offer(const Offer& offer) {
  if (++offered_ > kMostFiles)
    return failure("too_many_files", Text(say::too_many_files, kMostFiles));

  const auto& [zip, path, bytes] = offer;
  const bool is_in_zip = !zip.empty();
  // The user may well keep the files under a hidden folder.
  const bool hides = is_hidden(is_in_zip ? path : path.substr(path.rfind('/') + 1));
  std::string file = offer.name();
  std::string language = language_of_file(file);
  const bool is_zip = in_lower_case(file).ends_with(".zip");
  const bool is_too_large = !is_zip && bytes > kMostMegabytesOfProgram * kMegabyte;
  const bool is_wanted = !hides && (is_zip || !language.empty());
  // A loose file that is never read costs nothing, however large it is.
  if (is_in_zip || (is_wanted && !is_too_large)) {
    if (bytes > kMostMegabytes * kMegabyte - bytes_)
      return failure("too_many_bytes", Text(say::too_many_bytes, kMostMegabytes));
    bytes_ += bytes;
  }

  if (hides) {
    keep({.file = is_in_zip ? zip + '/' + std::string(hidden_part(path)) : path,
          .note = say::hidden_file});
  } else if (!is_wanted) {
    keep({.file = std::move(file), .note = say::not_a_program});
  } else if (is_too_large) {
    keep({std::move(file),
          std::move(language),
          State::Uncheckable,
          {say::too_large, kMostMegabytesOfProgram}});
  } else {
    return is_zip ? Want::Entries : Want::Text;
  }
  return Want::Nothing;
}

void Sheet::add(std::string file, std::optional<std::string_view> bytes) {
  std::string language = language_of_file(file);
  Row row{std::move(file), std::move(language), State::Uncheckable};
  const auto source = Source::decode(bytes.value_or(""));
  if (!bytes) {
    row.note = say::unreadable;
  } else if (!source || source->text().contains('\0')) {
    row.note = say::not_text;
  } else if (source->text().find_first_not_of(" \t\r\n") == std::string_view::npos) {
    row.note = say::empty_file;
  } else {
    row.state = State::Waiting;
    row.note = say::not_checked;
    row.source = source->text();
  }
  keep(std::move(row));
}

// A folder is often brought again with its late arrivals, and many members call their file main.py.
void Sheet::keep(Row row) {
  const std::string file = row.file;
  for (std::size_t number = 2;; ++number) {
    const auto namesake = std::ranges::find(rows_, row.file, &Row::file);
    if (namesake == rows_.end()) break;
    if (namesake->source == row.source) return;
    row.file = numbered(file, number);
  }
  rows_.push_back(std::move(row));
}

void Sheet::set_results(std::size_t row, Results results) {
  rows_.at(row).state = State::Checked;
  rows_.at(row).results = std::move(results);
}

void Sheet::set_uncheckable(std::size_t row, Text why) {
  rows_.at(row).state = State::Uncheckable;
  rows_.at(row).note = std::move(why);
}

std::optional<std::size_t> Sheet::next_waiting() const {
  const auto found = std::ranges::find(rows_, State::Waiting, &Row::state);
  if (found == rows_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - rows_.begin());
}

Text Sheet::progress() const {
  return {say::progress, programs() - count(State::Waiting) + 1, programs()};
}

double Sheet::share_done() const {
  return programs() == 0
             ? 1
             : 1 - static_cast<double>(count(State::Waiting)) / static_cast<double>(programs());
}

std::size_t Sheet::count(State state) const {
  return static_cast<std::size_t>(std::ranges::count(rows_, state, &Row::state));
}

Sheet::Outcome Sheet::outcome() const {
  if (programs() == 0) return Outcome::NoPrograms;
  Outcome outcome = Outcome::AllPass;
  for (const Row& row : rows_) {
    if (row.state == State::Skipped) continue;
    const check::Verdict verdict = row.result(Language::English).verdict;
    if (verdict == check::Verdict::Inconclusive) {
      outcome = Outcome::NoVerdict;
    } else if (verdict != check::Verdict::Pass) {
      return Outcome::SomeFail;
    }
  }
  return outcome;
}

}  // namespace nimbell::marking
