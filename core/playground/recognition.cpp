#include "core/playground/recognition.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/messages/catalogue/reading.hpp"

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

bool lacks_only_steps(const Source& source, const Problem& problem) {
  if (problem.generator.steps == nullptr) return false;
  Scanner scanner(source.text(), Reading::Split);
  const std::string_view first = scanner.next().source;
  if (!scanner.next().starts_line) return false;

  std::string mended(source.text());
  mended.insert(static_cast<std::size_t>(first.end() - source.text().begin()), " 1");
  const auto whole = Source::decode(mended);
  if (!whole) return false;
  const auto parsed = problem.engine.read(problem, *whole, {}, false);
  return parsed && std::ranges::count(parsed->warnings, "ragged_rows", &Diagnostic::code) == 0;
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

Result<Parsed<InstancePtr>> read_as(const Problem& problem, const Source& source,
                                    std::string_view variant, bool strict, Problems problems) {
  auto parsed = problem.engine.read(problem, source, variant, strict);
  if (parsed || !is_miscount(parsed.error())) return parsed;
  const auto meant = std::ranges::find_if(
      problems, [&](const Problem* other) { return lacks_only_steps(source, *other); });
  if (meant != problems.end()) {
    Text& cause = parsed.error().cause;
    cause = Text(msg::steps_forgotten, cause, (*meant)->title, (*meant)->generator.steps->name);
  }
  return parsed;
}

bool is_complete(const Source& source, const Layout& layout) {
  Scanner scanner(source.text(), Reading::Joined);
  const Token first = scanner.next();
  std::uint64_t count = 0;
  for (Token token = first; token.kind != Token::Kind::End; token = scanner.next()) ++count;
  return first.kind == Token::Kind::Number && numbers_needed(layout, first.value) == count;
}

}  // namespace nimbell
