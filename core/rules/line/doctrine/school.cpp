// The doctrines of a battle that stands alone.
#include <algorithm>
#include <bit>

#include "core/rules/line/doctrine/doctrine.hpp"

namespace acies::line {
namespace {

constexpr Doctrine drilled(std::string_view name, const Drill& drill) {
  Doctrine doctrine{.name = name};
  std::ranges::copy(std::bit_cast<std::array<int, drill_knobs.size()>>(drill),
                    doctrine.weights.begin());
  return doctrine;
}

constexpr std::array doctrines{
    drilled("steady", {.staff = 1}),
    drilled("shield", {.exposure = 60, .wall_defence = 1000}),
    drilled("sword", {.punch = 3000, .wall_attack = 2000}),
    drilled("screen", {.punch = -500, .wall_attack = -1000, .wall_defence = -1500}),
};

/// Keeps its best units safe behind, and scatters its blows without a thought for its own men.
constexpr Drill beginner{.body = 0,
                         .attack = 0,
                         .defence = 0,
                         .wound = 1500,
                         .punch = -100,
                         .wall_attack = -100,
                         .wall_defence = 100};

}  // namespace

const School& school() {
  static constexpr School all{drill_knobs, doctrines, doctrines[0], drilled("novice", beginner)};
  return all;
}

}  // namespace acies::line
