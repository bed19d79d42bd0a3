// The pieces that a person holds, and the move being shaped for them.
#pragma once

#include <cstdint>
#include <optional>

#include "core/game/game.hpp"

namespace acies::web {

/// Who goes along with the piece that is taken hold of.
enum class Scope : std::uint8_t { one, group, all };

constexpr Scope narrower(Scope scope) { return scope == Scope::all ? Scope::group : Scope::one; }

struct Grip {
  PieceId piece = PieceId::none;
  PieceSet with{};

  // The move is to `aim` if there is one, and otherwise a wheel and then so far ahead.

  Place aim = nowhere;
  int snap = 0;
  std::optional<int> wheel{};  ///< In steps to the right. Without one the rules choose.
  int ahead = 0;               ///< In hexes, or a table's units. Backwards if negative.

  [[nodiscard]] bool empty() const { return piece == PieceId::none; }
  [[nodiscard]] bool shaped() const {
    return aim != nowhere || wheel.value_or(0) != 0 || ahead != 0;
  }
  [[nodiscard]] PieceSet pieces() const;
  /// The same pieces, with no move shaped.
  [[nodiscard]] Grip unshaped() const { return {.piece = piece, .with = with}; }

  friend bool operator==(const Grip&, const Grip&) = default;
};

/// Where the held piece stands once it has wheeled. A line swings about its inner front corner.
Pose wheeled(const Grip& grip, const Game& game, const View& view);

/// What the rules make of the shaped move.
Plan plan_of(const Grip& grip, const Game& game, const View& view);

}  // namespace acies::web
