// The die, and the values of each kind of troop (CH-4, CH-6, TR-10).
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

/// The table's unit of length is a hundredth of this (TR-3).
inline constexpr int inch = 100;

/// What so many hexes come to on the table (TR-9).
constexpr int table_length(int hexes) { return (hexes == 1 ? 8 : 6 * hexes) * inch; }

/// Distances are in the board's own measure: hexes, or hundredths of an inch.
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
  int retreat = 0;  ///< For each flag.
  Evades evades = Evades::none;
  /// Where the manual gives these values, if a scenario changed them.
  RuleId rule = "CH-6";
  int shot_dice = 2;       ///< At the halt (CH-26, TR-25).
  int elephant_dice = 0;   ///< What elephants roll against it, if not its own dice (CH-44, TR-13).
  bool weaves = false;     ///< TR-20.
  bool last_line = false;  ///< A column ends when it comes to the front (TR-40).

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

/// On hexes.
Troop standard_troop(TroopType type);
/// A troop of the hex game with its distances scaled to the table (TR-9).
Troop scaled_to_table(Troop troop);
/// On the table, where heavy horse are faster (TR-10).
Troop table_troop(TroopType type);
/// The troops that only the table has: velites, caetrati, Balearic slingers, triarii, Numidians.
std::vector<Troop> named_table_troops();

}  // namespace acies::cards
