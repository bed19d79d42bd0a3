// The questions that the rules put to the terrain. The answers here are those of open ground.
#pragma once

#include <string_view>

#include "core/game/piece_set.hpp"
#include "core/rules/cards/state.hpp"
#include "core/rules/cards/tally.hpp"

namespace acies::cards {

class Battle;
struct Muster;

/// What the ground does to a piece that has just entered it.
struct Footing {
  Bar stops;       ///< It may go no further (CH-49).
  Bar no_battle;   ///< CH-49.
  Bar no_advance;  ///< CH-38.
};

class Land {
 public:
  Land() = default;
  Land(const Land&) = delete;
  Land(Land&&) = delete;
  Land& operator=(const Land&) = delete;
  Land& operator=(Land&&) = delete;
  virtual ~Land() = default;

  [[nodiscard]] virtual Sections sections(Side /*side*/, Place /*place*/) const { return 0; }
  [[nodiscard]] virtual bool afloat(Place /*place*/) const { return false; }
  /// Whether entering it costs a roll (CH-51).
  [[nodiscard]] virtual bool treacherous(Place /*place*/) const { return false; }
  [[nodiscard]] virtual Footing footing(const Battle& /*battle*/, PieceId /*piece*/) const {
    return {};
  }
  /// "into the forest", or empty where there is nothing to remark.
  [[nodiscard]] virtual std::string_view entering(Place /*from*/, Place /*to*/) const { return {}; }
  /// Why a piece of this kind could never stand on `place`.
  [[nodiscard]] virtual Bar ground_bar(const Muster& /*piece*/, Place /*place*/) const {
    return {};
  }
  /// Applies the ground's caps and the camp's loss of a die (CH-23).
  virtual void limit_dice(const Battle& /*battle*/, Verb /*verb*/, PieceId /*roller*/,
                          PieceId /*target*/, Tally& /*dice*/) const {}
  /// Whether a camp or rampart protects `target` from `roller` (CH-52).
  [[nodiscard]] virtual bool fortified(const Battle& /*battle*/, PieceId /*roller*/,
                                       PieceId /*target*/) const {
    return false;
  }
  /// BR-20.
  [[nodiscard]] virtual bool outflanked(const Battle& /*battle*/, PieceId /*unit*/) const {
    return false;
  }
  /// The pieces that block the next step of retreating elephants (CH-48).
  [[nodiscard]] virtual PieceSet trampled(const Battle& /*battle*/, PieceId /*elephants*/) const {
    return {};
  }
};

}  // namespace acies::cards
