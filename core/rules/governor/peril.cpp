#include "core/rules/governor/peril.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/rules/line/clash.hpp"

namespace acies::governor {
namespace {

constexpr std::ptrdiff_t most_deployed = 13;  ///< LN-18.

// The percentage of defeats, by the Romans' strength for each warband.
constexpr std::array striking_first{70, 42, 19, 6, 2, 1, 0};
constexpr std::array striking_second{95, 89, 74, 65, 49, 37, 29, 20, 16, 11, 8, 5, 4, 2, 1, 1, 0};

/// The Attack and Defence of all the units that can be deployed.
int strength_of(const line::Terms& terms) {
  std::array<int, line::max_units> each{};
  for (std::size_t at = 0; at < terms.unit_count; ++at) {
    each[at] = terms.units[at].values.attack + terms.units[at].values.defence;
  }
  if (terms.unit_count > most_deployed) std::ranges::sort(each, std::greater{});
  return std::accumulate(each.begin(), each.begin() + most_deployed, 0);
}

}  // namespace

Peril peril_of(const line::Terms& terms) { return peril_of(terms, strength_of(terms)); }

Peril peril_of(const line::Terms& terms, int strength) {
  if (terms.mons_graupius()) {
    return {800, std::clamp(100 - (3 * (strength - 74)) + (terms.advantage() ? 0 : 12), 10, 100)};
  }
  const bool first = terms.romans_have_initiative();
  const auto defeats = first ? std::span<const int>(striking_first) : striking_second;
  Peril sum;
  for (int die = 1; die <= line::die_faces; ++die) {
    const int warbands = line::warbands_for(terms, die);
    const int rate = (terms.advantage() ? 5 : 8) * (terms.unit_count > 6 ? 1 : 2);
    sum.dead += first ? rate * warbands : std::min(55 * warbands, 460);
    sum.defeat +=
        defeats[std::min(static_cast<std::size_t>(strength / warbands), defeats.size() - 1)];
  }
  return {sum.dead / line::die_faces, (sum.defeat + (line::die_faces / 2)) / line::die_faces};
}

}  // namespace acies::governor
