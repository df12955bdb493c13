// How the stages of a job reach its host.
#pragma once

#include <coroutine>
#include <optional>
#include <utility>
#include <vector>

#include "core/check/host.hpp"

namespace nimbell::check {

// The host's answer to a round. It has no runs if the host lacks that build.
struct Reply {
  std::vector<Run> runs;
  std::optional<Run> failed_build{};  // of a problem's own program
};

// Where a stage waits for the host.
class Channel {
 public:
  struct Awaiter {
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): called on an object
    bool await_ready() const { return false; }
    void await_suspend(std::coroutine_handle<> stage) const { channel->waiting_ = stage; }
    Reply await_resume() const { return std::move(channel->reply_); }

    Channel* channel;
  };

  // Await it for the reply. The round must last until then.
  Awaiter run(const Round& round) {
    round_ = &round;
    return {this};
  }

  // Null while no stage is waiting.
  const Round* round() const { return round_; }

  // Lets the waiting stage go on, until it or a later one waits again.
  void answer(Reply reply) {
    reply_ = std::move(reply);
    round_ = nullptr;
    waiting_.resume();
  }

  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

 private:
  const Round* round_ = nullptr;
  std::coroutine_handle<> waiting_;
  Reply reply_;
};

}  // namespace nimbell::check
