#include "web/app/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace nimbell::app {
namespace {

std::uint64_t scaled(std::uint64_t count, double factor) {
  return static_cast<std::uint64_t>(std::clamp(static_cast<double>(count) * factor, 0.0, 4e18));
}

std::uint64_t minus(std::uint64_t from, std::uint64_t amount) {
  return from - std::min(from, amount);
}

}  // namespace

void Viewport::set_last(std::uint64_t last) {
  const bool all = shows_all();
  size_ = last + 1;
  show(first_, all ? size_ : count_);
}

void Viewport::show(std::uint64_t first, std::uint64_t count) {
  count_ = std::min(std::max(count, kFewestShown), size_);
  first_ = std::min(first, size_ - count_);
}

void Viewport::zoom(double factor, double anchor) {
  const std::uint64_t fixed = index_at(anchor);
  // Rounding away from the present count lets the smallest turn of a wheel do something.
  show(first_, scaled(count_, factor) + (factor > 1 ? 1 : 0));
  show(minus(fixed, std::min(scaled(count_, anchor), count_ - 1)), count_);
}

void Viewport::pan(double widths) {
  double cells = 0;
  owed_ = std::modf(owed_ + widths * static_cast<double>(count_), &cells);
  const std::uint64_t distance = scaled(1, std::abs(cells));
  show(cells < 0 ? minus(first_, distance) : first_ + distance, count_);
}

void Viewport::reveal(std::uint64_t index) {
  if (index < first_ || index > shown().last) show(minus(index, count_ / 2), count_);
}

std::uint64_t Viewport::index_at(double fraction) const {
  return first_ + std::min(scaled(count_, fraction), count_ - 1);
}

double Viewport::fraction_of(std::uint64_t index) const {
  const double cells =
      index >= first_ ? static_cast<double>(index - first_) : -static_cast<double>(first_ - index);
  return cells / static_cast<double>(count_);
}

std::vector<Slice> Viewport::columns(std::size_t most) const {
  const std::uint64_t total = std::min<std::uint64_t>(count_, std::max<std::size_t>(most, 1));
  // count_ * column / total, in two parts so that 10^18 does not overflow.
  const auto start = [&](std::uint64_t column) {
    return first_ + count_ / total * column + count_ % total * column / total;
  };
  std::vector<Slice> slices(static_cast<std::size_t>(total));
  for (std::size_t column = 0; column < slices.size(); ++column) {
    slices[column] = {start(column), start(column + 1) - 1};
  }
  return slices;
}

std::uint64_t tick_spacing(std::uint64_t span, std::uint64_t most) {
  const std::uint64_t least = (span + most - 1) / most;
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t digit : {1U, 2U, 5U}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

}  // namespace nimbell::app
