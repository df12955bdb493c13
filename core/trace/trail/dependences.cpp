#include "core/trace/trail/dependences.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/trace/trail/accesses.hpp"

namespace nimbell::trace {
namespace {

// As in the hosts' recorders, which look at so many calls at either end of a recursion, and record
// each statement at least so often.
constexpr std::size_t kOuterCalls = 3;
constexpr std::size_t kFewestVisits = 40;

constexpr std::size_t kMostGuards = 3;

struct CallResult {
  std::string function;
  ExecutionId last;  // of the callee
};

struct OpenCall {
  std::size_t call = 0;
  Scope scope{};
  ExecutionId entry = 0;

  // Of the execution that is under way.
  ExecutionId current = 0;
  Accesses accesses{};
  std::vector<CallResult> results{};

  std::map<SiteId, ExecutionId> decisions{};  // the latest of each
  ExecutionId thrower = 0;                    // the latest
};

class GraphBuilder {
 public:
  explicit GraphBuilder(const Recording& recording)
      : recording_(recording), outline_(recording.outline), store_(outline_.language) {}

  ExecutionId add(TraceIndex index) {
    const TraceStep& step = recording_.trace_steps[index];
    now_ = index;
    const Call& call = recording_.calls[step.call];
    const bool is_entry = step.kind == TraceStep::Kind::Entry;
    while (calls_.size() > call.depth - (is_entry ? 1 : 0)) leave();
    if (step.kind == TraceStep::Kind::Begun) finish(step.site);
    for (const Change& change : step.changes) {
      if (!change.value) store_.forget(place_of(change));
    }
    if (is_entry) enter(step, call);
    if (step.kind == TraceStep::Kind::Begun ||
        (step.is_skipped && current().kind != Execution::Kind::Skipped))
      begin(step);

    for (const Change& change : step.changes) {
      if (change.value) apply(change);
    }
    current().last = index;
    current().printed += step.printed;
    current().bytes_printed += step.bytes_printed;
    return calls_.back().current;
  }

  std::vector<Execution> finish_run() {
    while (!calls_.empty()) leave();
    return std::move(executions_);
  }

 private:
  Execution& current() { return executions_[calls_.back().current]; }

  Place place_of(const Change& change) const {
    const Variable& variable = recording_.variables[change.variable];
    return {variable.depth, variable.name};
  }

  ExecutionId make(Execution::Kind kind, SiteId site, Line line) {
    executions_.push_back({.kind = kind, .site = site, .line = line, .first = now_, .last = now_});
    return executions_.size() - 1;
  }

  void enter(const TraceStep& step, const Call& call) {
    const ExecutionId entry = make(Execution::Kind::Entry, call.function, call.called_from);
    OpenCall opened{step.call, {call.depth}, entry, entry};
    if (!calls_.empty()) {
      executions_[entry].governor = calls_.back().current;
      // A function inside another sees the variables of that one too.
      for (const std::size_t depth : calls_.back().scope) {
        const SiteId outer = depth == 0 ? 0 : recording_.calls[calls_[depth - 1].call].function;
        if (outer != 0 && outer != call.function && outline_.is_within(call.function, outer))
          opened.scope.push_back(depth);
      }
    } else if (executions_.size() == 1) {
      declare_globals();
    }
    opened.scope.push_back(0);
    calls_.push_back(std::move(opened));
  }

  // In C, C++ and Java they have their values before anything is recorded.
  void declare_globals() {
    if (outline_.language == "python" || outline_.language == "javascript") return;
    for (SiteId site = 1; site < outline_.sites.size(); ++site) {
      if (outline_[site].parent != 0 || outline_[site].kind != Site::Kind::Statement) continue;
      const ExecutionId id = make(Execution::Kind::Declaration, site, outline_[site].line);
      const Accesses declared(outline_[site].expression, store_, {0});
      executions_[id].reads = Accesses(declared).sure_reads(store_, id);
      for (const Accesses::Target& target : declared.targets) {
        declarations_[target.expression->label] = id;
        if (outline_.language != "java") store_.touch({0, target.expression->label}, {id, site});
      }
    }
  }

