// A mistake in something that a user gave us, with its place.
#pragma once

#include <string>
#include <vector>

namespace acies {

struct Fault {
  int line = 0;  ///< Counted from 1; 0 when no line is to blame.
  std::string text;
};

using Faults = std::vector<Fault>;

}  // namespace acies
