#include "core/marking/groups.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/marking/feedback.hpp"
#include "core/marking/messages.hpp"
#include "core/messages/catalogue/checking.hpp"

namespace nimbell::marking {
namespace {

// Where no mistake has a name, wrong answers are alike if they have the same counterexample.
std::optional<std::string> unexplained_input(const check::CheckResult& result) {
  const bool is_unexplained = result.verdict == check::Verdict::WrongAnswer && !result.mistake;
  return is_unexplained ? result.input : std::nullopt;
}

}  // namespace

std::vector<Group> groups_of(const Sheet& sheet, Language language) {
  std::map<std::pair<std::string, std::string>, std::size_t> failing_on;
  for (const Row& row : sheet.rows()) {
    if (const auto input = unexplained_input(row.result(language)))
      ++failing_on[{row.problem, *input}];
  }

  std::vector<Group> groups;
  for (std::size_t at = 0; const Row& row : sheet.rows()) {
    const check::CheckResult result = row.result(language);
    std::string title = result.mistake ? result.mistake_title : row.verdict_title().in(language);
    if (const auto input = unexplained_input(result)) {
      const Text shared(say::wrong_on, on_one_line(*input));
      title = (failing_on[{row.problem, *input}] > 1 ? shared : say::wrong_otherwise).in(language);
    }
    const std::string problem = row.standing() == Standing::Failed ? row.problem : "";
    auto group = std::ranges::find_if(
        groups, [&](const Group& each) { return each.title == title && each.problem == problem; });
    if (group == groups.end())
      group = groups.insert(group, {problem, row.standing(), std::move(title), {}});
    group->rows.push_back(at++);
  }
  std::ranges::stable_sort(groups, [](const Group& a, const Group& b) {
    return a.standing != b.standing ? a.standing < b.standing : a.rows.size() > b.rows.size();
  });
  return groups;
}

std::vector<CommonMistake> common_mistakes(const Sheet& sheet, Language language) {
  constexpr std::size_t kMostShown = 8;
  const std::string unalike = Text(say::wrong_otherwise).in(language);
  std::vector<CommonMistake> mistakes;
  for (const Group& group : groups_of(sheet, language)) {
    if (group.standing != Standing::Failed || mistakes.size() == kMostShown) break;
    if (group.title == unalike) continue;
    std::set<std::string> students;
    for (const std::size_t at : group.rows) students.insert(sheet.rows()[at].student);
    const std::size_t shortest = std::ranges::min(group.rows, {}, [&](std::size_t at) {
      return sheet.rows()[at].result(language).input.value_or("").size();
    });
    const Row& row = sheet.rows()[shortest];
    const check::CheckResult result = row.result(language);
    const Text heading(say::problem_and_students, sheet.title_of(row), students.size());
    Text title = unexplained_input(result) ? say::wrong_alike : Text::literal(group.title);
    if (result.mistake) title = Text(msg::mistake_named, title);
    mistakes.push_back({heading.in(language), title.in(language),
                        check::printable(result.input.value_or("")),
                        check::printable(result.expected.value_or("")), shortest});
  }
  return mistakes;
}

}  // namespace nimbell::marking
