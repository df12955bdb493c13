// Halli Galli's part of a link.
#include "core/games/halli_galli/engine.hpp"
#include "core/games/halli_galli/generator.hpp"
#include "core/link/codec.hpp"
#include "core/messages/catalogue/links.hpp"

namespace nimbell::halli_galli {
namespace {

// Three cards are one of 125 cases, which seven bits hold with almost no waste.
constexpr int kTripleBits = 7;

void pack_cards(const Input& input, BitWriter& out) {
  out.number(input.deck_size());
  out.number(input.steps);
  for (const auto& deck : input.decks) {
    const auto digit = [&](std::size_t at) -> unsigned {
      return at < deck.size() ? deck[at] - 1 : 0;
    };
    for (std::size_t at = 0; at < deck.size(); at += 3)
      out.bits(digit(at) + 5 * digit(at + 1) + 25 * digit(at + 2), kTripleBits);
  }
}

Input unpack_cards(BitReader& in) {
  const auto size = static_cast<std::size_t>(in.number(1, kDeckSize.limit));
  Input input{.decks = {}, .steps = static_cast<Step>(in.number(1, kSteps.limit))};
  if (!in.holds((size + 2) / 3 * 2 * kTripleBits)) return {};
  for (auto& deck : input.decks) {
    while (deck.size() < size) {
      std::uint64_t triple = in.bits(kTripleBits);
      for (int i = 0; i < 3 && deck.size() < size; ++i, triple /= 5)
        deck.push_back(static_cast<Card>(triple % 5 + 1));
      in.require(triple == 0);
    }
  }
  return input;
}

}  // namespace

Result<void> DealInstance::pack(const Progress& progress, BitWriter& out) const {
  const std::optional<std::uint64_t>& step = progress.step;
  if (step > input_.steps) return failure("bad_step", Text(msg::step_beyond, input_.steps));

  if (!pack_recipe(recipe_of(input_), out)) pack_cards(input_, out);
  out.flag(step.has_value());
  if (step) out.number(*step);
  return {};
}

void unpack(BitReader& in, Link& link) {
  const std::optional<Recipe> recipe = unpack_recipe(generator, in);
  const Input input = recipe ? generate(*recipe) : unpack_cards(in);
  if (in.flag()) link.progress.step = in.number(0, input.steps);
  link.text = write(input);
}

Json describe(const Link& link) {
  const Progress& progress = link.progress;
  return Json::object({{"step", progress.step ? Json(*progress.step) : Json()}});
}

}  // namespace nimbell::halli_galli
