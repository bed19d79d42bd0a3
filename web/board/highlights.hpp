// What the board is asked to light up.
#pragma once

#include <optional>
#include <vector>

#include <imgui.h>

#include "core/game/plan.hpp"
#include "core/game/view.hpp"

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

  // Where pieces have a facing.

  /// The arrows round `actor` that a tap would turn it to.
  std::vector<Heading> turns{};
  PieceSet held{};             ///< The pieces that a drag would take along together.
  const Plan* plan = nullptr;  ///< The move being shaped: its ghosts, measure, threats and stop.
  Place wished = nowhere;      ///< Where the finger is, to show how far short a stopped move falls.
  std::vector<Region> regions{};
  std::vector<Group> groups{};  ///< Those whose links are to be shown.
  /// Shows the wheel handle ahead of `actor`, or of its ghost if the plan has one.
  bool handle = false;
  /// Where a finger or a pressed mouse is on the screen, so that no label goes under it.
  std::optional<ImVec2> finger{};
};

}  // namespace acies::web
