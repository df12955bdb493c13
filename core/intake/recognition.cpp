#include "core/intake/recognition.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "core/engine.hpp"
#include "core/text/catalogue/reading.hpp"

namespace nimbell {
namespace {

// Nothing if the first number cannot be the length of a list.
std::optional<std::uint64_t> numbers_needed(const Layout& layout, std::uint64_t first) {
  if (layout.per_item != 0 && (first == 0 || first > UINT64_MAX / 4)) return std::nullopt;
  return layout.header + layout.per_item * first;
}

Text what_each_needs(Problems candidates, std::uint64_t first) {
  std::vector<Text> needs;
  for (const Problem* problem : candidates) {
    const auto needed = numbers_needed(problem->layout, first);
    if (needed) needs.emplace_back(msg::game_needs, problem->title, *needed);
  }
  return Text::join(std::move(needs), ", ");
}

Result<const Problem*> match_layout(Scanner& scanner, Problems candidates) {
  const Token first = scanner.next();
  if (first.kind == Token::Kind::End) {
    return failure("no_numbers", msg::no_numbers, scanner.place_of(first.source));
  }

  std::size_t count = 1;
  std::optional<Token> bad;
  if (first.kind != Token::Kind::Number) bad = first;
  bool on_first_line = true;
  for (Token token = scanner.next(); token.kind != Token::Kind::End; token = scanner.next()) {
    // The first line decides where it can, so that a cut-off paste never becomes another game.
    if (token.starts_line && std::exchange(on_first_line, false)) {
      for (const Problem* problem : candidates) {
        if (problem->layout.header == count && problem->layout.per_item > 0) return problem;
      }
    }
    if (!bad && token.kind != Token::Kind::Number) bad = token;
    ++count;
  }

  for (const Problem* problem : candidates) {
    if (numbers_needed(problem->layout, first.value) == count) return problem;
  }
  if (bad) {
    return failure("not_a_number", Text(msg::expected_whole_number, excerpt(bad->source)),
                   scanner.place_of(bad->source));
  }
  return failure("no_game_fits",
                 Text(msg::no_game_fits, count, excerpt(first.source),
                      what_each_needs(candidates, first.value)),
                 scanner.place_of(first.source));
}

}  // namespace

Result<const Problem*> shaped_for(const Source& source, std::string_view variant,
                                  Problems problems) {
  std::vector<const Problem*> candidates(problems.begin(), problems.end());
  std::erase_if(candidates, [](const Problem* problem) { return !problem->known_by_layout; });

  Scanner joined(source.text(), Reading::Joined);
  auto first = match_layout(joined, candidates);
  if (joined.doubtful().empty()) return first;

  Scanner split(source.text(), Reading::Split);
  auto second = match_layout(split, candidates);
  if (!first || !second || *first == *second) return second ? second : first;

  // "1,250" is shaped for two problems, so it falls to their limits to choose.
  const auto fits = [&](const Problem* problem) {
    return problem->engine.read(*problem, source, variant, false).has_value();
  };
  if (!fits(*second)) return first;
  if (!fits(*first)) return second;
  return std::unexpected(ambiguous(joined));
}

}  // namespace nimbell
