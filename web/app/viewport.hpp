// The part of a long axis that a chart shows. It counts in integers, so no step is ever lost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nimbell::app {

// The indices from `first` to `last`, both included.
struct Slice {
  std::uint64_t first;
  std::uint64_t last;

  bool operator==(const Slice&) const = default;
};

class Viewport {
 public:
  static constexpr std::uint64_t kFewestShown = 8;

  // The axis runs from 0 to `last`. A viewport that showed everything still does.
  void set_last(std::uint64_t last);

  Slice shown() const { return {first_, first_ + count_ - 1}; }
  std::uint64_t count() const { return count_; }
  std::uint64_t last() const { return size_ - 1; }
  bool shows_all() const { return count_ == size_; }
  bool can_zoom_in() const { return count_ > kFewestShown; }

  void show(std::uint64_t first, std::uint64_t count);
  void show_all() { show(0, size_); }

  // A factor below 1 zooms in. The index at `anchor`, from 0 to 1 across the width, stays put.
  void zoom(double factor, double anchor);

  // In widths of the viewport.
  void pan(double widths);

  // Pans only if the index is out of sight.
  void reveal(std::uint64_t index);

  // Each index has a cell of equal width. These map between cells and 0 to 1 across the width.
  std::uint64_t index_at(double fraction) const;
  double fraction_of(std::uint64_t index) const;

  // Cuts what is shown into at most `most` slices of equal length, give or take one.
  std::vector<Slice> columns(std::size_t most) const;

 private:
  std::uint64_t size_ = 1;
  std::uint64_t first_ = 0;
  std::uint64_t count_ = 1;
  double owed_ = 0;  // the part of a cell that slow panning has added up to
};

// The smallest of 1, 2, 5, 10, 20, … that cuts `span` into at most `most` parts.
std::uint64_t tick_spacing(std::uint64_t span, std::uint64_t most);

}  // namespace nimbell::app
