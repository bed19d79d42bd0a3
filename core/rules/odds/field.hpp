// The questions that the rules put to a board.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/game/piece_set.hpp"
#include "core/rules/odds/troop.hpp"

namespace acies::odds {

class Battle;

/// The members that pass a test. It does not branch, so the test should be cheap.
template <typename Test>
inline PieceSet those_of(PieceSet among, const Test& test) {
  std::uint64_t kept = 0;
  for (auto rest = std::bit_cast<std::uint64_t>(among); rest != 0; rest &= rest - 1) {
    const std::uint64_t passes = test(static_cast<PieceId>(std::countr_zero(rest))) ? 1 : 0;
    kept |= rest & -rest & -passes;
  }
  return std::bit_cast<PieceSet>(kept);
}

/// Where a unit would get to, and what would come of it.
struct March {
  /// From where it stands to its last legal point, with each step or wheel on the way.
  ShortList<Pose, 32> path;
  int cost = 0;    ///< In the field's measure.
  int wheel = 0;   ///< On a table, how many of the steps asked for were made; to the right.
  int length = 0;  ///< On a table, how far it then went forward.
  bool leaves_zone = false;
  bool departs = false;             ///< It flees off the field.
  PieceSet captives;                ///< Lone enemy leaders on its way.
  Bar stop;                         ///< Why it ends short. An order with a stop is not legal.
  PieceId blocker = PieceId::none;  ///< The unit that stopped it, if one did.

  [[nodiscard]] Pose end() const { return path[path.size() - 1]; }
};

/// The side of a unit on which another stands.
enum class Aspect : std::uint8_t { front, flank, rear };

/// How a target lies for a shooter. Beyond range 3 nothing else is worked out.
struct Aim {
  int range = 0;
  bool in_arc = false;
  bool in_sight = false;
};

/// Every unit named is on the board, unless a question says otherwise. To ask about another pose,
/// copy the battle and `place` the unit there.
class Field {
 public:
  Field() = default;
  Field(const Field&) = delete;
  Field(Field&&) = delete;
  Field& operator=(const Field&) = delete;
  Field& operator=(Field&&) = delete;
  virtual ~Field() = default;

  // The ground.

  /// Clear off the board.
  [[nodiscard]] virtual Ground ground(Place at) const = 0;
  /// Why a unit, on the board or not, could not stand in a pose (OD-5, OT-6). Leaders do not count.
  [[nodiscard]] virtual Bar room_bar(const Battle& battle, PieceId unit, Pose pose) const = 0;
  /// Whether a unit in that pose would stand on a point.
  [[nodiscard]] virtual bool covers(const Troop& troop, Pose pose, Place point) const = 0;
  /// Whether two units stand side by side and face the same way.
  [[nodiscard]] virtual bool abreast(const Battle& battle, PieceId one, PieceId other) const = 0;

  // Moving.

  /// One movement point in this field's measure: 1 on hexes, 400 on a table.
  [[nodiscard]] virtual int pace() const = 0;
  /// Tries any action as an order to move, with what `Battle::left` gives the unit.
  [[nodiscard]] virtual March march(const Battle& battle, PieceId unit, Action order) const = 0;
  /// Whether any such order is legal.
  [[nodiscard]] virtual bool can_move(const Battle& battle, PieceId unit) const = 0;
  /// Adds the orders that `Game::legal` lists.
  virtual void list_moves(const Battle& battle, PieceId unit, ActionList& actions) const = 0;
  /// Where each of those would leave the unit, in the same order.
  [[nodiscard]] virtual std::vector<Pose> destinations(const Battle& battle, PieceId unit,
                                                       std::span<const Action> orders) const = 0;
  /// The advance on `fallen`, which was destroyed at `vacated` (OD-24, OT-12).
  [[nodiscard]] virtual March advance(const Battle& battle, PieceId unit, PieceId fallen,
                                      Place vacated) const = 0;
  /// OD-35, OT-15.
  [[nodiscard]] virtual March flight(const Battle& battle, PieceId unit) const = 0;
  /// How far a unit is from its own edge: rows on hexes, length on a table.
  [[nodiscard]] virtual int from_home(const Battle& battle, PieceId unit) const = 0;

  // Fighting.

  /// Whether `enemy` is where `unit` can attack it (OD-17, OT-8).
  [[nodiscard]] virtual bool in_contact(const Battle& battle, PieceId unit,
                                        PieceId enemy) const = 0;
  /// For an attacker in contact (OD-4, OT-9).
  [[nodiscard]] virtual Aspect aspect(const Battle& battle, PieceId attacker,
                                      PieceId defender) const = 0;
  /// OD-14, OD-15, OT-10.
  [[nodiscard]] virtual Aim aim(const Battle& battle, PieceId shooter, PieceId target) const = 0;
  /// The range to a target that is in arc, in sight and no further than `most`; otherwise 0.
  [[nodiscard]] virtual int clear_range(const Battle& battle, PieceId shooter, PieceId target,
                                        int most) const = 0;
  /// Those of `among` that could be within a range of a unit. At range 1 they include all that it
  /// is in contact with, or that are in contact with it.
  [[nodiscard]] virtual PieceSet around(const Battle& battle, PieceId unit, PieceSet among,
                                        int range) const = 0;
  /// Near enough for a stampede (OD-30, OT-14).
  [[nodiscard]] virtual bool adjacent(Place one, Place other) const = 0;

  // Words.

  /// The id of a rule as it stands on this board.
  [[nodiscard]] virtual RuleId rule(RuleId on_hexes, RuleId on_table) const = 0;
  /// "3 hexes", "120 mm".
  [[nodiscard]] virtual std::string paces(int number) const = 0;
};

}  // namespace acies::odds
