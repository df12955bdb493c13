#include "web/app/history.hpp"

#include <cassert>
#include <utility>

namespace nimbell::app {

void History::record(Change change) {
  changes_.resize(done_);
  changes_.push_back(std::move(change));

  std::size_t bytes = 0;
  for (const Change& kept : changes_) bytes += kept.document.text.size();
  while (changes_.size() > 1 && (bytes > kMostBytes || changes_.size() > kMostChanges)) {
    bytes -= changes_.front().document.text.size();
    changes_.pop_front();
  }
  done_ = changes_.size();
}

Change& History::undo() {
  assert(can_undo());
  return changes_[--done_];
}

Change& History::redo() {
  assert(can_redo());
  return changes_[done_++];
}

}  // namespace nimbell::app
