// What the package and the page do not expose, for the benchmarks to time in Chromium.
#include <emscripten/bind.h>

#include "core/games.hpp"
#include "core/games/halli_galli/replay.hpp"
#include "core/link/link.hpp"
#include "tests/bench/cases.hpp"

namespace nimbell::bench {
namespace {

emscripten::val case_texts() {
  emscripten::val texts = emscripten::val::object();
  for (const auto& [name, text] : cases()) texts.set(name, text);
  return texts;
}

// Each method returns something of its result, so that none of the work can be dropped.
class ReplayBench {
 public:
  explicit ReplayBench(const std::string& text)
      : input_(parse(Source::decode(text).value(), false, halli_galli::read).value().input),
        replay_(input_) {}

  unsigned solve() const { return halli_galli::solve(input_).steps; }
  unsigned index() const { return halli_galli::Replay(input_).totals().largest_pile; }
  double bytes_a_step() const { return static_cast<double>(replay_.bytes()) / replay_.last_step(); }

  std::size_t seek(int times) {
    std::size_t cards = 0;
    for (; times > 0; --times)
      cards += replay_.at(random_.below(replay_.last_step())).decks[0].size();
    return cards;
  }

 private:
  halli_galli::Input input_;
  halli_galli::Replay replay_;
  Random random_{1};
};

// A million piles of which only the last have a winning move, and moves that all pass those by.
std::string link_after(unsigned moves) {
  constexpr std::size_t kPiles = 1'000'000;
  constexpr fimber::Pile kLosingSize = 4;
  fimber::Input input{std::vector(kPiles, kLosingSize)};
  input.piles.back() = 9;
  Link link = open_link(make_link(write(input), {}).value()).value();
  for (std::uint64_t move = 0; move < moves; ++move)
    link.progress.played.push_back({kPiles - 2 - move, 1});
  return url_of(kLocalPage, encode(link).value());
}

}  // namespace

EMSCRIPTEN_BINDINGS(bench) {
  emscripten::function("cases", case_texts);
  emscripten::function("linkAfter", link_after);
  emscripten::class_<ReplayBench>("ReplayBench")
      .constructor<std::string>()
      .function("solve", &ReplayBench::solve)
      .function("index", &ReplayBench::index)
      .function("seek", &ReplayBench::seek)
      .function("bytesAStep", &ReplayBench::bytes_a_step);
}

}  // namespace nimbell::bench
