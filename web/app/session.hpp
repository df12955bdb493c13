// An engine's share of the workspace: a solved input, and how far the user has got with it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/playground/engine.hpp"

namespace nimbell::app {

// How long until the picture changes by itself. Nothing means never, and 0 the next frame.
using Wake = std::optional<float>;

// What a session offers that can play an input with one of its problem's mistakes.
class MistakeReplay {
 public:
  virtual ~MistakeReplay() = default;

  // What a program with that mistake prints. It may play the whole game.
  virtual std::string_view mistaken_answer(std::size_t row) const = 0;

  // Shows the mistaken game beside the right one.
  virtual void compare(std::size_t row) = 0;
};

// The work of one solve. A large input's comes in parts, each short enough to go between two
// frames, and may be dropped after any of them.
struct Solving {
  std::vector<std::function<void()>> parts{};
  std::function<Report()> finish{};
};

class Session {
 public:
  virtual ~Session() = default;

  // Finishing it keeps the user's place in the game, where that still means something.
  virtual Solving plan(InstancePtr instance) = 0;

  // Forgets that place, for an input that has nothing to do with the last.
  virtual void rewind() = 0;

  // The rest are only called once a solve has finished.

  virtual Wake tick(float seconds) = 0;

  // Where the game stands, for the top of the stage and for screen readers.
  virtual Text sentence() const = 0;

  // The fields that window.nimbell.state() adds to the report's.
  virtual Json state() const = 0;

  // The user's place, to and from a link.
  virtual Progress progress() const = 0;
  virtual void resume(const Progress& progress) = 0;

  // That place, less whatever would give the answer away. conceal() goes there.
  virtual Progress concealed_progress() const = 0;
  virtual void conceal() = 0;

  // Where there are any. It may be called before a solve.
  virtual void give_hints() {}

  // Null where the engine has none.
  virtual MistakeReplay* mistake_replay() { return nullptr; }
};

// sessions.cpp
std::unique_ptr<Session> make_session(const Game& game);

}  // namespace nimbell::app
