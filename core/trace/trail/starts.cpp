#include "core/trace/trail/starts.hpp"

#include <algorithm>
#include <ranges>

namespace nimbell::trace {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";

// As views into the text.
std::vector<std::string_view> tokens_in(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::size_t at = 0; (at = text.find_first_not_of(kWhiteSpace, at)) != std::string_view::npos;
       at += tokens.back().size())
    tokens.push_back(text.substr(at, text.find_first_of(kWhiteSpace, at) - at));
  return tokens;
}

std::size_t count_of_tokens(const Datum& text) {
  std::string plain(text.contents());
  for (std::size_t at = 0; (at = plain.find("\\n", at)) != std::string::npos;)
    plain.replace(at, 2, " ");
  return tokens_in(plain).size();
}

struct WrongToken {
  std::string_view text;
  std::size_t index;
  std::size_t line;  // from 0
};

bool adds(const Write& write, const WrongToken& token) {
  if (write.after.kind == Datum::Kind::Text && !write.place.cell) {
    const std::size_t before =
        write.before.kind == Datum::Kind::Text ? count_of_tokens(write.before) : 0;
    return before <= token.index && token.index < count_of_tokens(write.after) &&
           write.after.spelt.contains(token.text);
  }
  const std::optional<std::size_t> cell = write.appended_at ? write.appended_at : write.place.cell;
  return (cell == token.index || cell == token.line) &&
         (write.appended_at ? write.appended : write.after.spelt).contains(token.text);
}

std::optional<Link> gatherer_of(const Dependences& graph, ExecutionId printer,
                                const WrongToken& token) {
  for (const Read& read : graph[printer].reads) {
    if (read.place.cell || read.value.is_number()) continue;
    for (ExecutionId id = printer; id-- > 0;) {
      for (const Write& write : graph[id].writes) {
        if (!write.place.overlaps(read.place) || !adds(write, token)) continue;
        const bool is_at_end =
            write.appended_at || (!write.place.cell && write.before.is_known() &&
                                  write.after.spelt.starts_with(
                                      write.before.spelt.substr(0, write.before.spelt.size() - 1)));
        return Link{is_at_end ? Link::Kind::Gathering : Link::Kind::Value, id, std::nullopt,
                    write.place};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Link> starts_at_ending(const Dependences& graph, const Failure& failure) {
  const ExecutionId last = graph.at(graph.recording().trace_steps.size() - 1);
  if (failure.has_crashed) return {{Link::Kind::Crash, last}};

  const std::vector<std::string_view> tokens = tokens_in(failure.output);
  const std::vector<std::string_view> due = tokens_in(failure.answer);
  auto [wrong, missing] = std::ranges::mismatch(tokens, due);
  // Then only the white space can be wrong.
  if (wrong == tokens.end() && missing == due.end() && !tokens.empty()) --wrong;
  if (wrong == tokens.end()) {
    std::vector<Link> starts{{Link::Kind::End, last}};
    for (ExecutionId id = last; id-- > 0 && starts.size() < 3;) {
      if (graph.site_of(id).is_decision() || graph[id].bytes_printed > 0)
        starts.push_back({Link::Kind::Value, id});
    }
    return starts;
  }

  const std::string_view before =
      std::string_view(failure.output)
          .substr(0, static_cast<std::size_t>(wrong->data() - failure.output.data()));
  TraceIndex at = 0;
  const std::vector<TraceStep>& trace_steps = graph.recording().trace_steps;
  for (std::size_t bytes = 0;
       at + 1 < trace_steps.size() && (bytes += trace_steps[at].bytes_printed) <= before.size();)
    ++at;
  std::vector<Link> starts{{Link::Kind::Output, graph.at(at)}};
  const WrongToken token{*wrong, static_cast<std::size_t>(wrong - tokens.begin()),
                         static_cast<std::size_t>(std::ranges::count(before, '\n'))};
  const std::optional<Link> gatherer = gatherer_of(graph, graph.at(at), token);
  if (!gatherer) return starts;
  // To print a text as it is adds nothing.
  const std::vector<Read>& reads = graph[graph.at(at)].reads;
  if (gatherer->kind == Link::Kind::Gathering && reads.size() == 1 &&
      reads[0].value.kind != Datum::Kind::List)
    return {*gatherer};
  starts.push_back(*gatherer);
  return starts;
}

std::vector<Link> starts_at_effect(const Dependences& graph, const Effect& effect) {
  std::vector<Link> starts;
  const ExecutionId since = graph.at(effect.since);
  if (effect.is_written)
    starts.push_back({.kind = Link::Kind::Value, .to = since, .place = effect.places[0]});
  for (const Place& place : effect.places) {
    for (const ExecutionId preventer : graph.preventers(place, since, graph.at(effect.until)))
      starts.push_back({.kind = Link::Kind::Prevention, .to = preventer, .place = place});
  }
  // That a loop has ended says the least, and nothing of a cell that it did write.
  const auto of_loops = std::ranges::stable_partition(starts, [&](const Link& link) {
    const bool is_about_cell = link.place.cell && graph.site_of(link.to).kind == Site::Kind::Loop &&
                               std::ranges::count(graph[link.to].prevented, link.place) > 0;
    return link.kind == Link::Kind::Value || !graph.site_of(link.to).is_loop() || is_about_cell;
  });
  if (effect.is_written && effect.places[0].cell) starts.erase(of_loops.begin(), of_loops.end());
  // Each loop that it is in should have ended, or been left.
  for (ExecutionId inner = since; effect.is_overdue && graph[inner].governor;
       inner = graph[inner].governor.value_or(0)) {
    for (const Link& link : links_from(graph, inner, false)) {
      const bool is_loop = link.kind == Link::Kind::Control && graph.site_of(link.to).is_loop();
      if (is_loop || link.kind == Link::Kind::Guard) starts.push_back(link);
    }
  }
  // A cell that was never written has its value from the list's making.
  for (Link link : links_from(graph, graph.at(effect.until), false)) {
    link.from.reset();
    if (!effect.is_written && link.place.cell && link.place == effect.places[0])
      starts.push_back(link);
  }
  return starts;
}

}  // namespace nimbell::trace
