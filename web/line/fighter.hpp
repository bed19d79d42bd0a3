// A unit of a line battle as a counter, and its chances in figures.
#pragma once

#include <string>

#include "core/game/line_view.hpp"
#include "web/render/emblems.hpp"
#include "web/render/outline.hpp"

namespace acies::web {

/// Romans are square, and warbands rounded.
Outline outline_of(bool roman, Rect rect);

/// `halo` is a colour to light it with, or 0.
void draw_fighter(ImDrawList& list, const Fighter& fighter, Rect rect, const CounterLook& look = {},
                  ImU32 halo = 0);

/// "63%".
std::string percent(Fraction chance);
/// The same, or "safe".
std::string risk_words(Fraction death);
/// For a plate with pale words on it.
ImU32 risk_colour(Fraction death);

const Fighter* find_fighter(const LineView& line, PieceId piece);

}  // namespace acies::web
