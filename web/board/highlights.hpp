// What the board is asked to light up.
#pragma once

#include <vector>

#include "core/game/types.hpp"

namespace acies::web {

struct Highlights {
  std::vector<PieceId> pickable;    ///< Pieces that a tap would order or pick up.
  std::vector<PieceId> reach;       ///< Pieces that the card under the pointer could order.
  std::vector<Place> destinations;  ///< Any other place that a tap would choose.
  std::vector<Place> retreats;
  std::vector<Place> targets;
  /// The destination, retreat or target that is being weighed. An arrow joins a target to `actor`.
  Place previewed = nowhere;
  PieceId actor = PieceId::none;
  Place hovered = nowhere;
};

}  // namespace acies::web
