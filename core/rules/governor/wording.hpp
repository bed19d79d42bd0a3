// How things are named in sentences.
#pragma once

#include <string>

#include "core/game/game.hpp"
#include "core/rules/governor/sums.hpp"

namespace acies::governor {

/// "the Ninth".
std::string the(Legion legion);
/// "the Second and the Ninth".
std::string the(Legions legions);
/// "the Silures", "Deva".
std::string the(Space space);
/// "among the Silures", "at Deva".
std::string among(Space space);
/// "veterans (3-5)", "Iceni auxiliaries (2-3)".
std::string name_of(Member member);
/// "a unit of the Silures", "Calgacus".
std::string name_of(Chit chit);
/// Every cohort and auxiliary, as a list.
std::string roster(const Force& force);
/// "one chit moves from Unfriendly to Hostile".
std::string shift_text(Shift shift);
/// "1 action and 2 coins".
std::string price_text(const Price& price);
/// `over` in `under`, as a whole percentage.
std::string chance_text(int over, int under = line::die_faces);
/// That of the reorganisation in hand, which may follow a battle.
RuleId reorganising_rule(const State& state);
/// The event that opens a turn.
Event new_year(const Setup& setup, const State& state);
/// The state must have an ending.
Result verdict(const Setup& setup, const State& state);

}  // namespace acies::governor
