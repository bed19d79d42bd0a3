#include "core/rules/cards/movement.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/sections.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

/// Its move under this turn's card, short of a charge.
int march_of(const Battle& battle, const Troop& troop) {
  const bool runs = battle.under(Card::at_the_run) &&
                    (troop.type == TroopType::auxiliaries || troop.type == TroopType::medium_foot ||
                     troop.type == TroopType::heavy_foot);
  if (runs && troop.move > 0) {
    return std::max(troop.move, battle.field().span(2));
  }
  if (battle.under(Card::charge) && troop.symbol == Face::heavy && troop.move > 0) {
    return std::max(troop.move, battle.field().span(3));
  }
  return troop.move;
}

bool is_charge(const Battle& battle, PieceId piece, const Route& route) {
  return !battle.is_leader(piece) && battle.troop(piece).warband() && !battle.in_reserve(piece) &&
         !route.by(Verb::back) && route.length() > battle.troop(piece).move;
}

bool is_landing(const Battle& battle, PieceId piece, const Route& route) {
  return !battle.is_leader(piece) && battle.field().afloat(battle.at(piece)) &&
         !battle.field().afloat(route.to);
}

bool finds_target(const Battle& battle, PieceId unit, Pose pose) {
  const Field& field = battle.field();
  const bool reaches_unit = !field.within_reach(battle, unit, pose).empty();
  if (!battle.customs().charges_leaders) {
    return reaches_unit;
  }
  const PieceSet lone = battle.leaders(opponent(battle.side(unit))) - battle.chart().paired;
  const auto beside = [&](PieceId leader) {
    return field.distance(pose.at, battle.at(leader)) <= field.span(1);
  };
  if (!reaches_unit && !battle.can_shoot(unit) && those(lone, beside).empty()) {
    return false;
  }
  Battle trial = battle;
  trial.place(unit, pose);
  trial.turn.moved.add(unit);
  return has_target(trial, unit);
}

/// Whether `route_bar` may have something against a move that the board lists. A useful choice of
/// free moves has been put to it already.
bool needs_sifting(const Battle& battle, PieceId piece) {
  return !battle.customs().free_moves &&
         (battle.in_reserve(piece) || (!battle.is_leader(piece) && battle.troop(piece).warband()));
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
  if (battle.head_of(piece) != piece) {
    return Refusal{"That unit follows the head of its column.", "TR-37"};
  }
  if (battle.turn.landed.has(piece)) {
    return Refusal{"Landing is a unit's whole move.", "BR-12"};
  }
  return battle.turn.moved.has(piece) ? battle.field().footing(battle, piece).stops : Bar{};
}

Event move_event(const Battle& battle, PieceId piece, const Route& route) {
  if (battle.in_reserve(piece)) {
    return movement(battle, piece, route, does(battle, piece, "sail") + " in.", "BR-28");
  }
  const Field& field = battle.field();
  const bool leader = battle.is_leader(piece);

  const PieceId met =
      leader || !battle.paired(piece) ? field.companion(battle, piece, route.end()) : PieceId::none;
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
  } else if (route.by(Verb::back)) {
    verb = "step back";
    rule = "TR-19";
  } else if (route.by(Verb::weave) || battle.turn.legs > 0) {
    verb = "weave";
    rule = "TR-20";
  } else if (route.stride && route.length() == 0) {
    verb = "wheel";
  }
  std::string text = does(battle, piece, verb);
  if (route.stride && route.length() > 0) {
    text += " " + field.length_words(route.length());
  }
  if (const std::string_view where = field.entering(battle.at(piece), route.to); !where.empty()) {
    text += fmt::format(" {}", where);
  }
  if (met != PieceId::none) {
    text += " to join " + the(battle, met);
  } else if (!leader && battle.paired(piece)) {
    text += " with " + the(battle, battle[piece].partner);
  }
  if (battle.column_of(piece) != nullptr) {
    text += ", and their column follows";
  }
  return movement(battle, piece, route, text + ".", rule);
}

}  // namespace

Pace pace_of(const Battle& battle, PieceId piece) {
  const Field& field = battle.field();
  if (battle.is_leader(piece)) {  // CH-22, BR-5
    return {.distance = field.span(piece == battle.switches().great_leader ? 4 : 3)};
  }
  const Troop& troop = battle.troop(piece);
  const int march = march_of(battle, troop);
  int distance = march;
  if (battle.under(Card::advance_line)) {
    distance = std::min(march, field.span(1));
  } else if (troop.warband() && march > 0) {  // CH-8
    distance = std::max(march, field.span(battle.under(Card::at_the_run) ? 3 : 2));
  }
  if (battle.turn.legs > 0 && piece == battle.turn.selected) {
    return {.distance = distance - battle.turn.woven, .weaving = true};
  }
  const bool loose = battle.under(Card::light_troops) || battle.under(Card::shoot_and_run);
  return {.distance = distance,
          .back = std::min(march / 2, distance),
          .through_friends = loose && troop.light_foot()};
}

