// A command card, face up or face down.
#pragma once

#include "core/game/view.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

struct CardLook {
  theme::Livery livery;
  bool mirrored = false;  ///< Its owner sits at the top of the map, so their left is on the right.
  float dim = 0;          ///< From 0 to 1.
  ImU32 rim = 0;
};

/// A card that is too low for its text goes without.
void draw_card(Ui& ui, const CardView& card, Rect rect, const CardLook& look);

void draw_card_back(Ui& ui, Rect rect, const theme::Livery& livery);

}  // namespace acies::web