  void leave() {
    finish(0);
    const OpenCall& ended = calls_.back();
    const Call& call = recording_.calls[ended.call];
    const CallResult result{outline_[call.function].expression.label, ended.current};
    current().returned = Datum::of(call.returned);
    store_.forget_call(call.depth);
    calls_.pop_back();
    if (calls_.empty()) return;
    calls_.back().results.push_back(result);
    current().last = std::max(current().last, executions_[result.last].last);
  }

  void begin(const TraceStep& step) {
    OpenCall& call = calls_.back();
    call.current = make(step.is_skipped ? Execution::Kind::Skipped : Execution::Kind::Statement,
                        step.site, step.line);
    call.results.clear();
    call.accesses = {};
    if (step.is_skipped) {
      std::erase_if(call.decisions,
                    [&](const auto& each) { return visits_[each.first] >= kFewestVisits; });
      return;
    }
    ++visits_[step.site];
    call.accesses = Accesses(outline_[step.site].expression, store_, call.scope);
    current().takes_input = call.accesses.takes_input;
    current().governor =
        std::max(governor_of(step.site), outline_[step.site].try_block < 0 ? call.thrower : 0);
    current().guards = guards_of(step.site);
  }

  ExecutionId governor_of(SiteId site) const {
    const OpenCall& call = calls_.back();
    for (; outline_[outline_[site].parent].is_decision(); site = outline_[site].parent) {
      const auto found = call.decisions.find(outline_[site].parent);
      if (found != call.decisions.end() &&
          executions_[found->second].outcome == !outline_[site].is_else)
        return found->second;
    }
    return call.entry;
  }

  std::vector<ExecutionId> guards_of(SiteId site) const {
    std::vector<ExecutionId> guards;
    const auto jumps_over = [&](SiteId other) {
      return outline_[other].is_jump() && outline_.is_within(site, outline_.left_by(other));
    };
    for (const auto& [decision, id] : calls_.back().decisions) {
      const std::optional<bool> outcome = executions_[id].outcome;
      if (outcome && outline_[decision].kind != Site::Kind::Switch &&
          !outline_.is_within(site, decision) &&
          std::ranges::any_of(outline_[decision].branch(!*outcome), jumps_over))
        guards.push_back(id);
    }
    std::ranges::sort(guards, std::greater());
    guards.resize(std::min(guards.size(), kMostGuards));
    return guards;
  }

  void apply(const Change& change) {
    const Place variable = place_of(change);
    const OpenCall& call = calls_.back();
    const Store::Slot* const slot = store_.slot_of(variable);
    const bool is_first = variable.depth == 0 && (slot == nullptr || !slot->value) &&
                          seen_.insert(variable.root()).second;
    const bool is_assigned = call.accesses.assigns(variable);
    ExecutionId writer = call.current;
    if ((is_first || now_ == 0) && !is_assigned && declarations_.contains(variable.root()))
      writer = declarations_.at(variable.root());
    // The middle of a recursion is out of sight, so what has changed there is no news.
    const bool is_late =
        variable.depth > kOuterCalls && variable.depth + kOuterCalls <= calls_.size();
    const Store::Writer known{writer, executions_[writer].site};
    Write write =
        store_.apply(variable, change, is_late ? std::nullopt : std::optional(known), is_assigned);
    if (!is_late) executions_[writer].writes.push_back(std::move(write));
  }

