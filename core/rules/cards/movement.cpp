#include "core/rules/cards/movement.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

Pace pace_of(const Battle& battle, PieceId piece) {
  if (battle.is_leader(piece)) {
    return {.distance = piece == battle.switches().great_leader ? 4 : 3};  // CH-22, BR-5
  }
  const Troop& troop = battle.troop(piece);
  const bool runs = troop.type == TroopType::auxiliaries || troop.type == TroopType::medium_foot ||
                    troop.type == TroopType::heavy_foot;
  int distance = troop.move;
  if (distance == 0 || battle.under(Card::advance_line)) {
    distance = std::min(distance, 1);
  } else if (troop.warband()) {
    distance = std::max(distance, battle.under(Card::at_the_run) ? 3 : 2);  // CH-8
  } else if (battle.under(Card::at_the_run) && runs) {
    distance = std::max(distance, 2);
  } else if (battle.under(Card::charge) && troop.symbol == Face::heavy) {
    distance = std::max(distance, 3);
  }
  const bool loose = battle.under(Card::light_troops) || battle.under(Card::shoot_and_run);
  return {.distance = distance, .through_friends = loose && troop.light_foot()};
}

bool is_charge(const Battle& battle, PieceId piece, const Route& route) {
  return !battle.is_leader(piece) && battle.troop(piece).warband() && !battle.in_reserve(piece) &&
         route.length() > battle.troop(piece).move;
}

bool is_landing(const Battle& battle, PieceId piece, const Route& route) {
  return !battle.is_leader(piece) && battle.field().afloat(battle.at(piece)) &&
         !battle.field().afloat(route.to);
}

bool finds_target(const Battle& battle, PieceId unit, Place place) {
  Battle trial = battle;
  trial.place(unit, place);
  trial.turn.moved.add(unit);
  return has_target(trial, unit);
}

bool allowed(const Battle& battle, PieceId piece, const Route& route) {
  if (battle.in_reserve(piece)) {
    return within_sections(battle, piece, route.to);
  }
  return !is_charge(battle, piece, route) || finds_target(battle, piece, route.to);
}

/// The reasons that need no search of the map.
Bar standing_bar(const Battle& battle, PieceId piece) {
  if (!battle.turn.ordered.has(piece)) {
    return Refusal{"That piece has no order this turn.", "CH-11"};
  }
  if (!battle.present.has(piece) && !battle.in_reserve(piece)) {
    return Refusal{"That piece has left the battle.", "CH-5"};
  }
  if (battle.under(Card::hail) || battle.under(Card::press)) {
    return Refusal{"Nobody moves under this card.", "CH-14"};
  }
  if (battle.turn.stepped.has(piece)) {
    return battle.turn.moved.has(piece)
               ? Refusal{"That piece has made its move.", "CH-11"}
               : Refusal{"A leader and a unit that meet cannot move again this step.", "CH-22"};
  }
  if (battle.turn.landed.has(piece)) {
    return Refusal{"Landing is a unit's whole move.", "BR-12"};
  }
  return battle.turn.moved.has(piece) ? battle.field().footing(battle, piece).stops : Bar{};
}

Event move_event(const Battle& battle, PieceId piece, const Route& route) {
  if (battle.in_reserve(piece)) {
    return movement(battle, piece, route, 1, does(battle, piece, "sail") + " in.", "BR-28");
  }
  const Field& field = battle.field();
  const bool leader = battle.is_leader(piece);

  const PieceId met = battle.piece_at(route.to);
  std::string_view verb = "move";
  RuleId rule = leader ? "CH-22" : "CH-20";
  if (is_landing(battle, piece, route)) {
    verb = "leap";
    rule = "BR-12";
  } else if (is_charge(battle, piece, route)) {
    verb = "charge";
    rule = "CH-8";
  } else if (!leader && field.afloat(route.to)) {
    verb = "row";
    rule = "BR-13";
  }
  std::string text = does(battle, piece, verb);
  if (const std::string_view where = field.entering(battle.at(piece), route.to); !where.empty()) {
    text += fmt::format(" {}", where);
  }
  if (met != PieceId::none) {
    text += " to join " + the(battle, met);
  } else if (!leader && battle.paired(piece)) {
    text += " with " + the(battle, battle[piece].partner);
  }
  return movement(battle, piece, route, route.length(), text + ".", rule);
}

}  // namespace

