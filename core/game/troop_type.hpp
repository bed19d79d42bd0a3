// The neutral vocabulary of troops, which each battle system maps to its own values.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace acies {

enum class TroopType : std::uint8_t {
  javelinmen,
  archers,
  slingers,
  auxiliaries,
  warband,
  medium_foot,
  heavy_foot,
  war_machines,
  light_horse,
  horse_archers,
  medium_horse,
  heavy_horse,
  camels,
  elephants,
  heavy_chariots,
  barbarian_chariots,
  phalanx,
  heavy_archers,
  cataphracts,
  camp_guards,
};

/// Indexed by `TroopType`.
inline constexpr std::array<std::string_view, 20> troop_type_names{
    "javelinmen",         "archers",     "slingers",      "auxiliaries", "warband",
    "medium foot",        "heavy foot",  "war machines",  "light horse", "horse archers",
    "medium horse",       "heavy horse", "camels",        "elephants",   "heavy chariots",
    "barbarian chariots", "phalanx",     "heavy archers", "cataphracts", "camp guards"};

}  // namespace acies
