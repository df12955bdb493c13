// A hand-in's record, which My code writes and the module for marking reads.
#pragma once

#include "core/marking/hand_in.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

inline void declare_hand_in() {
  using marking::HandedIn;
  using marking::HandIn;
  Record<HandedIn>("HandedIn")
      .field<&HandedIn::problem>("problem")
      .field<&HandedIn::variant>("variant")
      .field<&HandedIn::file>("file");
  Record<HandIn>("HandIn")
      .field<&HandIn::student>("student")
      .field<&HandIn::homework>("homework")
      .field<&HandIn::time>("time")
      .field<&HandIn::browser>("browser")
      .field<&HandIn::programs>("programs");
}

}  // namespace nimbell::js
