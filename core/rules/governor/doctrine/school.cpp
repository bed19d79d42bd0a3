// The doctrines of a campaign.
#include <algorithm>
#include <bit>

#include "core/rules/governor/doctrine/aims.hpp"
#include "core/rules/governor/doctrine/doctrine.hpp"

namespace acies::governor {
namespace {

constexpr std::size_t aim_count = sizeof(Aims) / sizeof(int);

/// In the order of `Aims`.
constexpr auto knobs = [] {
  constexpr auto own = std::to_array<Knob>({
      {"keep_picked", 375}, {"keep_veteran", 250}, {"keep_recruit", 700}, {"blooding", 300},
      {"sacrifice", 15},    {"urgency", 50},       {"thrift", 3},         {"dear_coin", 30},
      {"action", 8},        {"draw", 12},          {"hunger", 3},         {"hostile", 8},
      {"rebel", 12},        {"rebel_year", 3},     {"south", 20},         {"north", 20},
      {"far_north", 20},    {"quiet", 27},         {"unheld", 30},        {"mend", 12},
      {"mend_host", 12},    {"raid", 150},         {"delay", 60},         {"leader", 42},
      {"extra_action", 15}, {"welsh_fort", 18},    {"northern_fort", 18}, {"road", 30},
      {"north_road", 30},   {"site", 15},          {"town", 32},          {"picked", 20},
      {"seasoned", 30},     {"veteran", 12},       {"company", 25},       {"death", 30},
      {"death_year", 8},    {"disaster", 20},      {"foresight", 10},     {"hunt", 5},
      {"roam", 2},          {"cohort", 25},        {"thin", 50},          {"mass", 1},
      {"hopeful", 15},      {"steel", 15},         {"auxiliary", 20},     {"late_auxiliary", 37},
      {"calgacus", 400},    {"approach", 40},      {"drive", 80},
  });
  static_assert(line::drill_knobs.size() + own.size() == aim_count);
  std::array<Knob, aim_count> all{};
  std::ranges::copy(own, std::ranges::copy(line::drill_knobs, all.begin()).out);
  return all;
}();

constexpr Doctrine aiming(std::string_view name, const Aims& aims) {
  Doctrine doctrine{.name = name};
  std::ranges::copy(std::bit_cast<std::array<int, aim_count>>(aims), doctrine.weights.begin());
  return doctrine;
}

constexpr std::array doctrines{
    aiming("balanced", {}),
    aiming("soldier", {.action = 10,
                       .rebel = 120,
                       .picked = 160,
                       .company = 0,
                       .disaster = 50,
                       .cohort = 200,
                       .calgacus = 3000}),
    aiming("builder", {.dear_coin = 700,
                       .extra_action = 90,
                       .welsh_fort = 200,
                       .northern_fort = 200,
                       .town = 300}),
    aiming("miser", {.thrift = 40,
                     .action = 100,
                     .disaster = 300,
                     .cohort = 20,
                     .auxiliary = 80,
                     .late_auxiliary = 150}),
};

/// Chases every rebel, and sees little point in peace, promotions or towns.
constexpr Aims beginner{
    .action = 10, .hostile = 20, .rebel = 150, .far_north = 30, .picked = 20, .disaster = 60};

}  // namespace

const School& school() {
  static constexpr School all{knobs, doctrines, doctrines[0], aiming("novice", beginner)};
  return all;
}

}  // namespace acies::governor