void ordered_moves(const Battle& battle, PieceId piece, Routes& routes) {
  battle.field().moves(battle, piece, pace_of(battle, piece), routes);
  routes.keep_if([&](const Route& route) { return allowed(battle, piece, route); });
}

Bar mover_bar(const Battle& battle, PieceId piece) {
  if (const Bar bar = standing_bar(battle, piece)) {
    return bar;
  }
  Routes routes;
  ordered_moves(battle, piece, routes);
  return routes.empty() ? Refusal{"That piece has nowhere to go.", "CH-20"} : Bar{};
}

PieceSet movers(const Battle& battle) {
  return unbarred(battle, battle.turn.ordered - battle.turn.stepped, mover_bar);
}

Refusal move_refusal(const Battle& battle, PieceId piece, Place to) {
  if (to == battle.at(piece)) {
    return {"The piece is already there.", "CH-20"};
  }
  if (battle.phase == Phase::move &&
      battle.army(opponent(battle.active)).has(battle.piece_at(to))) {
    return {"The enemy holds that hex. To attack, finish moving first.", "CH-20"};
  }
  if (const Bar bar = battle.field().entry_bar(battle, piece, to)) {
    return *bar;
  }
  if (battle.in_reserve(piece)) {
    return {within_sections(battle, piece, to) ? "Reserves arrive at sea, next to the surf."
                                               : "The card has no order to spare for that section.",
            "BR-28"};
  }
  const Pace pace = pace_of(battle, piece);
  Routes routes;
  battle.field().moves(battle, piece, pace, routes);
  if (route_to(routes, to) != nullptr) {
    return {"A warband goes that far only to charge an enemy.", "CH-8"};
  }
  if (battle.field().distance(battle.at(piece), to) > pace.distance) {
    return {"That is too far to go this turn.", "CH-20"};
  }
  return {"Other troops or the ground are in the way.", "CH-20"};
}

void step_along(Battle& battle, PieceId piece, const Route& route) {
  if (battle.in_reserve(piece)) {
    battle[piece].sections = battle.field().sections(battle.active, route.to);
    battle.turn.fought.add(piece);  // BR-28: arriving is all that it does.
  } else if (is_charge(battle, piece, route)) {
    battle.turn.chargers.add(piece);
  } else if (!battle.is_leader(piece)) {
    const Troop& troop = battle.troop(piece);
    if (troop.machines() || (troop.type == TroopType::auxiliaries && route.length() > 1 &&
                             !battle.under(Card::at_the_run))) {
      battle.turn.winded.add(piece);  // CH-8
    }
  }
  if (is_landing(battle, piece, route)) {
    battle.turn.landed.add(piece);
  }
  battle.place(piece, route.to);
  battle.turn.moved.add(piece);
  battle.turn.stepped.add(piece);
  if (battle.paired(piece)) {
    battle.turn.stepped.add(battle[piece].partner);  // CH-22
  }
}

void make_ordered_move(Battle& battle, PieceId piece, Place to, Events* events) {
  Routes routes;
  ordered_moves(battle, piece, routes);
  const Route& route = *route_to(routes, to);
  tell(events, [&] { return move_event(battle, piece, route); });
  step_along(battle, piece, route);
  battle.turn.checked = {};  // CH-40
  risk_marsh(battle, piece, events);
}

const Route* route_to(const Routes& routes, Place to) {
  const Route* const found = std::ranges::find(routes, to, &Route::to);
  return found == routes.end() ? nullptr : found;
}

void risk_marsh(Battle& battle, PieceId piece, Events* events) {
  if (battle.field().treacherous(battle.at(piece))) {
    start_roll(battle, Purpose::marsh, PieceId::none, piece, events);
  }
}

}  // namespace acies::cards
