// Undo and redo for whole documents.
#pragma once

#include <cstddef>
#include <deque>

#include "web/app/session.hpp"

namespace nimbell::app {

// The other side of one change. Exchanging it with the workspace undoes the change,
// and exchanging it again redoes it.
struct Change {
  std::size_t slot;
  Document document;
  std::size_t shown_before;  // a paste may have switched games
};

class History {
 public:
  // The oldest changes are dropped beyond this, but never the latest.
  static constexpr std::size_t kMostBytes = std::size_t{48} << 20;
  static constexpr std::size_t kMostChanges = 200;

  void record(Change change);

  bool can_undo() const { return done_ > 0; }
  bool can_redo() const { return done_ < changes_.size(); }
  Change& undo() { return changes_[--done_]; }
  Change& redo() { return changes_[done_++]; }

 private:
  std::deque<Change> changes_;
  std::size_t done_ = 0;
};

}  // namespace nimbell::app
