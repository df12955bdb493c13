// The problem that `check`, `mark` or `tests` is given.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/check/jury/jury.hpp"
#include "core/marking/label.hpp"
#include "core/playground/variant.hpp"
#include "shell/cli/commands.hpp"

namespace nimbell::cli {

// It has a variant or a jury.
struct ChosenProblem {
  std::optional<Variant> variant{};
  std::shared_ptr<check::Jury> jury{};

  // The jury's, as a link holds it: an id of the collection, or its files if those are small texts.
  std::optional<Json> for_link{};

  std::string id{};  // of a folder: its name, or what the collection calls it

  Text title() const;
  marking::Label label() const;
  std::shared_ptr<check::Problem> for_job() const;
};

// A built-in problem comes first, then a path, and then the user's collection, by id or by title.
Result<ChosenProblem> choose_problem(const std::string& name, const ChosenRules& rules);

// Runs a folder's own programs, after which its jury has the tests. check/drive.cpp has this.
Result<void> make_tests(const ChosenProblem& problem, const CheckSettings& settings);

}  // namespace nimbell::cli
