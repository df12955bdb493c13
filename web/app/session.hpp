// One game's share of the workspace: its solved input, and how far the user has got with it.
#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"
#include "core/link/link.hpp"

namespace nimbell::app {

// What the user wrote for one game. The text may be invalid, and is kept all the same.
struct Document {
  std::string text;
  std::string moves{};
  bool hidden = false;  // the answer is, until the user reveals it

  bool operator==(const Document&) const = default;
};

// How long until the picture changes by itself. Nothing means never, and 0 the next frame.
using Wake = std::optional<float>;

class Session {
 public:
  virtual ~Session() = default;

  virtual const Game& game() const = 0;

  // Solves the input, and keeps the user's place in the game where that still means something.
  virtual Result<Report> solve(const Source& source, const Document& document) = 0;

  // Forgets that place, for an input that has nothing to do with the last.
  virtual void rewind() = 0;

  // The rest are only called while the last solve() succeeded.

  virtual Wake tick(float seconds) = 0;

  // Where the game stands, for the top of the stage and for screen readers.
  virtual Text sentence() const = 0;

  // The fields that window.nimbell.state() adds to the report's.
  virtual Json state() const = 0;

  // The user's place, to and from a link.
  virtual Progress progress() const = 0;
  virtual void resume(const Progress& progress) = 0;

  // Turns away from whatever would give the answer away.
  virtual void conceal() = 0;
};

}  // namespace nimbell::app
