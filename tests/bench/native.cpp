// Text in, answer out: Nimbell and the baselines. Each label is the answer, for run.ts to compare.
#include <benchmark/benchmark.h>

#include "core/games.hpp"
#include "tests/bench/baselines.hpp"
#include "tests/bench/cases.hpp"

namespace {

template <class Solve>
void measure(const std::string& name, const std::string& text, Solve solve) {
  benchmark::RegisterBenchmark(name, [&text, solve](benchmark::State& state) {
    std::string_view answer;
    while (state.KeepRunning()) benchmark::DoNotOptimize(answer = solve(text));
    state.SetLabel(std::string(answer));
  })->Unit(benchmark::kMillisecond);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a case that cannot be solved should end the run.
int main(int argc, char** argv) {
  using namespace nimbell;
  const std::vector<bench::Case> cases = bench::cases();
  for (const auto& [name, text] : cases) {
    measure("nimbell/" + name, text, [](std::string_view input) {
      return solve(input, {.detail = Detail::Answer}).value().answer;
    });
    if (name.ends_with("ten-times")) continue;
    measure("baseline/" + name, text,
            name == "fimber" ? bench::fimber_with_a_byte_table : bench::halli_galli_with_deques);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
