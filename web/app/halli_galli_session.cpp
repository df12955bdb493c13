#include "web/app/halli_galli_session.hpp"

#include <utility>

#include "core/games/halli_galli/stage_messages.hpp"

namespace nimbell::app {

using namespace halli_galli;

namespace {

// Whether the cards on top would ring, had the deck not just run out.
bool bell_was_due(const Moment& moment) {
  const Cards other = moment.grounds[opponent(player_of(moment.step))];
  return moment.card + (other.empty() || moment.card == kBellNumber ? 0 : other.back()) ==
         kBellNumber;
}

Text what_followed(const Moment& moment) {
  const Player player = player_of(moment.step);
  if (moment.decks[player].empty()) {
    return {bell_was_due(moment) ? msg::lost_before_bell : msg::lost_last_card, name_of(player),
            name_of(opponent(player))};
  }
  if (moment.ringer)
    return {moment.ringer == Do ? msg::do_rings : msg::su_rings, moment.cards_taken()};
  const Cards other = moment.grounds[opponent(player)];
  if (other.empty()) return msg::other_ground_empty;
  return {msg::no_sum, moment.card + other.back()};
}

Text verdict(const Outcome& outcome) {
  const std::optional<Player> winner = outcome.winner();
  if (!winner) return {msg::ends_level, outcome.decks[Do]};
  return {msg::ends_ahead, name_of(*winner), outcome.decks[*winner],
          outcome.decks[opponent(*winner)]};
}

}  // namespace

Solving HalliGalliSession::plan(InstancePtr instance) {
  instance_ = as_kind<DealInstance>(std::move(instance));
  comparison.reset();
  replay_.reset();  // so that two long games are never held at once

  // The judge's largest input needs no parts.
  constexpr Step kStepsAtOnce = 3 * kSteps.judge_limit;
  const auto play = [this] { replay_ = std::make_unique<Replay>(Streams(input()), 0); };
  Solving solving;
  if (input().steps > kSteps.judge_limit) solving.parts.emplace_back(play);
  for (Step step = kStepsAtOnce; step < input().steps; step += kStepsAtOnce)
    solving.parts.emplace_back([this, step] { replay_->index_up_to(step); });
  solving.finish = [this, play] {
    if (!replay_) play();
    replay_->index_up_to(input().steps);
    playhead.set_last(replay_->last_step());
    return report_on(instance_->game(), input(), replay_->outcome());
  };
  return solving;
}

Text HalliGalliSession::sentence() const {
  if (!comparison) return describe_step(*replay_, playhead.step());
  const bool parting = comparison->step() == comparison->parting_step();
  return {parting ? msg::parts_here : msg::parted_at, comparison->step(),
          comparison->parting_step(), comparison->mistake().rule};
}

Json HalliGalliSession::state() const {
  const Cursor cursor = replay_->cursor_at(playhead.step());
  const Json compared =
      comparison
          ? Json::object({{"mistake", comparison->mistake().id}, {"step", comparison->step()}})
          : Json();
  return Json::object({{"step", cursor.step},
                       {"comparison", compared},
                       {"step_decks", Json::array(cursor.outcome().decks)},
                       {"playing", playhead.playing()},
                       {"speed", playhead.speed()}});
}

Progress HalliGalliSession::progress() const {
  return playhead.step() == playhead.last() ? Progress{} : Progress{.step = playhead.step()};
}

void HalliGalliSession::resume(const Progress& progress) {
  playhead.rewind();
  if (progress.step) playhead.seek(*progress.step);
}

Progress HalliGalliSession::concealed_progress() const {
  return {.step = progress().step.value_or(0)};
}

void HalliGalliSession::conceal() {
  comparison.reset();
  resume(concealed_progress());
}

std::string_view HalliGalliSession::mistaken_answer(std::size_t row) const {
  return answer_of(instance_->game(), mistaken_outcome(input(), check::only(row)).winner());
}

void HalliGalliSession::compare(std::size_t row) {
  playhead.seek(playhead.step());  // which stops play
  comparison = std::make_unique<MistakeComparison>(input(), row);
}

Text describe_step(const Replay& replay, Step step) {
  const Moment moment = replay.at(step);
  if (step == 0) return {msg::the_deal, moment.decks[Do].size()};
  const Message& name = player_of(step) == Do ? msg::do_name : msg::su_name;
  std::vector<Text> sentences{{msg::step_plays, step, name, moment.card}, what_followed(moment)};
  if (step == replay.last_step() && !replay.outcome().ran_out())
    sentences.push_back(verdict(replay.outcome()));
  return Text::join(std::move(sentences), " ");
}

}  // namespace nimbell::app
