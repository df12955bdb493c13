#include "web/widgets/rows.hpp"

#include <array>
#include <limits>
#include <utility>

#include "web/widgets/metrics.hpp"

namespace nimbell::ui {
namespace {

// A row's unused share of the width costs its square, so at most 1, and only settles draws.
constexpr float kRowCost = 10;
constexpr float kLoneItemCost = 30;
constexpr std::array<float, 3> kSeamCosts{0, 2, 13};

// An item that fills this much of a row does not look left over.
constexpr float kFillingShare = 0.6F;

float cost_of_row(std::span<const RowItem> row, float filled_share) {
  const bool lone = row.size() == 1 && filled_share < kFillingShare;
  return kRowCost + kSeamCosts.at(std::to_underlying(row.front().seam)) +
         (lone ? kLoneItemCost : 0) + (1 - filled_share) * (1 - filled_share);
}

}  // namespace

std::vector<std::size_t> break_into_rows(std::span<const RowItem> items, float width) {
  // The best that can be done with the items from each one on.
  struct Plan {
    float cost = std::numeric_limits<float>::infinity();
    std::size_t first_row = 1;
  };
  std::vector<Plan> plans(items.size() + 1);
  plans.back().cost = 0;
  for (std::size_t from = items.size(); from-- > 0;) {
    float filled = -kControlGap;
    for (std::size_t count = 1; from + count <= items.size(); ++count) {
      filled += kControlGap + items[from + count - 1].width;
      if (count > 1 && filled > width + kFitTolerance) break;
      const float cost =
          cost_of_row(items.subspan(from, count), filled / width) + plans[from + count].cost;
      if (cost < plans[from].cost) plans[from] = {cost, count};
    }
  }

  std::vector<std::size_t> rows;
  for (std::size_t from = 0; from < items.size(); from += rows.back())
    rows.push_back(plans[from].first_row);
  return rows;
}

}  // namespace nimbell::ui
