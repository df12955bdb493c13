// The slice is searched from its start, the cheapest way first. A link costs more the less it is
// likely to tell, and a statement waits to be shown the longer the less it does.
#include "core/trace/trail/trail.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "core/messages/catalogue/trail.hpp"
#include "core/trace/trail/roles.hpp"
#include "core/trace/trail/starts.hpp"
#include "core/trace/trail/traps.hpp"
#include "core/trace/trail/wording.hpp"

namespace nimbell::trace {
namespace {

constexpr double kCostOfStarts = 0.1;
constexpr std::size_t kMostSteps = 12;
constexpr std::size_t kMostVisited = 3000;
constexpr std::size_t kVisitsInFull = 6;  // of one line

// In the order of Role.
double wait_of(Role role) {
  constexpr std::array kWaits{0.0, 0.5, 1.0, 2.2, 2.5, 3.0, 3.0, 3.5, 4.0, 5.5, 7.5};
  return kWaits.at(static_cast<std::size_t>(role));
}

Step step_at(const Dependences& graph, const Link& link, Text words) {
  const Execution& execution = graph[link.to];
  const TraceStep& last = graph.recording().trace_steps[execution.last];
  // A statement that ends with a call may have no trace step after that.
  const bool ends_itself = last.call == graph.recording().trace_steps[execution.first].call;
  return {execution.line, std::move(words), ends_itself ? execution.last : execution.first,
          link.to};
}

class Search {
 public:
  Search(const Dependences& graph, const Failure& failure)
      : graph_(graph), failure_(failure), roles_(graph, failure.input) {}

  std::vector<Step> steps_from(const std::vector<Link>& starts, const std::vector<Link>& others) {
    constexpr double kCostOfOthers = 5;
    for (const Link& start : starts)
      waiting_.emplace(&start == starts.data() ? -100 : kCostOfStarts, start);
    if (starts[0].kind == Link::Kind::Gathering)
      std::tie(gatherer_, output_) = std::tie(starts[0].to, starts[0].place);
    for (const Link& other : others) waiting_.emplace(kCostOfOthers, other);
    while (!waiting_.empty() && visited_.size() < kMostVisited) {
      const auto next = waiting_.extract(waiting_.begin());
      if (visited_.insert(next.mapped().to).second) visit(next.mapped(), next.key());
    }
    // A list with two names does its harm far from where it shows.
    const auto aliased = std::ranges::find_if(
        graph_.executions(), [](const Execution& each) { return each.alias.has_value(); });
    if (aliased != graph_.executions().end())
      offer_trap({.to = static_cast<ExecutionId>(aliased - graph_.executions().begin())}, 1);
    return chosen_steps();
  }

  Role role_of(ExecutionId id) const { return roles_.of(id); }

  // Whether the rules vouch for the value that a link explains.
  bool is_vouched_for(const Link& link) const {
    return failure_.is_right && link.read != nullptr && link.from &&
           failure_.is_right(link.place, graph_[*link.from].first);
  }

 private:
  struct Found {
    double rank;
    Link link;
    Text remark{};
  };

  void visit(const Link& link, double cost) {
    const Line line = graph_[link.to].line;
    const std::size_t visits = ++visits_[line];
    const Role role = roles_.of(link.to);
    const bool is_first = cost < 0;
    const Text stale = stale_note(link);
    const bool is_due = is_first || (link.kind == Link::Kind::Control && cost <= kCostOfStarts) ||
                        (role == Role::Call && is_effects_call(link)) ||
                        (role == Role::Declaration && failure_.has_crashed && makes_list(link.to));
    const double rank = stale.empty() ? cost + wait_of(role) : cost / 2;
    offer({is_due ? cost : rank, link, stale});
    if (visits <= 4 * kVisitsInFull) offer_trap(link, is_first ? cost - 1 : cost / 10);
    // What only passes a value on is no step further.
    const bool passes_on =
        role == Role::Copy || role == Role::Plumbing || role == Role::Tally || role == Role::Call;
    for (const Link& next : links_from(graph_, link.to, visits <= kVisitsInFull)) {
      if (!visited_.contains(next.to))
        waiting_.emplace(std::max(cost, 0.0) + cost_of(next, passes_on), next);
    }
  }

  // A helper that moves things does as it is told.
  bool is_effects_call(const Link& link) const {
    if (!failure_.effect || !failure_.effect->is_written) return false;
    const Recording& recording = graph_.recording();
    std::optional call = recording.trace_steps[failure_.effect->since].call;
    for (int count = 0; call && count < 2; ++count, call = recording.calls[*call].caller) {
      if (call == recording.trace_steps[graph_[link.to].first].call) return true;
    }
    return false;
  }

