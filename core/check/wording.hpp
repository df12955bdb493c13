// A finding in one language, as the command's JSON and the page have it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/check/assessment.hpp"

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
  std::optional<Line> line;
  std::vector<Line> callers{};  // of a difference's line, from the innermost on
  std::vector<Mark> marks;
  std::vector<std::string> limits{};

  Json to_json() const;
};

WordedFinding in_words(const Assessment& assessment, Language language);

std::size_t skipped_in(const Finding& finding);

// The faults and the remarks, which come before the known mistakes.
std::vector<Text> observations_in(const Assessment& assessment);

// A difference comes before the other lines, and any lesser word on the recording after them.
std::vector<Text> with_comparison(std::vector<Text> lines, const Assessment& assessment);

std::vector<std::string> in_words(std::span<const Text> lines, Language language);

}  // namespace nimbell::check
