// Undo and redo for whole documents.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "web/app/slot.hpp"

namespace nimbell::app {

// The other side of one change. Exchanging it with the workspace undoes the change,
// and exchanging it again redoes it.
struct Change {
  const Game* game;
  Document document;
  const Game* shown_before;  // a paste may have switched problems
  Update update = Update::Edit;
  std::optional<Progress> progress{};  // that a new input put an end to
};

class History {
 public:
  // The oldest changes are dropped beyond this, but never the latest.
  static constexpr std::size_t kMostBytes = std::size_t{48} << 20;
  static constexpr std::size_t kMostChanges = 1000;

  void record(Change change);

  bool can_undo() const { return done_ > 0; }
  bool can_redo() const { return done_ < changes_.size(); }
  Change& undo();
  Change& redo();

 private:
  std::deque<Change> changes_;
  std::size_t done_ = 0;
};

}  // namespace nimbell::app