  // A list that is too short is the commonest cause of a crash.
  bool makes_list(ExecutionId id) const {
    return std::ranges::any_of(graph_[id].writes, [](const Write& write) {
      return write.after.kind == Datum::Kind::List;
    });
  }

  // One is said once, where it is nearest.
  void offer_trap(const Link& link, double rank) {
    const std::optional<Trap> trap = trap_in(graph_, link.to, failure_.input);
    if (!trap || (trap->origin && !origins_.insert(graph_[*trap->origin].line).second)) return;
    offer({rank - 0.01, link, trap->words});
    if (trap->origin) offer({std::max(rank, 0.0), {.to = *trap->origin}});
  }

  double cost_of(const Link& link, bool passes_on) const {
    constexpr double kVouchedFor = 3;
    constexpr double kRepeat = 0.15;
    const bool is_loop = graph_.site_of(link.to).is_loop();
    double cost = 0.7;
    // What a function returns is much a matter of where else it might have.
    if (link.kind == Link::Kind::Guard)
      cost = link.from && graph_.site_of(*link.from).kind == Site::Kind::Return ? 0.9 : 2;
    // The other arms of a chain of conditions say less than the one that was taken.
    if (link.kind == Link::Kind::Prevention) cost = graph_.site_of(link.to).is_else ? 1.8 : 1.1;
    if (link.kind == Link::Kind::Control && is_loop) cost = 1;
    const bool is_earlier_output =
        link.from && gatherer_ == link.from && link.place.overlaps(output_);
    if (link.read != nullptr && link.read->is_index) cost += 0.5;
    if (link.kind == Link::Kind::Value && link.place.cell && link.read != nullptr &&
        link.to != link.read->writers[0])
      cost += 0.8;
    if (passes_on && link.kind != Link::Kind::Guard) cost /= 2;
    if (visits_.contains(graph_[link.to].line) ||
        (link.kind == Link::Kind::Control && is_effects_call(link)))
      cost = kRepeat;
    return cost + (is_vouched_for(link) || is_earlier_output ? kVouchedFor : 0);
  }

  Text stale_note(const Link& link) const {
    if (!failure_.effect || link.kind != Link::Kind::Value || link.read == nullptr || !link.from)
      return {};
    const Effect& effect = *failure_.effect;
    const TraceIndex written = graph_[link.to].last;
    const bool is_stale = effect.stale_from < written && written < effect.stale_until &&
                          graph_[*link.from].first > effect.stale_until;
    return is_stale && link.read->value.is_number() && !link.read->is_index &&
                   !link.read->is_target && link.read->value.number != 0 &&
                   roles_.of(link.to) != Role::Counter && !is_vouched_for(link)
               ? effect.stale_note
               : Text();
  }

  // A line is shown once, however often it has run.
  void offer(Found found) {
    const Line line = graph_[found.link.to].line;
    if (line == 0) return;
    const auto [known, is_new] = found_.try_emplace(line, found);
    if (is_new) return;
    Found& kept = known->second;
    const double rank = std::min(found.rank, kept.rank);
    if (says_less(kept, found) || (found.rank < kept.rank && !says_less(found, kept)))
      kept = std::move(found);
    kept.rank = rank;
  }

  // That a loop went on says less than what its body, on the same line, has written.
  bool says_less(const Found& loop, const Found& body) const {
    const Site& site = graph_.site_of(body.link.to);
    return graph_.site_of(loop.link.to).is_loop() && graph_[loop.link.to].outcome != false &&
           loop.remark.empty() && body.link.kind == Link::Kind::Value &&
           site.kind == Site::Kind::Statement && site.parent == graph_[loop.link.to].site;
  }

  std::vector<Step> chosen_steps() const {
    std::vector<Found> chosen;
    chosen.reserve(found_.size());
    for (const auto& [line, found] : found_) chosen.push_back(found);
    std::ranges::stable_sort(chosen, {}, &Found::rank);
    chosen.resize(std::min(chosen.size(), kMostSteps));
    // After the effect, those that are shown together go back in time.
    const auto time_of = [&](const Found& found) { return graph_[found.link.to].last; };
    const auto middle =
        chosen.begin() + static_cast<std::ptrdiff_t>(std::min(chosen.size(), kFirstSteps));
    if (!chosen.empty())
      std::ranges::stable_sort(chosen.begin() + 1, middle, std::greater(), time_of);

    std::vector<Step> steps;
    for (const auto& [rank, link, remark] : chosen) {
      const Text sentence =
          sentence_for(graph_, link, !steps.empty() && link.from == steps.back().execution);
      steps.push_back(
          step_at(graph_, link, remark.empty() ? sentence : Text::join({sentence, remark}, " ")));
    }
    return steps;
  }

