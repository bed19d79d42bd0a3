// Curves that give motion its weight; time runs from 0 to 1.
#pragma once

#include <algorithm>
#include <cmath>

namespace acies::web {

/// How far `time` is through the stretch from `start` to `end`.
constexpr float phase(float time, float start, float end) {
  return std::clamp((time - start) / (end - start), 0.F, 1.F);
}

/// Starts and stops gently.
constexpr float eased(float time) { return time * time * (3 - (2 * time)); }

/// A shake that dies away, in hex widths.
inline float tremor(float time) { return 0.08F * std::sin(time * 22) * (1 - time); }

}  // namespace acies::web
