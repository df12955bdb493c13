#include "web/lessons/exercises/exercises.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "web/lessons/exercises/tower_messages.hpp"

namespace nimbell::learn {
namespace {

using Stone = Stacking::Move;

struct Unfolding {
  Stacking root;
  std::set<Stone> judged{};
  std::set<Stone> open{};

  // The way to `now` is framed.
  Tree tree(const Stacking& now) const;
  Question question() const;

 private:
  void grow(Tree& tree, const Stacking& from, Stone stone, std::optional<std::size_t> parent,
            const Stacking& now) const;
  Stacking game() const;
  Question ask_about(Stone stone) const;
  Question conclusion() const;
};

Tree Unfolding::tree(const Stacking& now) const {
  const auto played = root.position().played();
  Tree tree{.legend = say::tree_legend,
            .depths = static_cast<std::size_t>(root.position().standing().left)};
  if (!played.empty())
    tree.legend = {say::played_so_far, Text::join({played.begin(), played.end()}, ", "),
                   say::tree_legend};
  for (const Stone stone : root.moves()) grow(tree, root, stone, std::nullopt, now);
  return tree;
}

void Unfolding::grow(Tree& tree, const Stacking& from, Stone stone,
                     std::optional<std::size_t> parent, const Stacking& now) const {
  const Stacking reached = from.after(stone);
  const auto way = reached.position().played();
  const bool is_on_way = std::ranges::mismatch(way, now.position().played()).in1 == way.end();
  const std::size_t index = tree.nodes.size();
  tree.nodes.push_back({{Text::literal((from.starts_tower() ? "+" : "") + std::to_string(stone)),
                         tone_of(from.mover()), is_on_way ? Ring::Current : Ring::None},
                        parent ? tree.nodes[*parent].depth + 1 : 0,
                        tree.outcomes.size(),
                        parent});

  const bool you_win = favourite(reached) == kYou;
  if (!parent && !open.contains(stone)) {
    const Message& verdict = you_win ? say::branch_won : say::branch_lost;
    tree.outcomes.emplace_back(judged.contains(stone) ? verdict : say::folded);
  } else if (reached.is_over()) {
    tree.outcomes.emplace_back(you_win ? say::leaf_won : say::leaf_lost, reached.towers());
  } else {
    for (const Stone next : reached.moves()) grow(tree, reached, next, index, now);
  }
}

Stacking Unfolding::game() const {
  return root.drawn([all = *this](const Stacking& now) -> Picture { return all.tree(now); });
}

Question Unfolding::question() const {
  if (judged.size() == root.moves().size()) return conclusion();
  Question question = game().offer(game().question(say::unfold_one), [&](Stone stone) -> Replier {
    if (judged.contains(stone)) return nullptr;
    return [opened = Unfolding{root, judged, {stone}}, stone] {
      return Reply{Judgement::None, {}, {}, opened.ask_about(stone)};
    };
  });
  question.rows.front().title = say::unfold_row;
  return question;
}

Question Unfolding::ask_about(Stone stone) const {
  Question question = game().question({say::judge_branch, stone});
  question.rows = {win_or_lose([all = *this, stone](bool says_win) {
    const bool wins = all.root.position().wins(stone);
    if (says_win && !wins) return refute(all.game(), stone);
    if (wins && !says_win) return wrong(say::but_branch_wins, play_out(all.game(), stone));
    Unfolding further{all.root, all.judged};
    further.judged.insert(stone);
    return right({wins ? say::right_branch_wins : say::right_branch_loses, stone},
                 further.question());
  })};
  return question;
}

Question Unfolding::conclusion() const {
  std::vector<Text> winning;
  for (const Stone stone : judged) {
    if (root.position().wins(stone)) winning.emplace_back(stone);
  }
  return game().question(winning.empty() ? Text(say::tree_lost)
                                         : Text(say::tree_won, Text::join(winning, ", ")));
}

}  // namespace

Question unfold_tree(const Stacking& game) {
  return Unfolding{game}.question();
}

}  // namespace nimbell::learn
