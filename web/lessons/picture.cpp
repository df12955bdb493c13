#include "web/lessons/picture.hpp"

#include <utility>

#include "web/lessons/messages.hpp"

namespace nimbell::learn {
namespace {

Text entry(Text title, Text contents) {
  return title.empty() ? contents : Text::join({std::move(title), std::move(contents)}, ": ");
}

Text words_of(const std::vector<Cell>& cells) {
  std::vector<Text> parts;
  for (const Cell& cell : cells) {
    if (cell.label.empty()) continue;
    const Text words = entry(cell.caption, cell.label);
    parts.push_back(cell.ring == Ring::Current ? Text(say::here, words) : words);
  }
  return parts.empty() ? Text(say::nothing) : Text::join(std::move(parts), ", ");
}

std::vector<Text> lines_of(const Strip& strip) {
  return {words_of(strip.cells)};
}

std::vector<Text> lines_of(const Rows& rows) {
  std::vector<Text> lines;
  lines.reserve(rows.rows.size());
  for (const auto& [title, cells] : rows.rows) lines.push_back(entry(title, words_of(cells)));
  return lines;
}

std::vector<Text> lines_of(const Grid& grid) {
  std::vector<Text> lines = lines_of(Rows{grid.rows});
  lines.insert(lines.begin(), entry(grid.legend, Text::join(grid.columns, ", ")));
  return lines;
}

std::vector<Text> lines_of(const Stones& stones) {
  std::vector<Text> lines;
  lines.reserve(stones.piles.size());
  for (const Stones::Pile& pile : stones.piles) lines.push_back(pile.title);
  return lines;
}

std::vector<Text> lines_of(const Towers& towers) {
  std::vector<Text> lines;
  for (const auto& tower : towers.towers) {
    std::vector<Text> sizes;
    sizes.reserve(tower.size());
    for (const Towers::Stone& stone : tower) sizes.emplace_back(stone.size);
    lines.push_back(entry({say::tower, lines.size() + 1}, Text::join(std::move(sizes), ", ")));
  }
  const Text left = Text::join({towers.left.begin(), towers.left.end()}, ", ");
  lines.push_back(entry(say::stones_left, left.empty() ? Text(say::nothing) : left));
  return lines;
}

std::vector<Text> lines_of(const Tree& tree) {
  std::vector<Text> paths(tree.outcomes.size());
  std::vector<Text> to_node;
  for (const Tree::Node& node : tree.nodes) {
    to_node.push_back(node.parent ? Text::join({to_node[*node.parent], node.cell.label}, " → ")
                                  : node.cell.label);
    paths[node.row] = to_node.back();
  }
  for (std::size_t row = 0; row < paths.size(); ++row)
    paths[row] = entry(paths[row], tree.outcomes[row]);
  return paths;
}

std::vector<Text> lines_of(const Bars& bars) {
  std::vector<Text> lines;
  for (const Bars::Bar& bar : bars.bars) {
    if (!bar.figure.empty()) lines.push_back(entry(bar.title, bar.figure));
  }
  return lines;
}

}  // namespace

Text in_words(const Picture& picture) {
  const Text lines =
      Text::join(std::visit([](const auto& kind) { return lines_of(kind); }, picture), "; ");
  return lines.empty() ? lines : Text(say::picture, lines);
}

}  // namespace nimbell::learn
