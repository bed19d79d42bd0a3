// Carrying a campaign forward: by an action, by a die, and through what needs neither.
#pragma once

#include "core/game/chance.hpp"
#include "core/game/telling.hpp"
#include "core/rules/empire/action.hpp"
#include "core/rules/empire/setup.hpp"

namespace acies::empire {

struct Play {
  const Setup& setup;
  State& state;
  Events* events;

  /// Adds the event that `make_event` builds, if anyone is listening.
  template <typename MakeEvent>
  void tell(const MakeEvent& make_event) const {
    acies::tell(events, make_event);
    if (events != nullptr) events->back().on_map = true;
  }
};

// The sequence of play (turn.cpp).

/// Goes on to the next die or choice.
void run(const Play& play);
/// `action` must be legal.
void act(const Play& play, Action action);
Chance chance_of(const State& state);
void take_die(const Play& play, int face);
void announce_turn(const Play& play);
void score_turn(const Play& play);

// The Roman phase (romans.cpp).

/// Any action of `Step::orders`, which is paid for already.
void give_order(const Play& play, Action action);
void strike(const Play& play, int face);

// The barbarian phase (barbarians.cpp).

void begin_invasions(const Play& play);
/// A die of EM-18 or EM-39.
void muster(const Play& play, int face);
void march(const Play& play);
/// `face` is 0 if the general chose the way.
void take_route(const Play& play, Province to, int face);
void pay_off(const Play& play, int face);
/// Goes on with the attack on the province where the stack stands.
void press_attack(const Play& play);
void defend(const Play& play, int face);
void flee(const Play& play, Province to);

}  // namespace acies::empire