  // `next` is the statement that follows in the same call, or 0.
  void finish(SiteId next) {
    OpenCall& call = calls_.back();
    Execution& execution = current();
    if (execution.kind != Execution::Kind::Statement) return;
    const Site& site = outline_[execution.site];
    execution.reads = call.accesses.sure_reads(store_, call.current);
    add_results();
    if (site.try_block > 0 && outline_[next].try_block == -site.try_block) {
      note_exception();
      return;
    }
    if (site.is_decision()) decide(next);
    // What the last statement of a call does to its own variables is not seen, and nor is an
    // exception that an empty handler has caught.
    const bool has_ended =
        next != 0 && (site.try_block <= 0 || outline_[next].try_block >= site.try_block);
    if (has_ended && (site.kind != Site::Kind::Each || execution.outcome == true))
      add_silent_writes();
    find_alias();
    // Such as a sort that has found nothing to move.
    if (site.expression.is_call() && site.kind == Site::Kind::Statement &&
        execution.bytes_printed == 0 && (execution.writes.empty() || !call.results.empty()) &&
        (call.results.empty() || call.results.back().function != site.expression.label))
      execution.prevented =
          possible_writes(std::span(&execution.site, 1), outline_, store_, call.scope);
    if (site.is_jump()) {
      std::vector<SiteId> rest;
      const bool keeps_looping = site.kind == Site::Kind::Continue;
      const bool is_in_loop = site.kind == Site::Kind::Break;
      std::ranges::copy_if(
          outline_[outline_.left_by(execution.site)].branch(true), std::back_inserter(rest),
          [&](SiteId each) { return each > execution.site || (is_in_loop && !keeps_looping); });
      execution.prevented = possible_writes(rest, outline_, store_, call.scope);
    }
  }

  void note_exception() {
    OpenCall& call = calls_.back();
    Execution& execution = current();
    call.thrower = call.current;
    execution.has_thrown = true;
    std::erase_if(execution.reads,
                  [](const Read& read) { return read.is_result() && !read.value.is_known(); });
    std::vector<SiteId> rest;
    for (SiteId site = execution.site; site < outline_.sites.size(); ++site) {
      if (outline_[site].try_block == outline_[execution.site].try_block) rest.push_back(site);
    }
    execution.prevented = possible_writes(rest, outline_, store_, call.scope);
  }

  void decide(SiteId next) {
    OpenCall& call = calls_.back();
    Execution& execution = current();
    const Site& site = outline_[execution.site];
    call.decisions[execution.site] = call.current;
    const bool is_taken = std::ranges::binary_search(site.branch(true), next);
    const bool has_crashed =
        next == 0 && now_ + 1 == recording_.trace_steps.size() && execution.last == now_;
    if (has_crashed || (site.branch(true).empty() && site.branch(false).empty())) return;
    execution.outcome = is_taken;
    execution.prevented = possible_writes(site.branch(!is_taken), outline_, store_, call.scope);
    // The loop might have gone on to any other cell too.
    for (std::size_t at = site.is_loop() ? execution.prevented.size() : 0; at-- > 0;) {
      const Place place = execution.prevented[at];
      if (place.cell) execution.prevented.push_back({place.depth, place.name});
    }
  }

  // Which call gave which result can be told only if each of that name was made once.
  void add_results() {
    const std::vector<CallResult>& results = calls_.back().results;
    const Expression& statement = outline_[current().site].expression;
    std::map<std::string, std::size_t> taken;
    for (const CallResult& result : results) {
      std::vector<const Expression*> calls = statement.parts();
      std::erase_if(calls, [&](const Expression* each) {
        return !each->is_call() || each->label != result.function;
      });
      const std::size_t index = taken[result.function]++;
      const bool is_told = std::cmp_equal(
          std::ranges::count(results, result.function, &CallResult::function), calls.size());
      const Expression* const call = is_told ? calls[index] : nullptr;
      const bool is_unused =
          call == &statement && outline_[current().site].kind == Site::Kind::Statement;
      constexpr std::size_t kMostUntold = 6;
      if (is_unused || (!is_told && index >= kMostUntold)) continue;
      current().reads.push_back({.expression = call,
                                 .value = executions_[result.last].returned,
                                 .writers = {result.last}});
    }
  }

