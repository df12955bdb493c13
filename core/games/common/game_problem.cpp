#include "core/games/common/game_problem.hpp"

#include <algorithm>

#include "core/link/codec.hpp"
#include "core/messages/catalogue/checking.hpp"
#include "core/messages/catalogue/verdicts.hpp"

namespace nimbell {
namespace {

constexpr std::string_view kDigits = "0123456789";

}  // namespace

std::vector<check::Test> GameProblem::separating_tests(std::uint64_t seed) {
  std::vector<std::size_t> unshown;
  for (std::size_t row = 0; row < mistakes().size(); ++row) unshown.push_back(row);

  std::vector<check::Test> separating;
  for (const std::string& text : probes(seed)) {
    if (unshown.empty()) break;
    const auto probe = parse(text);
    const std::string_view right = probe->answer(check::kNoMistakes);
    const auto shows = [&](std::size_t row) { return probe->answer(check::only(row)) != right; };
    if (std::erase_if(unshown, shows) > 0) separating.push_back({"rule", text});
  }
  return separating;
}

check::Limits GameProblem::limits() const {
  return {game().seconds, game().megabytes, game().stretches_time};
}

std::string GameProblem::answer(std::string_view input) {
  return std::string(parse(input)->answer(check::kNoMistakes));
}

// The textbook solutions are for the judge's own rules.
std::string_view GameProblem::textbook(std::string_view ending) const {
  if (variant_.own_rules() != nullptr) return {};
  return text_of(textbook_files(), std::string(game().id) += ending);
}

std::string GameProblem::link_to(std::string_view base, std::string_view input,
                                 std::optional<std::uint64_t> step) {
  const auto fragment = encode_link(*instance_of(input), {.step = step}, false);
  return fragment ? url_of(base, *fragment) : "";
}

Text GameProblem::size_in_words(std::string_view input) {
  const std::vector<std::uint64_t> numbers = numbers_in(input);
  // A game may end long before its M. With no mistake, two games only part at their end.
  if (const auto steps = parse(input)->parting_step(check::kNoMistakes))
    return {msg::size_n_and_m, numbers[0], *steps};
  if (game().layout.per_item == 0) return {msg::size_n, numbers[0]};
  return {msg::size_of_list, numbers[0], *std::max_element(numbers.begin() + 1, numbers.end())};
}

std::optional<Text> GameProblem::why_late(std::string_view input) {
  if (lone_number(input).value_or(0) <= check::kSmallEffort) return std::nullopt;
  return Text(msg::may_count_up_to_n, game().bounds.value);
}

Text GameProblem::reason(std::string_view input) {
  return instance_of(input)->solve(Detail::Answer).reason;
}

std::string_view GameProblem::extra_in(std::string_view output, std::string_view /*answer*/) {
  const Answers& answers = game().answers;
  if (answers.is_count())
    return check::before_last_word(output, output.substr(output.find_last_not_of(kDigits) + 1));
  for (const std::string_view word : {answers.first_wins, answers.second_wins, answers.draw}) {
    if (const auto extra = check::before_last_word(output, word); !extra.empty()) return extra;
  }
  return {};
}

std::vector<Text> GameProblem::remarks_on(std::string_view /*input*/, std::string_view output) {
  const Answers& answers = game().answers;
  if (answers.is_count()) {
    if (output.find_first_not_of(kDigits) == std::string_view::npos) return {};
    return {{msg::no_count, excerpt(output)}};
  }
  std::vector<Text> words;
  for (const std::string_view word : {answers.first_wins, answers.second_wins, answers.draw}) {
    if (output == word) return {};
    if (!word.empty()) words.push_back(Text::literal(std::string(word)));
  }
  if (output.contains('\n')) return {{msg::several_lines, Text::join(words, ", ")}};
  return {{msg::no_allowed_word, excerpt(output), Text::join(words, ", ")}};
}

std::vector<Text> GameProblem::caveats() const {
  const OwnRules* const own = variant_.own_rules();
  if (own == nullptr) return {};
  return {{msg::checked_by_own_rules, own->rules, own->format}};
}

InstancePtr GameProblem::instance_of(std::string_view input) const {
  return game().engine.read(game(), Source::decode(input).value(), {}, false).value().input;
}

}  // namespace nimbell
