#include "core/playground/generator.hpp"

#include <algorithm>

#include "core/playground/messages.hpp"

namespace nimbell {
namespace {

Result<std::size_t> find_shape(std::span<const Shape> shapes, std::string_view id) {
  std::vector<Text> known;
  for (const Shape& shape : shapes) {
    if (id.empty() || id == shape.id) return known.size();
    known.push_back(Text::literal(std::string(shape.id)));
  }
  return failure("unknown_shape", Text(msg::unknown_shape, excerpt(id), Text::join(known, ", ")));
}

}  // namespace

bool Generator::allows(const Recipe& recipe) const {
  const auto within = [](std::uint64_t number, const Field& field) {
    return number >= 1 && number <= field.limit;
  };
  return recipe.shape < shapes.size() && within(recipe.size, size) &&
         (steps == nullptr ? recipe.steps == 0 : within(recipe.steps, *steps));
}

Result<Recipe> read_order(const Generator& generator, const Order& order) {
  constexpr std::uint64_t kUsualStepsPerItem = 100;
  const auto shape = find_shape(generator.shapes, order.shape);
  if (!shape) return std::unexpected(shape.error());
  const auto size =
      order.size.empty() ? generator.usual_size : read_number(order.size, generator.size);
  if (!size) return std::unexpected(size.error());
  const auto seed = order.seed.empty() ? 1 : lone_number(order.seed);
  if (!seed) return failure("bad_seed", Text(msg::bad_seed, excerpt(order.seed)));

  if (generator.steps == nullptr) {
    if (!order.steps.empty()) return failure("bad_steps", msg::no_steps);
    return Recipe{*shape, *size, 0, *seed};
  }
  const auto steps = order.steps.empty()
                         ? std::min(*size * kUsualStepsPerItem, generator.steps->judge_limit)
                         : read_number(order.steps, *generator.steps);
  if (!steps) return std::unexpected(steps.error());
  return Recipe{*shape, *size, *steps, *seed};
}

}  // namespace nimbell
