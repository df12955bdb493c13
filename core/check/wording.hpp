// A finding in one language, as the command's JSON and the page have it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/assessment.hpp"

namespace nimbell::check {

// Of the suite's tests. The rest were not run, or had no verdict.
struct Score {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t total = 0;
};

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

  // These are for marking, and no part of the JSON.
  std::string mistake_title{};
  Score score{};

  Json to_json() const { return to_json(id_of(verdict)); }
  Json to_json(std::string_view verdict_id) const;
};

WordedFinding in_words(const Assessment& assessment, Language language);

// From ids that are joined by '+'.
Text titles_of_mistakes(std::string_view ids);

std::size_t skipped_in(const Finding& finding);

// The faults and the remarks, which come before the known mistakes.
std::vector<Text> observations_in(const Assessment& assessment);

// A difference comes before the other lines, and any lesser word on the recording after them.
std::vector<Text> with_comparison(std::vector<Text> lines, const Assessment& assessment);

std::vector<std::string> in_words(std::span<const Text> lines, Language language);

}  // namespace nimbell::check
