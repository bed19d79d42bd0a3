// Everything that changes in a battle, a roll in hand included, as one flat value.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "core/game/piece_set.hpp"
#include "core/game/view.hpp"

namespace acies::odds {

using Status = PieceView::Status;

/// One that is lost or departed, or a leader off the map, has only its status.
struct Piece {
  Place at = nowhere;               ///< For a reinforcement, where it will appear.
  Heading heading = Heading::none;  ///< A multiple of four on hexes. None for a leader.
  Status status = Status::present;  ///< A leader off the map is in reserve.
  PieceId partner = PieceId::none;  ///< A unit's leader, or a leader's unit.
  std::uint8_t arrives = 0;         ///< A reinforcement's turn; 0 once it has come.
};

/// The parts of a player turn (OD-8). `start` is all that comes before the first chosen move.
enum class Phase : std::uint8_t { start, move, lead, fire, combat, over };

/// What a die is for. Seeded dice depend on these numbers, so new ones go at the end.
enum class Purpose : std::uint8_t { none, shot, attack, leader_check };

/// The shot or attack being settled.
struct Fight {
  Place vacated = nowhere;  ///< Where a defender was destroyed.
  Purpose die = Purpose::none;
  PieceId unit = PieceId::none;
  PieceId target = PieceId::none;
  PieceId bereft = PieceId::none;  ///< The leader of that defender.
  /// The leaders still to roll for, the attacker's first.
  std::array<PieceId, 2> checks{PieceId::none, PieceId::none};
  /// The elephants that have just lost their order.
  std::array<PieceId, 2> stampedes{PieceId::none, PieceId::none};
};

struct State {
  PieceSet present;
  PieceSet disordered;  ///< Units on the map or still to arrive.
  PieceSet acted;       ///< Units that have finished their move, shot or attack in this phase.
  PieceSet fled;        ///< In this player turn (OD-35).
  PieceSet withdrawn;   ///< Left a zone of control in this player turn (OD-36).
  /// Units on the map that moved in their side's latest turn. Kept only while that bars a shot.
  PieceSet winded;
  Fight fight;
  std::int16_t spent = 0;  ///< By the selected unit on its move, in the field's measure.
  std::uint8_t turn_number = 1;
  Side active = Side::first;
  Phase phase = Phase::start;
  PieceId selected = PieceId::none;
  /// How often an unused unit has been put down for another since anything happened. It has a
  /// limit, so that no state comes twice.
  std::uint8_t swaps = 0;
  std::array<bool, 2> panicked{};
  Side resigned = Side::nobody;
  std::array<std::uint8_t, 2> padding{};
  std::array<Piece, max_pieces> pieces{};
};

static_assert(std::has_unique_object_representations_v<State>, "the hash reads every byte");

}  // namespace acies::odds
