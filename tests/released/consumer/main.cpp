// Uses each part of the library. expected.txt has what it prints.
#include <iostream>
#include <memory>
#include <nimbell/nimbell.hpp>
#include <utility>

#include "core/games.hpp"
#include "core/link/link.hpp"

using namespace nimbell;
using enum Language;

namespace {

template <class... Parts>
void print(const Parts&... parts) {
  const char* space = "";
  ((std::cout << std::exchange(space, " ") << parts), ...);
  std::cout << '\n';
}

void solve_texts() {
  for (const char* text : {"2 3\n1 1\n5 2\n", "2\n4 9\n", "7", "2\n4 x"})
    print(to_json(solve(text), English).text());
  const Report report = solve("1\n9", {.moves = "1,3,4", .detail = Detail::Working}).value();
  print(report.answer, report.fields.text(), report.size.in(English), report.working.size());
  print(solve("7", {.moves = "any"}).error().code, solve("7", {.strict = true}).error().code);
  const Diagnostic warning = solve("5000001").value().warnings.at(0);
  print(warning.with_place().in(English));
  print(generate("fimber", {.size = "4", .seed = "9"}).value());
}

void use_links() {
  const Link link{
      find_game("fimber").value(), "2\n4 9\n", "any", true, {.played = {{1, 5}}, .hints = false}};
  const std::string fragment = encode(link).value();
  print(fragment, decode(fragment).value() == link, to_json(link).text());
  print(make_link("2 3\n1 1\n5 2\n", {.step = 2, .base = "page"}).value());
  print(open_link("(" + url_of(kLocalPage, fragment) + ")").value().moves,
        find_fragment("7").has_value(), games()[0]->id, version().empty());
}

void play_games() {
  const halli_galli::Replay replay(parse_tidy("4 5\n1 1\n1 1\n2 4\n5 3\n", halli_galli::read));
  print(replay.at(3).cards_taken(), replay.last_step(), replay.outcome().answer());

  const auto values = std::make_shared<fimber::Values>(fimber::MoveSet::parse("").value());
  Match heaps{fimber::Position({{4, 9}}, values)};
  const fimber::Move best = heaps.best_move();
  const bool is_played = heaps.play(best);
  print(best.pile, best.take, is_played, heaps.position().total());
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a result that is missing should end the run.
int main() {
  solve_texts();
  use_links();
  play_games();
}
