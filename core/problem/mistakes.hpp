// The mistakes that programs are known to make on a problem, which the checker can then name.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/message.hpp"

namespace nimbell::check {

// Several may share an id, as arrays of different sizes do.
struct Mistake {
  std::string_view id;
  const Message& title;
  const Message& rule;  // that it breaks
};

// A bit for each row of a problem's list of mistakes.
using MistakeSet = std::uint32_t;

inline constexpr MistakeSet kNoMistakes = 0;

constexpr MistakeSet only(std::size_t row) {
  assert(row < std::numeric_limits<MistakeSet>::digits);
  return MistakeSet{1} << row;
}

constexpr bool has_row(MistakeSet set, std::size_t row) {
  return (set & only(row)) != 0;
}

constexpr MistakeSet with_row(MistakeSet set, std::size_t row) {
  return set | only(row);
}

constexpr MistakeSet without_row(MistakeSet set, std::size_t row) {
  return set & ~only(row);
}

// An input, parsed once for many questions. It must not outlive its problem.
class ParsedInput {
 public:
  virtual ~ParsedInput() = default;

  // What a program with these mistakes prints.
  virtual std::string_view answer(MistakeSet mistakes) const = 0;

  // As Problem::effort().
  virtual std::uint64_t effort() const = 0;

  // The first step on which that program goes another way, where the problem has steps.
  virtual std::optional<std::uint64_t> parting_step(MistakeSet /*mistakes*/) const {
    return std::nullopt;
  }
};

class KnownMistakes {
 public:
  virtual ~KnownMistakes() = default;

  virtual std::span<const Mistake> mistakes() const = 0;

  // Inputs that are quick to run and tell the mistakes apart, small ones first.
  virtual std::vector<std::string> probes(std::uint64_t seed) = 0;

  virtual std::unique_ptr<ParsedInput> parsed(std::string_view input) = 0;
};

}  // namespace nimbell::check
