// The keyboard's way round the map.
#pragma once

#include <string_view>

#include "web/field/field.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// Where on the screen an offer on the map is asked for.
Rect rect_of(Field& field, const Offer& offer);

/// A stop for each piece, target and place that can be chosen, from left to right.
void add_map_stops(Ui& ui, Field& field);

// What the stop of that id stands for, if anything.

const Choice* focused_choice(Field& field, std::string_view id);
PieceId focused_piece(Field& field, std::string_view id);

}  // namespace acies::web
