#include "shell/cli/check/program_link.hpp"

#include "core/link/codec.hpp"
#include "shell/cli/zip.hpp"

namespace nimbell::cli {

std::optional<std::string> fragment_for(const ChosenProblem& problem, const std::string& variant,
                                        const check::HostConfig& program,
                                        const check::Facts& facts) {
  // As docs/links.md has them.
  constexpr std::size_t kLongestSource = std::size_t{1} << 20;
  constexpr std::size_t kMostPackedBytes = 24'000;
  const bool has_trail =
      facts.verdict == check::Verdict::WrongAnswer || facts.verdict == check::Verdict::Crash;
  if (!has_trail || facts.input.empty() || program.source.empty() ||
      program.source.size() > kLongestSource)
    return std::nullopt;

  if (problem.variant) {
    const auto packed = deflated(program.source);
    if (!packed) return std::nullopt;
    const std::string input = facts.link.substr(facts.link.rfind('#') + 1);
    return encode_code_link(
        {problem.variant->game().number, variant, program.language, input, *packed});
  }
  if (!problem.for_link || facts.input.size() > kLongestSource) return std::nullopt;
  const Json code = Json::object({{"language", program.language}, {"source", program.source}});
  const auto packed = deflated(
      Json::object({{"problem", *problem.for_link}, {"code", code}, {"input", facts.input}})
          .text());
  if (!packed || packed->size() > kMostPackedBytes) return std::nullopt;
  return encode_problem_link(*packed);
}

}  // namespace nimbell::cli
