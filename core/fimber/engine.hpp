// The engine of heap games, in the folder of the first of them.
//
// Its parameters are a move set, as MoveSet::parse() reads it. A problem's layout is kCountedList
// for many piles, or kOneNumber for one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/check/problem_examiner.hpp"
#include "core/engine.hpp"
#include "core/fimber/solver.hpp"

namespace nimbell::fimber {

extern const Engine engine;

// One problem under one move set: its own, or a variant.
class HeapRules {
 public:
  HeapRules(const Problem& problem, const MoveSet& moves);

  // An empty variant stands for the problem's own moves.
  static Result<HeapRules> of(const Problem& problem, std::string_view variant = {});

  const Problem& problem() const { return problem_; }
  bool has_one_pile() const { return problem_.layout.per_item == 0; }
  std::string variant() const { return is_variant_ ? values_->moves().name() : ""; }

  // They are extended as they are needed, and shared with other inputs.
  const std::shared_ptr<Values>& values() const { return values_; }

  // The judge's bounds hold for the problem's own moves alone.
  Field count_field() const;
  Field size_field() const;

  Input read(Reader& reader) const;
  std::string write(const Input& input) const;

 private:
  const Problem& problem_;
  std::shared_ptr<Values> values_;
  bool is_variant_;
};

class HeapsInstance final : public Instance {
 public:
  HeapsInstance(HeapRules rules, Input input);

  const HeapRules& rules() const { return rules_; }
  const Input& input() const { return input_; }
  Values& values() const { return *rules_.values(); }
  Pile largest_pile() const { return largest_pile_; }

  std::string text() const override { return rules_.write(input_); }
  std::string variant() const override { return rules_.variant(); }
  Report solve(Detail detail) const override;
  Result<void> pack(const Progress& progress, BitWriter& out) const override;

 private:
  HeapRules rules_;
  Input input_;
  Pile largest_pile_ = 0;
};

// `winning_moves` costs as much as the answer itself, so a caller may leave it out.
Report report_on(const Problem& problem, const Input& input, const Values& values,
                 const Outcome& outcome, std::optional<std::uint64_t> winning_moves);
void unpack(BitReader& in, LinkContents& link);
Json describe(const Progress& progress);
std::unique_ptr<check::ProblemExaminer> examine(const Problem& problem);
const Message& mistake_title(std::size_t row);

}  // namespace nimbell::fimber