  // An assignment of what a variable has already leaves no change in a recording.
  void add_silent_writes() {
    const OpenCall& call = calls_.back();
    Execution& execution = current();
    for (const Accesses::Target& target : call.accesses.targets) {
      const std::string& name = target.expression->label;
      const bool is_top = recording_.calls[call.call].function == 0;
      const bool is_new = target.expression->kind == Expression::Kind::Declared && !is_top;
      const Place place = target.place
                              ? *target.place
                              : store_.find_name(name, is_new ? Scope{call.scope[0]} : call.scope)
                                    .value_or(Place{is_top ? 0 : call.scope[0], name});
      const auto has_written = [&](const Write& write) {
        return Place{place.depth, place.name}.overlaps(write.place) && write.place.overlaps(place);
      };
      if (!target.is_certain || call.accesses.has_doubtful_index(target) ||
          std::ranges::any_of(execution.writes, has_written))
        continue;
      store_.touch(place, {call.current, execution.site});
      execution.writes.push_back({place, store_.value_of(place), store_.value_of(place)});
    }
  }

  // Two lists that change alike, where the statement is about only one.
  void find_alias() {
    Execution& execution = current();
    const std::vector<const Expression*> parts = outline_[execution.site].expression.parts();
    const auto names = [&](const Place& place) {
      return std::ranges::count(parts, place.root(), &Expression::label) > 0;
    };
    const auto maker_of = [&](const Write& write) {
      const Store::Slot* const slot = store_.slot_of(write.place);
      return slot != nullptr && slot->value && slot->value->is_list() ? slot->made_by
                                                                      : std::nullopt;
    };
    for (const Write& one : execution.writes) {
      for (const Write& other : execution.writes) {
        const std::optional<ExecutionId> maker = std::max(maker_of(one), maker_of(other));
        if (one.place.name == other.place.name || !maker_of(one) || !maker_of(other) ||
            maker == calls_.back().current || one.place.depth != other.place.depth ||
            one.place.cell != other.place.cell || one.after.spelt != other.after.spelt)
          continue;
        const bool are_rows = one.place.root() == other.place.root();
        const Expression& making = outline_[executions_[*maker].site].expression;
        const bool is_copy = making.kind == Expression::Kind::Assignment &&
                             making.operands.back().kind == Expression::Kind::Name;
        if (names(one.place) &&
            (are_rows ? calls_.back().accesses.targets.size() <= 1 : !names(other.place)) &&
            (maker_of(one) == maker_of(other) || is_copy) &&
            executions_[*maker].kind == Execution::Kind::Statement) {
          execution.alias = Alias{one.place.name, other.place.name, *maker};
          return;
        }
      }
    }
  }

  const Recording& recording_;
  const Outline& outline_;
  Store store_;
  TraceIndex now_ = 0;
  std::vector<Execution> executions_;
  std::vector<OpenCall> calls_;
  std::map<SiteId, std::size_t> visits_;
  std::map<std::string, ExecutionId> declarations_;
  std::set<std::string> seen_;  // the globals that have had a value
};

}  // namespace

Dependences::Dependences(const Recording& recording) : recording_(&recording) {
  GraphBuilder builder(recording);
  for (TraceIndex index = 0; index < recording.trace_steps.size(); ++index)
    by_trace_step_.push_back(builder.add(index));
  executions_ = builder.finish_run();
  for (ExecutionId id = 0; id < executions_.size(); ++id) {
    for (const Place& place : executions_[id].prevented)
      preventers_by_root_[{place.depth, place.root()}].push_back(id);
  }
}

std::vector<ExecutionId> Dependences::preventers(const Place& place, ExecutionId after,
                                                 ExecutionId before) const {
  constexpr std::size_t kMostLookedAt = 2000;
  const auto all = preventers_by_root_.find({place.depth, place.root()});
  if (all == preventers_by_root_.end() || after >= before) return {};
  const std::span between(std::ranges::upper_bound(all->second, after),
                          std::ranges::lower_bound(all->second, before));
  std::vector<ExecutionId> found;
  std::set<SiteId> sites;
  for (const bool is_exact : {true, false}) {
    const auto is_there = [&](const Place& each) {
      return is_exact ? each == place : each.overlaps(place);
    };
    for (const ExecutionId id : between | std::views::reverse | std::views::take(kMostLookedAt)) {
      if (std::ranges::any_of(executions_[id].prevented, is_there) &&
          sites.insert(executions_[id].site).second)
        found.push_back(id);
    }
  }
  return found;
}

}  // namespace nimbell::trace
