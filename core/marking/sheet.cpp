#include "core/marking/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/marking/messages.hpp"

namespace nimbell::marking {
namespace {

using State = Row::State;

// "main (2).py"
std::string numbered(std::string file, std::size_t number) {
  return file.insert(std::min(file.rfind('.'), file.size()), " (" + std::to_string(number) + ")");
}

// Records tell the time. Without them, what was brought later is later.
bool is_later(const Row& row, const Row& other) {
  const bool have_times = !row.time.empty() && !other.time.empty() && row.time != other.time;
  return have_times ? row.time > other.time : row.arrival > other.arrival;
}

// A log quotes the file's name, so that must be the same too.
bool is_same_program(const Row& row, const Row& other) {
  return row.problem == other.problem && row.language == other.language &&
         row.source == other.source && base_name(row.file) == base_name(other.file);
}

Text time_left(double seconds) {
  const auto minutes = std::lround(seconds / 60);
  return minutes == 0 ? Text(say::under_a_minute) : Text(say::minutes_left, minutes);
}

}  // namespace

Sheet::Sheet(std::vector<Label> problems, std::uint64_t seed, std::vector<Row> rows)
    : problems_(std::move(problems)), seed_(seed), rows_(std::move(rows)) {
  // The problem that a file names may have been added since.
  for (Row& row : rows_) {
    const auto named = std::ranges::find_if(problems_, [&](const Label& label) {
      return label.variant.empty() && label.goes_by(row.other_problem);
    });
    if (named == problems_.end()) continue;
    row.problem = named->id;
    row.other_problem.clear();
  }
  find_replaced();
}

// A folder is often brought again with its late arrivals.
bool Sheet::has_already(const Row& row) const {
  return std::ranges::any_of(rows_, [&](const Row& old) {
    return old.file == row.file && old.source == row.source && old.time == row.time &&
           old.state == row.state && (!old.is_replaced || !row.time.empty());
  });
}

// Files that come together in one folder are one student's, as long as they are for different
// problems.
void Sheet::name_after_file(Row& row, std::uint32_t first_arrival) const {
  row.is_nameless = true;
  const auto last = std::ranges::find_if(rows_.rbegin(), rows_.rend(), &Row::is_nameless);
  if (last != rows_.rend() && last->arrival >= first_arrival &&
      folder_of(last->file) == folder_of(row.file)) {
    const auto is_rival = [&](const Row& other) {
      return other.student == last->student && other.problem == row.problem &&
             (!row.problem.empty() || row.state != State::Program);
    };
    row.student = last->student;
    if (std::ranges::none_of(rows_, is_rival)) return;
  }
  const std::string file = row.file;
  const std::set<std::string> taken = students();
  for (std::size_t number = 2; taken.contains(row.file); ++number)
    row.file = numbered(file, number);
  row.student = row.file;
}

void Sheet::add(std::vector<Row> rows) {
  std::uint32_t first_arrival = 0;
  for (const Row& row : rows_) first_arrival = std::max(first_arrival, row.arrival + 1);
  // Many students call their file main.py, so one that comes by itself is always a new one.
  const bool has_names = std::ranges::any_of(rows, [](auto& row) { return !row.student.empty(); });
  std::erase_if(rows,
                [&](const Row& row) { return (has_names || !row.is_work()) && has_already(row); });
  for (Row& row : rows) {
    row.arrival += first_arrival;
    if (row.student.empty() && row.is_work()) name_after_file(row, first_arrival);
    rows_.push_back(std::move(row));
  }
  find_replaced();
}

void Sheet::add_student(const std::string& name) {
  const auto is_listed = [&](const Row& row) { return row.file.empty() && row.student == name; };
  if (!name.empty() && std::ranges::none_of(rows_, is_listed))
    rows_.push_back({.file = "", .state = State::NoFile, .student = name});
}

void Sheet::remove_student(const std::string& name) {
  std::erase_if(rows_, [&](const Row& row) { return row.student == name; });
}

void Sheet::assign(std::size_t row, const std::string& student, const std::string& problem) {
  Row& changed = rows_.at(row);
  if (!student.empty() && student != changed.student) {
    changed.student = student;
    changed.is_nameless = false;
  }
  if (problem != changed.problem) {
    if (changed.state == State::Spare) changed.state = State::Program;
    changed.problem = problem;
    changed.other_problem.clear();
    changed.results.reset();
    changed.failure = {};
  }
  find_replaced();
}

void Sheet::remove(std::size_t row) {
  rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(row));
  find_replaced();
}

