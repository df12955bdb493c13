// The result of a check in one language, as the command's JSON and the page have it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/check/facts.hpp"
#include "core/messages/json.hpp"

namespace nimbell::check {

// "wrong_answer"
std::string_view id_of(Verdict verdict);

// docs/checking.md describes the fields.
struct CheckResult {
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
  std::vector<std::string> before_submit{};
  std::optional<Line> line;
  std::vector<Line> callers{};  // of that line, from the innermost on
  std::vector<Mark> marks;
  std::vector<std::string> limits{};
  std::optional<std::string> reason{};
  std::vector<trace::WordedStep> trail{};
  std::vector<Size> sizes{};

  // These are for the page and for marking, and no part of the JSON.
  std::string title{};    // the verdict in the judge's words
  std::string summary{};  // the message, without the title if it starts with that
  std::string mistake_title{};
  Score score{};

  Json to_json() const { return to_json(id_of(verdict)); }
  Json to_json(std::string_view verdict_id) const;
};

CheckResult result_of(const Facts& facts, std::span<const Text> limits, Language language);

// "0.25"
Text in_seconds(double seconds);

// A program's output made safe for a terminal or a page: short, and with no control characters.
std::string printable(std::string_view output);

}  // namespace nimbell::check
