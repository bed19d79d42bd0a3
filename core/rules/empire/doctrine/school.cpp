// The empire's doctrines: the tuned weights, and the tempers that depart from them.
#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/rules/empire/doctrine/doctrine.hpp"
#include "core/rules/empire/doctrine/weights.hpp"

namespace acies::empire {

namespace {

struct Setting {
  Weight weight;
  Knob knob;
  int tuned;
  int late;  ///< Tuned for `byzantium`.
};

constexpr std::array<Setting, weight_count> tuned_settings() {
  using enum Weight;
  return {{
      {city_last, {"city_last", 0}, 200, 200},
      {city_soon, {"city_soon", 30}, 484, 616},
      {city_mid, {"city_mid", 30}, 551, 588},
      {city_far, {"city_far", 30}, 394, 290},
      {build_soon, {"build_soon", 40}, 443, 515},
      {build_mid, {"build_mid", 40}, 508, 541},
      {build_far, {"build_far", 40}, 183, 175},
      {build_wealth, {"build_wealth", 40}, 264, 201},
      {build_risk, {"build_risk", 30}, 183, 158},
      {patience, {"patience", 20}, 172, 179},
      {haste, {"haste", 70}, 83, 35},
      {build_haste, {"build_haste", 90}, -93, -146},
      {thrift, {"thrift", 70}, 0, -120},
      {site, {"site", 15}, 54, 20},
      {land, {"land", 15}, 104, 94},
      {spared, {"spared", 10}, 47, 46},
      {prospect, {"prospect", 20}, -9, 99},
      {veteran, {"veteran", 15}, 199, 319},
      {coast, {"coast", 20}, 42, 50},
      {shore, {"shore", 20}, 43, 81},
      {gate, {"gate", 30}, 89, 7},
      {bulwark, {"bulwark", 20}, 16, 39},
      {anatolia, {"anatolia", 30}, 114, 116},
      {levant, {"levant", 30}, 45, 63},
      {west, {"west", 30}, -43, -62},
      {storm, {"storm", 30}, 33, 90},
      {price_last, {"price_last", 25}, -59, -78},
      {price_soon, {"price_soon", 15}, -36, -39},
      {price_mid, {"price_mid", 15}, 74, 103},
      {price_far, {"price_far", 15}, 143, 114},
      {scarcity_last, {"scarcity_last", 10}, 38, 63},
      {scarcity, {"scarcity", 8}, 52, 55},
      {wealth, {"wealth", 15}, 52, 65},
      {curiosity, {"curiosity", 0}, 300, 300},
      {exposed_last, {"exposed_last", 20}, -96, -227},
      {exposed, {"exposed", 15}, 76, 61},
      {rout, {"rout", 20}, -86, -79},
      {join_last, {"join_last", 30}, 35, 92},
      {join, {"join", 30}, 100, 168},
      {onward_last, {"onward_last", 15}, 56, 41},
      {onward, {"onward", 15}, 94, 38},
      {lure_last, {"lure_last", 12}, 35, 5},
      {lure, {"lure", 10}, 14, 37},
      {beach_last, {"beach_last", 15}, 63, 48},
      {beach, {"beach", 15}, 194, 213},
      {beach_later, {"beach_later", 15}, -8, 26},
      {funnel_last, {"funnel_last", 15}, 52, 34},
      {funnel, {"funnel", 12}, 82, 101},
      {funnel_later, {"funnel_later", 12}, 21, 17},
      {fork_last, {"fork_last", 15}, 104, 64},
      {fork, {"fork", 12}, 18, 33},
      {shield_last, {"shield_last", 6}, 33, 31},
      {shield, {"shield", 5}, -2, -3},
      {slack, {"slack", 0}, 0, 0},
      {settled, {"settled", 3}, 2, 2},
      {fresh, {"fresh", 15}, 25, 81},
      {studies, {"studies", 0}, 5, 5},
      {trust, {"trust", 8}, 54, 73},
      {keep, {"keep", 20}, 188, 212},
      {need, {"need", 15}, 106, 193},
      {build_studied, {"build_studied", 50}, 122, 97},
      {rout_studied, {"rout_studied", 30}, 50, 47},
      {grain, {"grain", 0}, 4, 4},
  }};
}

template <int Setting::* Value>
const School& school_with() {
  using enum Weight;
  static constexpr auto settings = tuned_settings();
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
    for (const Setting& each : settings) add(each.weight, each.*Value);
    for (const auto& [weight, change] : changes) add(weight, change);
    return doctrine;
  };
  static constexpr std::array doctrines{
      temper("augustus", {}),
      // He conquers nothing, and builds nothing.
      temper("hadrian", {{curiosity, -9000}}),
      temper(
          "trajan",
          {{price_last, -60}, {price_soon, -70}, {price_mid, -70}, {price_far, -70}, {keep, -70}}),
      temper("constantine",
             {{build_soon, 200}, {build_mid, 200}, {build_far, 200}, {patience, -400}}),
      // He pushes the frontier out, to a single province if he can.
      temper("aurelian",
             {{funnel_last, 60}, {funnel, 60}, {lure_last, 40}, {lure, 40}, {rout, 80}}),
  };
  constexpr int no_studies = -(settings[static_cast<std::size_t>(studies)].*Value);
  static constexpr School school{
      .knobs = knobs,
      .doctrines = doctrines,
      .quick = temper("quick", {{studies, no_studies}, {grain, 6}}),
      // He attacks with all that he has, looks no further than the next province, thinks nothing
      // of the sea, and seldom brings a legion up to the frontier.
      .novice = temper("novice", {{studies, no_studies},
                                  {scarcity_last, -35},
                                  {scarcity, -45},
                                  {price_mid, -40},
                                  {price_far, -80},
                                  {onward_last, -56},
                                  {onward, -94},
                                  {beach_last, -63},
                                  {beach, -194},
                                  {funnel_last, -52},
                                  {funnel, -82},
                                  {fork_last, -104},
                                  {grain, 40},
                                  {settled, 200},
                                  {slack, 400}}),
  };
  return school;
}

}  // namespace

const School& school_of_empire() { return school_with<&Setting::tuned>(); }

const School& school_of(const Setup& setup) {
  constexpr int arab_conquests = 10;
  return setup.first_turn >= arab_conquests ? school_with<&Setting::late>() : school_of_empire();
}

}  // namespace acies::empire
