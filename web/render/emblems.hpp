// What every piece shows, on a counter or a base: its colours, its silhouette and its badges.
#pragma once

#include <optional>
#include <string_view>

#include <imgui.h>

#include "core/game/scenario.hpp"
#include "core/game/view.hpp"

namespace acies::web {

/// What a piece shows beyond the piece itself.
struct CounterLook {
  float opacity = 1;
  float flash = 0;   ///< From 0 to 1: how far it is washed white.
  float lift = 0;    ///< From 0 to 1: how far it is picked up.
  float dim = 0;     ///< From 0 to 1: how far it is greyed.
  bool led = false;  ///< Wears a leader's medallion.
  bool panicked = false;
  std::optional<float> facing{};  ///< Its angle on the screen.

  /// A colour of the piece, as this look changes it.
  [[nodiscard]] ImU32 tint(ImU32 plain) const;
};

/// A unit's colours. One in disorder is pale, as if its counter had been turned over.
struct Paint {
  Paint(const PieceView& piece, SideInfo::Colour colour, const CounterLook& look);

  ImU32 body;
  ImU32 edge;
  ImU32 figure;  ///< Whatever stands out on the body.
};

/// The name of its icon.
std::string_view silhouette_of(const PieceView& piece);

/// The least radius of a disc that holds a number.
inline constexpr float least_rating = 8;

// Each of these is a disc of `radius`, and draws nothing if the piece has nothing to show there.

/// Its rated strength, or else the die face that hits it.
void draw_class(ImDrawList& list, const PieceView& piece, ImVec2 centre, float radius,
                float opacity);
/// Panic, spent missiles or a pilum in hand, whichever matters most.
void draw_state(ImDrawList& list, const PieceView& piece, ImVec2 centre, float radius,
                const CounterLook& look);
void draw_veteran(ImDrawList& list, const PieceView& piece, ImVec2 centre, float radius,
                  float opacity);
void draw_medallion(ImDrawList& list, ImVec2 centre, float radius, const CounterLook& look);

}  // namespace acies::web
