// Proposes ever smaller inputs, of which the caller keeps those that still fail.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/check/examiner.hpp"

namespace nimbell::check {

class Shrinker {
 public:
  Shrinker(Layout layout, Examiner& examiner, const std::string& input);

  // A valid input that is smaller than the last one accepted, and that was not proposed before.
  // Nothing once there are no more.
  std::optional<std::string> propose();

  void accept(const std::string& input);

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
  bool is_worth_trying(const std::string& input);

  Layout layout_;
  Examiner& examiner_;
  Numbers numbers_;
  std::vector<Edit> edits_;
  std::size_t next_ = 0;  // each edit counts twice: as it is, and sharpened
  std::set<std::size_t> tried_;
};

}  // namespace nimbell::check
