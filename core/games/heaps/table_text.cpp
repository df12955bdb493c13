#include "core/games/heaps/heap_rules.hpp"

#include "core/games/heaps/outcomes.hpp"

namespace nimbell::fimber {

std::string table_text(const HeapRules& rules, Pile last) {
  Values& values = *rules.values();
  values.reach(last);
  const bool has_winners = rules.method_for(1) == Method::OnePile;
  const Answers words = rules.game().answers.is_count() ? Answers{"1", "2"} : rules.game().answers;
  std::string text = has_winners ? "n\twinner\n" : "n\tvalue\n";
  for (Pile size = 0; size <= last; ++size) {
    (text += std::to_string(size)) += '\t';
    if (has_winners) {
      text += words.of(lone_pile_wins(values, rules.ending(), size) ? Side::First : Side::Second);
    } else {
      text += std::to_string(values.of(size));
    }
    text += '\n';
  }
  return text;
}

}  // namespace nimbell::fimber
