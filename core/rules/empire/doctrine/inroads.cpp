#include "core/rules/empire/doctrine/inroads.hpp"

#include <algorithm>
#include <utility>

namespace acies::empire {
namespace {

/// Of both waves together, in hundredths.
constexpr int usual_armies = 700;
/// Room that is kept for the homelands of the waves to come.
constexpr std::size_t most_halts = 512 - most_waves;

}  // namespace

Inroads::Inroads(const Setup& setup, const State& state, int grain)
    : waves_(waves_in(setup, state.turn)) {
  int armies = 0;
  for (const Wave& wave : waves_) armies += wave.armies();
  grain_ = std::max(1, grain) * sure / 100 * std::max(armies, usual_armies) / usual_armies;
  for (std::size_t which = 0; which < waves_.size(); ++which) {
    const Wave& wave = waves_[which];
    roots_[which] = halts_.size();
    follow({wave.from, 0, static_cast<std::uint16_t>(wave.chance)}, known_world - state.held,
           wave.horde->larger.data());
  }
}

void Inroads::follow(Halt halt, Provinces open, const int* larger) {
  const std::size_t index = halts_.size();
  halts_.push_back(halt);
  int chance = halt.chance;
  if (const int reach = chance * *larger / sure; reach > faint() && !open.empty()) {
    Front front(halt.at, open);
    const Provinces others = front.provinces - Provinces{front.provinces.front()};
    if (const int ways = others.empty() ? 1 : front.provinces.size(); ways > 1) {
      if (homelands.has(halt.at) || reach >= grain_ * ways) {
        chance /= ways;
      } else {
        // Which is followed is as good as random, but the same whenever the same way is reckoned.
        const bool first = *larger / 16 % 2 == std::to_underlying(halt.at) % 2;
        front.provinces = {(first ? front.provinces : others).front()};
      }
    }
    for (const Province next : front.provinces) {
      if (halts_.size() >= most_halts) break;
      risks_[next] += chance * *larger / sure;
      follow({next, static_cast<std::uint8_t>(landings(halt.at, next, front.distance)),
              static_cast<std::uint16_t>(chance)},
             open - Provinces{next}, larger + 1);
    }
  }
  halts_[index].end = static_cast<std::uint16_t>(halts_.size());
}

}  // namespace acies::empire
