// The files that every version must open.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace acies::tests {

struct Released {
  std::string name;
  std::string text;
  std::string hash;
  int moves = 0;
};

/// Those in hashes.txt whose names have this ending. The test stops if there is none.
std::vector<Released> released(std::string_view ending = "");

}  // namespace acies::tests
