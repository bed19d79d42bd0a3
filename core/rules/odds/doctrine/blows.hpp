// Advice on the steps after the move: placing leaders, shooting and attacking.
#pragma once

#include "core/rules/odds/doctrine/onset.hpp"

namespace acies::odds {

Work advise_leader(const Battle& battle, const Prices& prices, Choices& choices);
Work advise_shot(const Battle& battle, const Prices& prices, Choices& choices);
Work advise_attack(const Battle& battle, const Prices& prices, Choices& choices);

}  // namespace acies::odds
