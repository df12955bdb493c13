#include "web/app/statement.hpp"

#include <algorithm>
#include <ranges>

#include "core/link/intake.hpp"
#include "core/messages/catalogue/check_panel.hpp"

namespace nimbell::app {
namespace {

std::vector<std::string> paragraphs_of(const Text& text, Language language) {
  const std::string words = text.in(language);
  std::vector<std::string> paragraphs;
  for (const auto line : std::views::split(words, '\n'))
    paragraphs.emplace_back(line.begin(), line.end());
  return paragraphs;
}

// Small enough to work out by hand.
std::vector<std::string> small_inputs(const Game& game) {
  if (game.layout == kCountedList)
    return {"2\n3 7\n", "3\n1 4 5\n", "2\n6 6\n", "3\n3 6 7\n", "2\n1 1\n", "1\n5\n"};
  std::vector<std::string> inputs;
  for (std::uint64_t number = 4; number < 40; ++number) {
    inputs.push_back(game.layout == kOneNumber
                         ? std::to_string(number) + '\n'
                         : game.generator.make({.size = 3, .steps = 4, .seed = number}));
  }
  return inputs;
}

// The first input with each answer. None is one of Play's examples, whose answers may be hidden.
std::vector<GivenInput> samples_of(const Variant& variant, Games games) {
  constexpr std::size_t kMostSamples = 3;
  const Game& game = variant.game();
  std::vector<GivenInput> samples;
  for (const std::string& text : small_inputs(game)) {
    if (std::ranges::count(game.examples, text, &Example::text) > 0) continue;
    GivenInput input = read_input(text, variant, Language::English, games);
    const bool is_new = std::ranges::count(samples, input.answer, &GivenInput::answer) == 0;
    if (input.error.empty() && is_new) samples.push_back(std::move(input));
    if (samples.size() == kMostSamples) break;
  }
  return samples;
}

}  // namespace

Statement statement_of(const Variant& variant, Language language, Games games) {
  const Game& game = variant.game();
  const OwnRules* const own = variant.own_rules();
  const std::vector format = paragraphs_of(own != nullptr ? own->format : game.format, language);
  return {.rules = paragraphs_of(own != nullptr ? own->rules : game.rules, language),
          .input = format.front(),
          .output = format.back(),
          .limits = msg::limits_in_brief(game.seconds, game.megabytes).in(language),
          .samples = samples_of(variant, games)};
}

GivenInput read_input(std::string_view text, const Variant& variant, Language language,
                      Games games) {
  const OwnRules* const own = variant.own_rules();
  const auto intake = take_in(
      text, {.game = std::string(variant.game().id), .moves = own != nullptr ? own->variant : ""},
      games);
  if (!intake) return {.error = intake.error().with_place().in(language)};
  const Instance& instance = *intake->instance;
  const auto fragment = encode_link(instance, {}, false);
  if (!fragment) return {.error = fragment.error().cause.in(language)};
  return {instance.text(), std::string(instance.solve(Detail::Answer).answer), *fragment};
}

}  // namespace nimbell::app
