#include "web/lessons/exercises/exercises.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "core/games/common/mistake_table.hpp"
#include "core/games/halli_galli/mistakes.hpp"
#include "core/support/random.hpp"
#include "web/lessons/exercises/card_messages.hpp"
#include "web/lessons/exercises/card_table.hpp"

namespace nimbell::learn {
namespace {

namespace cards = halli_galli;

struct Guess {
  Text label;
  const Message* fault = nullptr;  // none for the right one
};

// From the table after `shown` steps to that at the input's last step.
struct Prediction {
  cards::Input input;
  cards::Step shown;
  Text words;
  std::vector<Guess> guesses;
  Text moral;
};

cards::Table table_after(const cards::Input& input, cards::Step steps) {
  cards::Table table(input);
  while (!table.is_over(steps)) table.play();
  return table;
}

cards::Table mistaken_table(const cards::Input& input, cards::Slip slip) {
  cards::MistakenGame game(input, check::only(slip));
  while (!game.is_over()) game.play();
  return game.table();
}

// Who rings at the last step. Nobody, too, if the game has had a bell or an end before it.
std::optional<cards::Player> first_ringer_at_end(const cards::Input& input) {
  cards::MistakenGame game(input, check::only(cards::BellBeforeEmpty));
  while (!game.is_over()) {
    if (const auto ringer = game.play().ringer)
      return game.table().step == input.steps ? ringer : std::nullopt;
  }
  return std::nullopt;
}

using Predictor = std::function<std::optional<Prediction>(const cards::Input&)>;

bool tells_guesses_apart(const Prediction& prediction) {
  std::set<std::string> labels;
  for (const Guess& guess : prediction.guesses) labels.insert(guess.label.in(Language::English));
  return labels.size() == prediction.guesses.size();
}

// Deals until the predictor has a use for the cards.
Prediction deal(Round round, std::size_t deck_size, cards::Step steps, const Predictor& predictor) {
  for (Random random(round);;) {
    cards::Input input{.decks = {}, .steps = steps};
    for (auto& deck : input.decks) {
      deck.resize(deck_size);
      for (cards::Card& card : deck)
        card = static_cast<cards::Card>(random.between(1, cards::kBellNumber));
    }
    if (auto prediction = predictor(input); prediction && tells_guesses_apart(*prediction)) {
      random.shuffle(prediction->guesses);
      return std::move(*prediction);
    }
  }
}

// `before` is played out ahead of the steps.
Question question_of(const Prediction& prediction, const std::vector<PlayoutStep>& before = {}) {
  const cards::Table table = table_after(prediction.input, prediction.shown);
  std::vector<PlayoutStep> playout = before;
  for (PlayoutStep& step : play_steps(table, prediction.input.steps))
    playout.push_back(std::move(step));
  const Reply praise = right(
      Text::join({say::right_table, playout.back().words}, " "),
      {.rules = say::bell_rules, .picture = playout.back().picture, .words = prediction.moral});

  Question question{
      .rules = say::bell_rules, .picture = picture_of_table(table), .words = prediction.words};
  OptionRow& row = question.rows.emplace_back();
  for (const Guess& guess : prediction.guesses) {
    const Reply reply =
        guess.fault == nullptr ? praise : wrong({say::not_quite, *guess.fault}, playout);
    row.options.push_back(
        {std::to_string(row.options.size() + 1), guess.label, [reply] { return Reply(reply); }});
  }
  return question;
}

Text listed(const std::deque<cards::Card>& deck) {
  return Text::join({deck.begin(), deck.end()}, ", ");
}

Text next_player(const cards::Input& input) {
  return player_name(cards::player_of(input.steps));
}

// The ringer's deck after the game's first bell. `others` gives the wrong guesses.
Question predict_deck(Round round, std::size_t deck_size, cards::Step steps, const Message& moral,
                      std::vector<Guess> (*others)(const cards::Input&, cards::Player ringer)) {
  return question_of(deal(round, deck_size, steps, [&](const cards::Input& input) {
    return first_ringer_at_end(input).transform([&](cards::Player ringer) {
      std::vector<Guess> guesses = others(input, ringer);
      guesses.push_back({listed(table_after(input, steps).decks[ringer])});
      return Prediction{input,
                        steps - 1,
                        {say::which_deck, next_player(input), player_name(ringer)},
                        std::move(guesses),
                        moral};
    });
  }));
}

}  // namespace

Question predict_first_card(Round round) {
  const Prediction prediction =
      deal(round, 3, 1, [](const cards::Input& input) -> std::optional<Prediction> {
        if (first_ringer_at_end(input)) return std::nullopt;
        const auto& deck = input.decks[cards::Do];
        return Prediction{input,
                          0,
                          say::which_card,
                          {{table_after(input, 1).grounds[cards::Do].back()},
                           {deck[1], &say::read_middle},
                           {deck.back(), &say::read_top_first}},
                          say::from_front};
      });
  Question question =
      question_of(prediction, {{picture_of_table(cards::Table(prediction.input)), say::dealt}});
  question.picture = picture_of_input(prediction.input);
  return question;
}

Question predict_cards_played(Round round) {
  const cards::Step steps = round % 2 == 0 ? 3 : 5;
  const auto predictor = [=](const cards::Input& input) -> std::optional<Prediction> {
    const auto grounds = table_after(input, steps).grounds;
    const auto doubled = mistaken_table(input, cards::RoundAsStep).grounds;
    const std::size_t of_do = grounds[cards::Do].size();
    const std::size_t of_su = grounds[cards::Su].size();
    // A bell would give the student a second thing to think of.
    if (of_do + of_su != steps || doubled[cards::Su].size() != steps) return std::nullopt;
    return Prediction{input,
                      0,
                      {say::how_many_played, steps},
                      {{{say::cards_each, of_do, of_su}},
                       {{say::cards_each, of_su, of_do}, &say::su_began},
                       {{say::cards_each, doubled[cards::Do].size(), doubled[cards::Su].size()},
                        &say::both_in_one_step}},
                      say::one_card_a_step};
  };
  return question_of(deal(round, steps + 1, steps, predictor));
}

Question predict_end_of_deck(Round round) {
  return predict_deck(
      round, 3, 2, say::to_back, [](const cards::Input& input, cards::Player ringer) {
        auto on_top = table_after(input, input.steps).decks[ringer];
        auto one_short = on_top;
        one_short.pop_back();
        std::ranges::rotate(on_top, on_top.end() - static_cast<std::ptrdiff_t>(input.steps));
        return std::vector<Guess>{{listed(on_top), &say::put_on_top_of_deck},
                                  {listed(one_short), &say::half_taken}};
      });
}

Question predict_order_collected(Round round) {
  return predict_deck(
      round, 3, 4, say::in_order_played, [](const cards::Input& input, cards::Player ringer) {
        return std::vector<Guess>{
            {listed(mistaken_table(input, cards::OwnGroundFirst).decks[ringer]), &say::own_first},
            {listed(mistaken_table(input, cards::NotFlipped).decks[ringer]), &say::newest_first}};
      });
}

Question predict_last_card(Round round) {
  const auto predictor = [](const cards::Input& input) -> std::optional<Prediction> {
    const cards::Player player = cards::player_of(input.steps);
    // The bell would have saved the very player who runs out.
    if (first_ringer_at_end(input) != player) return std::nullopt;
    return Prediction{input,
                      input.steps - 1,
                      {say::what_happens, next_player(input)},
                      {{{say::player_loses, next_player(input)}},
                       {{say::player_rings, next_player(input)}, &say::bell_first}},
                      say::check_deck_first};
  };
  // Do runs out first where nobody has rung.
  const std::size_t deck_size = 2 + round % 2;
  return question_of(
      deal(round, deck_size, static_cast<cards::Step>(2 * deck_size - 1), predictor));
}

}  // namespace nimbell::learn
