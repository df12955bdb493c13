// The job that tries a program on an input of the user's own.
#pragma once

#include <memory>
#include <utility>

#include "core/check/job.hpp"
#include "core/games/list.hpp"
#include "core/link/intake.hpp"
#include "core/messages/catalogue/checking.hpp"

namespace nimbell {

inline std::unique_ptr<check::CheckJob> job_for(const Intake& intake, check::HostConfig config) {
  const Instance& instance = *intake.instance;
  const Variant variant = Variant::of(instance.game(), instance.variant()).value();
  std::unique_ptr<GameProblem> checked = problem_for(variant);

  const Report report = instance.solve(Detail::Answer);
  check::OwnInput input{
      .text = instance.text(), .answer = std::string(report.answer), .reason = report.reason};
  // A warning means that it is beyond the judge's bounds, and so beyond what parse() takes.
  input.judge_may_send = intake.warnings.empty() && checked->parse(input.text)->judge_may_send();
  for (const Diagnostic& warning : intake.warnings) input.caveats.push_back(warning.cause);
  if (variant.own_rules() != nullptr) input.caveats.emplace_back(msg::other_moves);
  return std::make_unique<check::CheckJob>(std::move(checked), std::move(config), std::move(input));
}

}  // namespace nimbell
