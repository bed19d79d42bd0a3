// Who may shoot at or attack whom, and the numbers that the die is read against.
#pragma once

#include <array>
#include <cstdint>

#include "core/game/telling.hpp"
#include "core/rules/odds/battle.hpp"

namespace acies::odds {

// None of these asks which phase it is, or whether the unit has had its turn.

/// Why a unit can shoot at nothing, wherever it stands.
Bar shooter_bar(const Battle& battle, PieceId unit);
/// Why a unit that can shoot cannot shoot at this enemy unit.
Bar shot_bar(const Battle& battle, PieceId unit, PieceId target);
/// The highest die that hits at a range (OD-16). Nothing hits if it is 0 or less.
int shot_number(const Battle& battle, PieceId unit, PieceId target, int range,
                Reasons* why = nullptr);
/// `shot_number` where the two stand, or 0 if there is a `shot_bar`.
int clear_shot(const Battle& battle, PieceId unit, PieceId target);
/// The units on the board with no `shooter_bar`.
inline PieceSet shooters(const Battle& battle) {
  return (battle.units() & battle.setup().archers) - battle.disordered - battle.winded;
}

/// Why a unit can attack nothing, wherever it stands.
Bar attacker_bar(const Battle& battle, PieceId unit);
/// Why a unit that can attack cannot attack this enemy unit.
Bar attack_bar(const Battle& battle, PieceId unit, PieceId target);

enum class Column : std::uint8_t { one_to_two, one_to_one, two_to_one, three_to_one, hopeless };

/// The two strengths of an attack, once modified (OD-19).
struct Strengths {
  int attack = 0;
  int defence = 0;

  /// OD-21.
  [[nodiscard]] constexpr Column column() const {
    if (attack >= 3 * defence) return Column::three_to_one;
    if (attack >= 2 * defence) return Column::two_to_one;
    if (attack >= defence) return Column::one_to_one;
    return 2 * attack >= defence ? Column::one_to_two : Column::hopeless;
  }
};

/// OD-18 to OD-20, for an attack on that side of the target. The two need not be in contact.
Strengths strengths(const Battle& battle, PieceId unit, PieceId target, Aspect aspect,
                    Reasons* why = nullptr);
/// What each party's own strength is multiplied by to give those.
Strengths multipliers(const Battle& battle, PieceId unit, PieceId target, Aspect aspect);

/// How many faces of the die give each result, from the lowest up.
struct Results {
  int attacker_hit;
  int melee;
  int defender_hit;
};

/// OD-22, by column.
inline constexpr std::array<Results, 4> results_table{{{4, 2, 0}, {1, 4, 1}, {0, 2, 4}, {0, 1, 5}}};

enum class Blow : std::uint8_t { attacker_hit, melee, defender_hit };

/// OD-22. The column is not `hopeless`.
Blow blow_of(Column column, int die);
/// Whether that result would disorder or destroy the defender (OD-23).
inline bool harms_defender(const Battle& battle, PieceId target, Blow blow) {
  return blow == Blow::defender_hit || (blow == Blow::melee && !battle.disordered.has(target));
}
/// "2 to 1".
std::string_view column_name(Column column);

/// What the die of a legal shot or attack is read against.
struct Stakes {
  Column column = Column::hopeless;  ///< Of an attack.
  int needs = 0;                     ///< Of a shot.
};

Stakes stakes(const Battle& battle, Purpose purpose, PieceId unit, PieceId target,
              Reasons* why = nullptr);
/// "1", "1 or 2", "3 to 6".
std::string faces(int low, int high);
/// The faces that give a result in a column, as above; empty if none does.
std::string faces(Column column, Blow blow);

}  // namespace acies::odds
