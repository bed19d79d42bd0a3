// How pieces are named in sentences, and the events of a battle.
#pragma once

#include <string>

#include "core/game/telling.hpp"
#include "core/rules/line/battle.hpp"

namespace acies::line {

inline constexpr std::array<std::string_view, 4> rank_names{"Auxiliaries", "Recruits", "Veterans",
                                                            "Picked men"};
inline constexpr std::array<std::string_view, 3> legion_names{"Second", "Ninth", "Twentieth"};

/// "Veterans of the Second", "Iceni auxiliaries".
std::string name_of(const Unit& unit);
std::string name_of(const Battle& battle, PieceId piece);
/// "the Swordsmen".
std::string the(const Battle& battle, PieceId piece);
/// "Ambush among the Silures".
std::string title_of(const Terms& terms);
/// Who strikes first, and who picks targets.
std::string terms_text(const Terms& terms);
/// How a triumph stands, when it allows `spare` more losses.
std::string triumph_text(int spare);
/// "3 or more", "any roll", for the highest `faces` of the die.
std::string needs(int faces);
/// The sums behind the attack on `warband` by the unit whose turn it is.
Reasons attack_reasons(const Battle& battle, PieceId warband, bool chosen);

// An event that changes the display is made before the change, but for `arrival` and `deploying`.

Event opening(const Battle& battle);
Event formation(const Battle& battle, int die);
Event arrival(const Battle& battle, Space space);
Event deploying(PieceId unit, Space from, Space to);
Event deployed(const Battle& battle);
Event new_round(const Battle& battle);
void tell_attack(const Battle& battle, int die, bool hits, Events& events);
void tell_defence(const Battle& battle, int die, bool dies, Events& events);
Event safety(const Battle& battle, Space space);
Event turning_grey(const Battle& battle, Space space, RuleId rule);
Event death(const Battle& battle, Space space, RuleId rule);
Event filling(const Battle& battle, Space from, Space hole);
Event ending(const Battle& battle);

}  // namespace acies::line