Bar route_bar(const Battle& battle, PieceId piece, const Route& route) {
  if (battle.in_reserve(piece) && !within_sections(battle, piece, route.to)) {
    return Refusal{"The card has no order to spare for that section.", "BR-28"};
  }
  if (!is_charge(battle, piece, route)) {
    return std::nullopt;
  }
  if (!finds_target(battle, piece, route.end())) {
    return Refusal{"A warband goes that far only to charge an enemy.", "CH-8"};
  }
  if (battles_open(battle, piece) <= 0) {
    return Refusal{"The card has no battle to spare for another charge.", "TR-22"};
  }
  return std::nullopt;
}

void ordered_moves(const Battle& battle, PieceId piece, Routes& routes) {
  battle.field().moves(battle, piece, pace_of(battle, piece), routes);
  if (needs_sifting(battle, piece)) {
    routes.keep_if([&](const Route& route) { return !route_bar(battle, piece, route); });
  }
}

void list_ordered_moves(const Battle& battle, PieceId piece, ActionList& actions) {
  if (!needs_sifting(battle, piece)) {
    battle.field().list_moves(battle, piece, pace_of(battle, piece), actions);
    return;
  }
  Routes routes;
  ordered_moves(battle, piece, routes);
  for (const Route& route : routes) {
    actions.push_back(route.action(Verb::move));
  }
}

Way ordered_move(const Battle& battle, PieceId piece, Action action) {
  const Way way = battle.field().move(battle, piece, pace_of(battle, piece), action);
  const Bar bar = way ? route_bar(battle, piece, *way) : Bar{};
  return bar ? std::unexpected(*bar) : way;
}

Bar mover_bar(const Battle& battle, PieceId piece) {
  if (const Bar bar = standing_bar(battle, piece)) {
    return bar;
  }
  if (battle.field().surely_moves(battle, piece, pace_of(battle, piece))) {
    return std::nullopt;
  }
  Routes routes;
  ordered_moves(battle, piece, routes);
  return routes.empty() ? Refusal{"That piece has nowhere to go.", "CH-20"} : Bar{};
}

PieceSet movers(const Battle& battle) {
  return those(battle.turn.ordered - battle.turn.stepped,
               [&](PieceId piece) { return !mover_bar(battle, piece); });
}

PieceSet first_movers(const Battle& battle) {
  return first_two(battle.turn.ordered - battle.turn.stepped,
                   [&](PieceId piece) { return !mover_bar(battle, piece); });
}

void step_along(Battle& battle, PieceId piece, const Route& route, Events* events) {
  if (battle.in_reserve(piece)) {
    battle[piece].sections = battle.field().sections(battle.active, route.to);
    battle.turn.fought.add(piece);  // BR-28: arriving is all that it does.
  } else if (is_charge(battle, piece, route)) {
    battle.turn.chargers.add(piece);
  } else if (!battle.is_leader(piece)) {
    const Troop& troop = battle.troop(piece);
    if (troop.machines() ||
        (troop.type == TroopType::auxiliaries && route.length() > battle.field().span(1) &&
         !battle.under(Card::at_the_run))) {
      battle.turn.winded.add(piece);  // CH-8
    }
  }
  if (is_landing(battle, piece, route)) {
    battle.turn.landed.add(piece);
  }
  travel(battle, piece, route, events);
  const PieceSet file = battle.file_of(piece);
  Turn& turn = battle.turn;
  turn.moved = turn.moved | file;
  turn.stepped = turn.stepped | file;
  if (route.by(Verb::back)) {
    turn.backed = turn.backed | file;
  }
  for (const PieceId each : file) {
    if (battle.paired(each)) {
      turn.stepped = turn.stepped | battle.file_of(battle[each].partner);  // CH-22
    }
  }
}

void make_ordered_move(Battle& battle, Action action, Events* events) {
  Turn& turn = battle.turn;
  const PieceId piece = turn.selected;
  const Route route = battle.field().legal_route(battle, piece, pace_of(battle, piece), action);
  tell(events, [&] { return move_event(battle, piece, route); });
  step_along(battle, piece, route, events);
  turn.checked = {};  // CH-40
  if (route.by(Verb::weave) && turn.legs + 1 < most_legs) {
    ++turn.legs;
    turn.woven += route.length();
    turn.stepped.remove(piece);
  } else {
    put_down(battle);
  }
  risk_marsh(battle, piece, events);
}

void put_down(Battle& battle) {
  if (battle.turn.legs > 0) {
    battle.turn.stepped.add(battle.turn.selected);
  }
  battle.turn.selected = PieceId::none;
  battle.turn.legs = battle.turn.woven = 0;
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
