#include "shell/cli/check/jury_host.hpp"

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "shell/cli/check/build_cache.hpp"
#include "shell/cli/console.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

struct PendingBuild {
  Program* program;
  Program::FirstTry first_try;
  std::string key;
};

std::string build_key(const check::JuryProgram& program, const Command& compiler) {
  const auto installed = fs::last_write_time(compiler.front()).time_since_epoch().count();
  std::string key = std::to_string(static_cast<long long>(installed));
  const auto add = [&](const std::string& part) {
    key += std::to_string(part.size()) + ':' + part;
  };
  for (const std::string& word : compiler) add(word);
  add(program.source);
  for (const auto& [path, contents] : program.headers) {
    add(path);
    add(contents);
  }
  return key;
}

}  // namespace

JuryHost::JuryHost(const check::Jury& jury, bool confines, Runner& runner)
    : package_(jury.package()), confines_(confines) {
  std::deque<PendingBuild> pending;
  std::vector<Order> orders;
  for (const std::size_t index : jury.programs_to_build()) {
    Result<Program>& program = program_at(index);
    auto first_try = program ? program->first_try(folder_for(index)) : std::nullopt;
    if (!first_try) continue;
    std::string key = build_key(package_.programs[index], first_try->compiler.command);
    if (restore_build(key, first_try->executable)) {
      program->adopt(first_try->executable);
    } else {
      pending.push_back({&*program, std::move(*first_try), std::move(key)});
      orders.push_back({pending.back().first_try.compiler});
    }
  }
  const std::vector<check::Run> runs = runner.run(orders);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].end != check::Run::End::Finished) continue;
    pending[i].program->adopt(pending[i].first_try.executable);
    keep_build(pending[i].key, pending[i].first_try.executable);
  }
}

void JuryHost::answer(check::CheckJob& job, Runner& runner) {
  const std::size_t index = job.round().program;
  Result<Program>& program = program_at(index);
  if (!program) {
    job.take_failed_jury_build({.log = say(program.error().cause)});
  } else if (auto built = program->build(folder_for(index)); !built) {
    job.take_failed_jury_build(std::move(built.error()));
  } else {
    job.take(program->run(folder_for(index), job, runner));
  }
}

Result<Program>& JuryHost::program_at(std::size_t index) {
  if (!programs_.contains(index)) {
    Result<Program> program = Program::from_jury(package_.programs[index]);
    if (program && confines_) program->confine();
    fs::create_directory(folder_for(index));
    programs_.emplace(index, std::move(program));
  }
  return programs_.at(index);
}

fs::path JuryHost::folder_for(std::size_t index) const {
  return scratch_.path() / std::to_string(index);
}

}  // namespace nimbell::cli
