// The die, and the values of each kind of troop (CH-4, CH-6).
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/game/troop_type.hpp"
#include "core/game/types.hpp"

namespace acies::cards {

/// The first three are also the classes of troops.
enum class Face : std::uint8_t { light, medium, heavy, helmet, flag, sword, none };

inline constexpr std::array<std::string_view, 6> face_names{"light",  "medium", "heavy",
                                                            "helmet", "flag",   "sword"};

constexpr std::size_t index(Face face) { return static_cast<std::size_t>(face); }

enum class Arm : std::uint8_t { foot, cavalry, chariots, camels, elephants };

/// Which attackers a troop may evade.
enum class Evades : std::uint8_t { none, foot_and_elephants, foot_and_heavy_mounted, all };

struct Troop {
  std::string name;
  TroopType type = TroopType::heavy_foot;
  Arm arm = Arm::foot;
  Face symbol = Face::heavy;
  int blocks = 0;
  int move = 0;
  int range = 0;
  int dice = 0;
  int back_dice = 0;
  bool swords = false;
  int retreat = 0;  ///< Hexes for each flag.
  Evades evades = Evades::none;
  /// Where the manual gives these values, if a scenario changed them.
  RuleId rule = "CH-6";

  [[nodiscard]] bool foot() const { return arm == Arm::foot; }
  [[nodiscard]] bool light_foot() const { return foot() && symbol == Face::light; }
  [[nodiscard]] bool horse() const { return arm == Arm::cavalry || arm == Arm::chariots; }
  [[nodiscard]] bool elephants() const { return arm == Arm::elephants; }
  [[nodiscard]] bool machines() const { return type == TroopType::war_machines; }
  [[nodiscard]] bool warband() const { return type == TroopType::warband; }
  /// Whether it needs no leader for a bonus combat (CH-37).
  [[nodiscard]] bool presses_on() const { return !foot() || warband(); }
  /// The blocks that it needs to be fresh (CH-7), or 0 if it never is.
  [[nodiscard]] int fresh_blocks() const;
  [[nodiscard]] bool can_evade(const Troop& attacker) const;
};

Troop standard_troop(TroopType type);

}  // namespace acies::cards
