// A finding in one language, as the command's JSON and the page have it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/finding.hpp"

namespace nimbell::check {

// docs/checking.md describes the fields.
struct WordedFinding {
  Verdict verdict = Verdict::Pass;
  std::optional<std::string> input;
  std::optional<std::string> expected;
  std::optional<std::string> actual;
  std::optional<std::string> mistake;
  std::optional<std::string> link;
  std::optional<std::uint32_t> step;
  std::string message;
  std::vector<std::string> diagnosis;
  std::string log;
  std::size_t tests = 0;
  std::size_t slowest_ms = 0;
  std::size_t skipped = 0;
  std::vector<std::string> caveats;
};

WordedFinding in_words(const Finding& finding, Language language);
std::vector<std::string> in_words(std::span<const Text> lines, Language language);

}  // namespace nimbell::check
