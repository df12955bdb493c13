// Uses each part of the library. expected.txt has what it prints.
#include <iostream>
#include <nimbell/nimbell.hpp>

#include "core/check/trial.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/games/heaps/examiner.hpp"
#include "core/games/heaps/mistakes.hpp"
#include "core/input/encoding.hpp"
#include "core/link/packing.hpp"
#include "core/support/utf8.hpp"

namespace {

using namespace nimbell;
using enum Language;

template <class... Parts>
void print(const Parts&... parts) {
  const char* space = "";
  ((std::cout << std::exchange(space, " ") << parts), ...);
  std::cout << '\n';
}

void describe_games() {
  for (const Game* game : games().first(3)) {
    const Example& example = game->examples[0];
    const std::string text = game->text_of(example);
    print(game->id, game->problem, Text(game->title).in(Korean), game->layout.header,
          game->layout.per_item, game->has_move_sets, game->generator.shapes[1].id);
    print(game->solve(Source::decode(text).value(), {}).value().answer,
          recognise(Source::decode(text).value()).value() == game,
          find_game(std::to_string(game->problem)).value() == game);
  }
  print(find_game("fimber").value() == &fimber::game, find_game("chess").error().code);
  print(choose_game(Source::decode("7").value(), {.game = "20923"}).value()->id, version().empty());
}

void solve_texts() {
  for (const char* text : {"2 3\n1 1\n5 2\n", "2\n4 9\n", "7", "2\n4 x"})
    print(to_json(solve(text), English).text());
  const Report report = solve("1\n9", {.moves = "1,3,4", .detail = Detail::Working}).value();
  print(report.answer, report.fields.text(), report.size.in(English), report.working.size());
  print(fimber::game.solve(Source::decode("1 4").value(), {.moves = "any"}).value().answer);
  print(solve("7", {.moves = "any"}).error().code, solve("7", {.strict = true}).error().code);
  print(solve("5000001").value().warnings.at(0).with_place().in(English));
  print(generate("fimber", {.size = "4", .seed = "9"}).value());

  std::string korean = to_utf8("\xC0\xD4\xB7\xC2", detect_encoding("\xC0\xD4\xB7\xC2"));
  utf8::append(korean, U'값');
  std::string_view rest = korean;
  print(korean, utf8::length(korean), utf8::is_valid(korean), utf8::take(rest) == U'입');
}

void use_links() {
  const Link link{&fimber::game, "2\n4 9\n", "any", true, {.played = {{1, 5}}, .hints = false}};
  const std::string fragment = encode(link).value();
  print(fragment, decode(fragment).value() == link, to_json(link).text());
  print(open_link("(" + url_of(kLocalPage, fragment) + ")").value().moves,
        open(fragment, {.moves = "1,2"}).value().progress.played.size(),
        open("예제 입력\n7").value().game->id, find_fragment("7").has_value());
  print(make_link("2 3\n1 1\n5 2\n", {.step = 2, .base = "page"}).value());

  BitWriter out;
  print(link.game->packing.pack(Source::decode(link.text).value(), link, out).has_value());
  const std::string packed = out.text();
  BitReader in(packed);
  Link unpacked{.game = link.game, .hide_answer = true};
  link.game->packing.unpack(in, unpacked);
  print(unpacked == link, link.game->packing.describe(link.progress).text());
}

void play_games() {
  const halli_galli::Input deal = parse_tidy("4 5\n1 1\n1 1\n2 4\n5 3\n", halli_galli::read);
  const halli_galli::Replay replay(deal);
  print(solve(deal) == solve_plainly(deal), replay.at(3).cards_taken(), replay.last_step(),
        report(deal, replay.outcome()).reason.in(English));
  write_trace(replay, {2, 3}, [](std::string_view piece) { return (std::cout << piece).good(); });
  print(mistaken_answer(deal, 1U << halli_galli::OneStepShort),
        halli_galli::kMistakes.at(halli_galli::NotFlipped).id,
        parting_step(deal, 1U << halli_galli::StaleTop));

  const fimber::Input piles{{4, 9}};
  const auto values = std::make_shared<fimber::Values>(fimber::MoveSet::parse("").value());
  const fimber::Outcome outcome = solve(piles, *values);
  Match heaps{fimber::Position(piles, values)};
  const bool taken = heaps.play(heaps.best_move());
  print(outcome.answer(), report(piles, *values, outcome, 1).fields.text(), taken,
        heaps.position().total(), plain_values(values->moves(), 9).back(),
        fimber::MistakenSolver().value(9, 1));

  Match towers{stone_towers::Position({9})};
  const auto best = towers.best_move();
  const bool placed = towers.play(7);
  print(best, placed, towers.favourite() == Side::Second,
        report(stone_towers::Input{7}, stone_towers::solve({7})).answer);
}

// Wrong: it takes every odd number of stones for a loss.
check::Run odd_loses(const std::string& input) {
  return {.output = std::stoull(input) % 2 == 1 ? "2\n" : "1\n"};
}

void check_programs() {
  check::Checker checker(stone_towers::game, {.base = "page"});
  print(checker.time_limit(), checker.requests().size(), checker.tests_behind());
  while (!checker.requests().empty()) {
    std::vector<check::Run> runs;
    for (const std::string& input : checker.requests()) runs.push_back(odd_loses(input));
    checker.take(runs);
  }
  print(checker.phase() == check::Checker::Phase::Done, checker.finding().to_json(English).text());

  // A host that gives a run as late is not asked for it again.
  check::Checker late(stone_towers::game, {.batch = 1});
  late.take(std::array{check::Run{.end = check::Run::End::TimedOut, .seconds = 60}});
  print(id_of(late.finding().verdict), late.requests().size());

  const check::Trial trial(Link{&stone_towers::game, "7\n"});
  print(trial.expected(), trial.time_limit(),
        trial.judge(odd_loses(trial.input()), false, Korean).text());
  print(check::suite_files(stone_towers::game, 1).at(0).name,
        check::failed_build({.log = "oops"}).headline().in(English));

  const auto examiner = check::examiner_for(fimber::game);
  print(examiner->answer("2\n4 9\n", 0), examiner->answer("1\n4\n", 1), examiner->effort("1\n4\n"),
        name_of(0b11, examiner->mistakes()), fimber::make_examiner()->time_limit(),
        examiner->sharpen("1\n3\n"));
}

// An examiner of the consumer's own, for a game of one number that the first player wins if odd.
class Parity final : public check::Examiner {
 public:
  double time_limit() const override { return 1; }
  std::span<const check::Mistake> mistakes() const override { return kMistakes; }
  std::vector<check::Test> suite(std::uint64_t) override { return {}; }
  std::vector<std::string> probes(std::uint64_t) override { return {"1\n", "2\n"}; }
  std::string sharpen(std::string_view input) override { return std::string(input); }

  std::string_view answer(std::string_view input, check::MistakeSet mistakes) override {
    return std::stoul(std::string(input)) % 2 == 1 && mistakes == 0 ? "first" : "second";
  }

 private:
  static constexpr Message kRule{"Odd wins.", "홀수가 이깁니다."};
  static constexpr std::array kMistakes{check::Mistake{"always-second", kRule}};
};

void check_another_game() {
  Parity examiner;
  check::Diagnosis diagnosis(examiner, 1);
  diagnosis.observe("3\n", "second");
  for (const std::string& input : diagnosis.questions()) diagnosis.observe(input, "second");
  print(diagnosis.questions().size());
  print(diagnosis.finding(), separating_tests(examiner, examiner.probes(1)).size());
  print(check::Shrinker({1, 0}, examiner, "99\n").propose().value_or("none"));
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a result that is missing should end the run.
int main() {
  describe_games();
  solve_texts();
  use_links();
  play_games();
  check_programs();
  check_another_game();
}
