// The empire's doctrines: the tuned weights, and the tempers that depart from them.
#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/rules/empire/doctrine/doctrine.hpp"
#include "core/rules/empire/doctrine/weights.hpp"

namespace acies::empire {

const School& school_of_empire() {
  using enum Weight;
  struct Setting {
    Weight weight;
    Knob knob;
    int tuned;
  };
  static constexpr std::array<Setting, weight_count> settings{{
      {city_last, {"city_last", 0}, 200},
      {city_soon, {"city_soon", 30}, 437},
      {city_mid, {"city_mid", 30}, 401},
      {city_far, {"city_far", 30}, 319},
      {build_soon, {"build_soon", 40}, 445},
      {build_mid, {"build_mid", 40}, 489},
      {build_far, {"build_far", 40}, 303},
      {build_wealth, {"build_wealth", 40}, 141},
      {build_risk, {"build_risk", 30}, 158},
      {patience, {"patience", 20}, 155},
      {site, {"site", 15}, 54},
      {land, {"land", 15}, 111},
      {spared, {"spared", 10}, 50},
      {prospect, {"prospect", 20}, -14},
      {veteran, {"veteran", 15}, 148},
      {coast, {"coast", 20}, 0},
      {shore, {"shore", 20}, 0},
      {gate, {"gate", 30}, 0},
      {bulwark, {"bulwark", 20}, 0},
      {anatolia, {"anatolia", 30}, 76},
      {levant, {"levant", 30}, 36},
      {west, {"west", 30}, -78},
      {storm, {"storm", 30}, 42},
      {price_last, {"price_last", 25}, -95},
      {price_soon, {"price_soon", 15}, 2},
      {price_mid, {"price_mid", 15}, 73},
      {price_far, {"price_far", 15}, 161},
      {scarcity_last, {"scarcity_last", 10}, 41},
      {scarcity, {"scarcity", 8}, 40},
      {wealth, {"wealth", 15}, 65},
      {exposed_last, {"exposed_last", 20}, -24},
      {exposed, {"exposed", 15}, 40},
      {rout, {"rout", 20}, -74},
      {join_last, {"join_last", 30}, 8},
      {join, {"join", 30}, 125},
      {onward_last, {"onward_last", 15}, 97},
      {onward, {"onward", 15}, 94},
      {lure_last, {"lure_last", 12}, 40},
      {lure, {"lure", 10}, 0},
      {beach_last, {"beach_last", 15}, 44},
      {beach, {"beach", 15}, 138},
      {beach_later, {"beach_later", 15}, 44},
      {funnel_last, {"funnel_last", 15}, 45},
      {funnel, {"funnel", 12}, 48},
      {funnel_later, {"funnel_later", 12}, 21},
      {fork_last, {"fork_last", 15}, 77},
      {fork, {"fork", 12}, 49},
      {shield_last, {"shield_last", 6}, 23},
      {shield, {"shield", 5}, 2},
      {settled, {"settled", 3}, 1},
      {fresh, {"fresh", 15}, 47},
      {studies, {"studies", 0}, 0},
      {curiosity, {"curiosity", 0}, 200},
      {trust, {"trust", 8}, 55},
      {keep, {"keep", 20}, 140},
      {need, {"need", 15}, 100},
      {build_studied, {"build_studied", 50}, 60},
      {rout_studied, {"rout_studied", 30}, 0},
      {grain, {"grain", 0}, 10},
  }};
  static constexpr auto knobs = [] {
    std::array<Knob, weight_count> all;
    for (const Setting& each : settings) all[static_cast<std::size_t>(each.weight)] = each.knob;
    return all;
  }();
  // The tuned weights, with these added.
  constexpr auto temper = [](std::string_view name,
                             std::initializer_list<std::pair<Weight, int>> changes) {
    Doctrine doctrine{name};
    const auto add = [&](Weight weight, int amount) {
      doctrine.weights[static_cast<std::size_t>(weight)] += amount;
    };
    for (const Setting& each : settings) add(each.weight, each.tuned);
    for (const auto& [weight, change] : changes) add(weight, change);
    return doctrine;
  };
  static constexpr std::array doctrines{
      temper("augustus", {}),
      temper("hadrian", {{price_last, 300}, {price_soon, 300}, {price_far, 300}}),
      temper("trajan", {{price_last, -60}, {price_soon, -50}, {price_far, -50}, {rout, 30}}),
      temper("constantine", {{build_soon, 150}, {build_far, 150}, {patience, -100}}),
      temper("aurelian", {{funnel_last, 40}, {funnel, 40}, {lure_last, 20}, {lure, 20}}),
  };
  static constexpr School school{
      .knobs = knobs,
      .doctrines = doctrines,
      .quick = temper("quick", {{studies, -99}}),
      .novice = temper(
          "novice",
          {{price_last, -60}, {price_soon, -60}, {price_far, -60}, {grain, 40}, {settled, 40}}),
  };
  return school;
}

}  // namespace acies::empire
