// The odds of an attack, on a card that points at its target and covers neither party.
#pragma once

#include "web/field/field.hpp"
#include "web/ui/ui.hpp"

namespace acies::web {

/// The id of the card's backdrop.
inline constexpr std::string_view odds_id = "odds";

/// The card stays inside `bounds`. It takes taps only once the attack is being weighed.
void draw_odds_card(Ui& ui, Field& field, const Choice& attack, Rect bounds);

}  // namespace acies::web