  const Dependences& graph_;
  const Failure& failure_;
  Roles roles_;
  std::optional<ExecutionId> gatherer_;
  Place output_;  // that it adds to
  std::multimap<double, Link> waiting_;
  std::set<ExecutionId> visited_;
  std::map<Line, std::size_t> visits_;
  std::map<Line, Found> found_;
  std::set<Line> origins_;  // of the traps
};

// The slice ends at the input and at what the rules vouch for. That a loop has come this far, and
// what only passes a value on, cannot be the cause.
std::optional<TraceIndex> suspect_in(const Dependences& graph, const Search& search,
                                     std::vector<Link> waiting) {
  std::optional<ExecutionId> suspect;
  std::set<ExecutionId> visited;
  for (std::size_t at = 0; at < waiting.size(); ++at) {
    const Link link = waiting[at];
    const Execution& execution = graph[link.to];
    if (search.is_vouched_for(link) || !visited.insert(link.to).second) continue;
    if (execution.kind == Execution::Kind::Skipped) return std::nullopt;
    const Role role = search.role_of(link.to);
    const bool is_going_on =
        (graph.site_of(link.to).is_loop() && execution.outcome != false) || role == Role::Counter;
    if (is_going_on || role == Role::Input) continue;
    // A fixed word or entry is as good as the decision that it is under.
    const bool is_decided =
        execution.reads.empty() || std::ranges::all_of(execution.reads, &Read::is_index);
    const bool is_under_if =
        execution.governor && graph.site_of(*execution.governor).kind == Site::Kind::If;
    const bool is_innocent =
        execution.line == 0 || role == Role::Plumbing ||
        (!link.from && is_decided && is_under_if && !graph.site_of(link.to).is_decision());
    if (!is_innocent && suspect && graph[*suspect].line != execution.line) return std::nullopt;
    if (!is_innocent && !suspect) suspect = link.to;
    std::ranges::copy(links_from(graph, link.to), std::back_inserter(waiting));
  }
  // A value that was only left as it began lacks a statement, and has no wrong one.
  if (!suspect || graph[*suspect].kind != Execution::Kind::Statement ||
      search.role_of(*suspect) == Role::Declaration)
    return std::nullopt;
  return step_at(graph, {.to = *suspect}, {}).trace_step;
}

}  // namespace

WordedStep in_words(const Step& step, Language language) {
  WordedStep worded{step.line, "", {}, step.trace_step, step.execution};
  for (const auto& [text, emphasis] : step.words.spans(language)) {
    const bool is_code = emphasis != Emphasis::None;
    if (is_code != (worded.parts.size() % 2 == 1)) worded.parts.emplace_back();
    worded.parts.push_back(text);
    worded.text += is_code ? '`' + text + '`' : text;
  }
  return worded;
}

Trail trail_of(const Dependences& graph, const Failure& failure) {
  std::vector<Link> starts =
      failure.effect ? starts_at_effect(graph, *failure.effect) : std::vector<Link>();
  std::vector<Link> others = starts_at_ending(graph, failure);
  if (starts.empty()) starts = std::exchange(others, {});
  Search search(graph, failure);
  Trail trail{search.steps_from(starts, others)};
  // What should not have run at all is no fault of its own.
  const bool is_overdue = failure.effect && failure.effect->is_overdue;
  if (!failure.has_crashed && !is_overdue && starts[0].kind != Link::Kind::End)
    trail.suspect = suspect_in(graph, search, starts);
  return trail;
}

std::vector<Lead> leads_from(const Dependences& graph, ExecutionId id, std::string_view input) {
  std::vector<Lead> leads;
  std::set<std::string> labels;
  for (const Link& link : links_from(graph, id, false)) {
    if (link.kind == Link::Kind::Guard || graph[link.to].line == 0) continue;
    const Text label = link.read != nullptr ? quoted(label_of(*link.read, graph.outline().language))
                                            : msg::trail::why_it_ran;
    if (!labels.insert(label.in(Language::English)).second) continue;
    Text words = sentence_for(graph, link, true);
    if (const auto trap = trap_in(graph, link.to, input))
      words = Text::join({words, trap->words}, " ");
    leads.push_back({label, step_at(graph, link, words)});
  }
  return leads;
}

}  // namespace nimbell::trace
