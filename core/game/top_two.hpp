// The greatest two of some numbers.
#pragma once

#include <algorithm>

namespace acies {

/// Both are 0 until something greater is added.
struct TopTwo {
  int first = 0;
  int second = 0;

  void add(int number) {
    second = std::max(second, std::min(first, number));
    first = std::max(first, number);
  }
};

}  // namespace acies
