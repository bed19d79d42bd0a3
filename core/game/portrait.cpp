#include "core/game/portrait.hpp"

#include <bit>
#include <utility>

namespace acies {

void Portrait::begin(Side active, bool moved, int weight) {
  active_ = active;
  moved_ = moved;
  weight_ = weight;
  figures_.clear();
  traits_.clear();
}

void Portrait::add(Side side, Likeness& likeness) {
  // No scenario, however odd its numbers, may overflow the judgement's sums.
  constexpr int most = 8 * in_full;
  const std::size_t first = traits_.size();
  for (std::size_t word = 0; word < likeness.used_.size(); ++word) {
    for (std::uint64_t left = std::exchange(likeness.used_[word], 0); left != 0; left &= left - 1) {
      const std::size_t kind = (64 * word) + static_cast<std::size_t>(std::countr_zero(left));
      const int amount = std::clamp(std::exchange(likeness.amounts_[kind], 0), -most, most);
      if (amount == 0) continue;
      traits_.push_back({static_cast<std::uint8_t>(kind), static_cast<std::int16_t>(amount)});
    }
  }
  figures_.push_back({side, first, traits_.size() - first});
}

}  // namespace acies