void Sheet::find_replaced() {
  std::map<std::pair<std::string, std::string>, const Row*> latest;
  for (const Row& row : rows_) {
    if (row.problem.empty()) continue;
    const Row*& best = latest[{row.student, row.problem}];
    if (best == nullptr || is_later(row, *best)) best = &row;
  }
  for (Row& row : rows_)
    row.is_replaced = !row.problem.empty() && is_later(*latest[{row.student, row.problem}], row);
}

void Sheet::set_results(std::size_t row, Results results) {
  constexpr std::size_t kLong = 4'000;
  decltype(Row::long_texts) long_texts;
  for (std::size_t at = 0; at < kLongFields.size(); ++at) {
    const std::string whole = (results[0].*kLongFields.at(at)).value_or("");
    if (whole.size() <= kLong) continue;
    for (const Row& other : rows_) {
      const auto& known = other.long_texts.at(at);
      if (known && *known == whole) long_texts.at(at) = known;
    }
    if (!long_texts.at(at)) long_texts.at(at) = std::make_shared<const std::string>(whole);
    for (check::CheckResult& result : results)
      (result.*kLongFields.at(at)).emplace(check::printable(whole));
  }
  // An unchanged program is not checked again.
  for (Row& each : rows_) {
    if (!is_same_program(each, rows_.at(row))) continue;
    each.results = results;
    each.long_texts = long_texts;
  }
}

void Sheet::set_failure(std::size_t row, Text why) {
  rows_.at(row).failure = std::move(why);
}

std::set<std::string> Sheet::students() const {
  std::set<std::string> names;
  for (const Row& row : rows_) names.insert(row.student);
  names.erase("");
  return names;
}

Text Sheet::title_of(const Row& row) const {
  const auto label = std::ranges::find(problems_, row.problem, &Label::id);
  return label == problems_.end() ? Text() : label->title;
}

std::optional<std::size_t> Sheet::next_waiting() const {
  for (const Label& label : problems_) {
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      if (rows_[at].problem == label.id && rows_[at].standing() == Standing::Waiting) return at;
    }
  }
  return std::nullopt;
}

Text Sheet::progress(double seconds_each) const {
  const std::size_t left = count(Standing::Waiting);
  const std::size_t next = std::min(programs() - left + 1, programs());
  if (seconds_each <= 0) return {say::progress, next, programs()};
  return {say::progress_and_time, next, programs(),
          time_left(seconds_each * static_cast<double>(left))};
}

double Sheet::share_done() const {
  const auto left = static_cast<double>(count(Standing::Waiting));
  return programs() == 0 ? 1 : 1 - left / static_cast<double>(programs());
}

std::size_t Sheet::count(Standing standing) const {
  return static_cast<std::size_t>(std::ranges::count(rows_, standing, &Row::standing));
}

std::size_t Sheet::programs() const {
  return static_cast<std::size_t>(std::ranges::count_if(rows_, [](const Row& row) {
    return row.state == State::Program && !row.problem.empty() && !row.is_replaced;
  }));
}

Sheet::Outcome Sheet::outcome() const {
  if (std::ranges::none_of(rows_, &Row::is_work)) return Outcome::NoPrograms;
  if (count(Standing::Failed) > 0) return Outcome::SomeFail;
  std::set<std::string> unmarked = students();
  for (const Row& row : rows_) {
    if (row.standing() == Standing::Passed) unmarked.erase(row.student);
  }
  const bool is_whole =
      unmarked.empty() && count(Standing::NoVerdict) + count(Standing::Waiting) == 0;
  return is_whole ? Outcome::AllPass : Outcome::NoVerdict;
}

}  // namespace nimbell::marking
