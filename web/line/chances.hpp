// The lesson of a line battle: what each unit risks, and how a choice of target changes that.
#pragma once

#include "core/game/line_view.hpp"
#include "web/line/layout.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// Under each engaged Roman unit. With an `aim`, the risks that it would change show both values.
void draw_chances(Ui& ui, const LineLayout& layout, const LineView& line, const Aim* aim);

/// Where the card goes for one of the targets on offer.
Rect aim_card_rect(const LineLayout& layout, std::size_t position);

void draw_aim_card(Ui& ui, Rect rect, const LineView& line, const Aim& aim, bool lit);

}  // namespace acies::web
