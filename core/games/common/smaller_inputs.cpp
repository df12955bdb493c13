// Makes smaller inputs of any game, from its layout alone.
#include <algorithm>
#include <numeric>
#include <utility>

#include "core/games/common/game_problem.hpp"

namespace nimbell {
namespace {

// Beyond these, trying every piece or number costs more runs than it is likely to gain.
constexpr std::size_t kMostPieces = 32;
constexpr std::size_t kMostNumbersLowered = 40;

// Fewer numbers is smaller, and after that a smaller sum.
auto size_of(const std::vector<std::uint64_t>& numbers) {
  return std::pair(numbers.size(),
                   std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0}));
}

class SmallerInputs {
 public:
  SmallerInputs(GameProblem& owner, const std::string& input);

  std::optional<std::string> operator()();

 private:
  using Numbers = std::vector<std::uint64_t>;

  // Removes `count` items from item `at`, or with no count sets number `at` to `value`.
  struct Edit {
    std::size_t at;
    std::size_t count;
    std::uint64_t value;
  };

  std::size_t items() const;
  void plan_lowering(std::size_t at);
  std::string edited(const Edit& edit) const;

  GameProblem& owner_;
  Layout layout_;
  Numbers numbers_;
  std::vector<Edit> edits_;
  std::size_t next_ = 0;  // each edit counts twice: sharpened, and as it is
};

SmallerInputs::SmallerInputs(GameProblem& owner, const std::string& input)
    : owner_(owner), layout_(owner.game().layout), numbers_(numbers_in(input)) {
  // Large cuts come first, since each one that holds makes every later run cheaper.
  for (std::size_t pieces = 2; items() > 1 && pieces < 2 * items() && pieces <= kMostPieces;
       pieces *= 2) {
    const std::size_t length = (items() + pieces - 1) / pieces;
    for (std::size_t at = 0; at < items(); at += length)
      edits_.push_back({at, std::min(length, items() - at), 0});
    if (pieces == 2 && layout_.header > 1) plan_lowering(1);
  }
  // The first number counts the items, if the game has any.
  const std::size_t end = numbers_.size() <= kMostNumbersLowered ? numbers_.size() : layout_.header;
  for (std::size_t at = layout_.per_item > 0 ? 1 : 0; at < end; ++at) plan_lowering(at);
}

std::optional<std::string> SmallerInputs::operator()() {
  while (next_ < 2 * edits_.size()) {
    const std::string plain = edited(edits_[next_ / 2]);
    std::string input = next_++ % 2 == 0 ? owner_.parse(plain)->sharpened() : plain;
    if (size_of(numbers_in(input)) < size_of(numbers_) && owner_.parse(input)->judge_may_send())
      return input;
  }
  return std::nullopt;
}

std::size_t SmallerInputs::items() const {
  return layout_.per_item == 0 ? 0 : static_cast<std::size_t>(numbers_[0]);
}

void SmallerInputs::plan_lowering(std::size_t at) {
  const std::uint64_t number = numbers_[at];
  edits_.push_back({at, 0, 1});
  // Steps of 12 keep a number's remainders by 2, 3 and 4, on which faults often turn.
  for (std::uint64_t less = number / 24 * 12; less > 0; less = less / 24 * 12)
    edits_.push_back({at, 0, number - less});
  for (const std::uint64_t less :
       {number / 2, std::uint64_t{4}, std::uint64_t{2}, std::uint64_t{1}}) {
    if (less > 0 && less < number) edits_.push_back({at, 0, number - less});
  }
}

std::string SmallerInputs::edited(const Edit& edit) const {
  Numbers numbers = numbers_;
  if (edit.count == 0) {
    numbers[edit.at] = edit.value;
  } else {
    const auto first =
        numbers.begin() + static_cast<std::ptrdiff_t>(layout_.header + edit.at * layout_.per_item);
    numbers.erase(first, first + static_cast<std::ptrdiff_t>(edit.count * layout_.per_item));
    numbers[0] -= edit.count;
  }

  // The judge puts items of one number all on a line, and gives longer ones a line each.
  std::string text;
  for (std::size_t done = 1; done <= numbers.size(); ++done) {
    const bool ends_item = done > layout_.header && layout_.per_item > 1 &&
                           (done - layout_.header) % layout_.per_item == 0;
    text += std::to_string(numbers[done - 1]);
    text += done == layout_.header || done == numbers.size() || ends_item ? '\n' : ' ';
  }
  return text;
}

}  // namespace

check::Candidates GameProblem::smaller_than(const std::string& input) {
  return SmallerInputs(*this, input);
}

}  // namespace nimbell
