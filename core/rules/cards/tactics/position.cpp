#include "core/rules/cards/tactics/position.hpp"

#include <algorithm>

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/targets.hpp"

namespace acies::cards {
namespace {

constexpr int step_value = 15;     ///< For each hex nearer the enemy.
constexpr int friend_value = 12;   ///< For each of two friends alongside.
constexpr int led_value = 40;      ///< For a leader who is with a unit.
constexpr int arrival_value = 55;  ///< For a reserve that reaches the board.
constexpr int far = 99;

/// Caution wears off as a battle drags on, so that two careful generals still fight.
int caution(const Battle& battle) { return std::max(8, 35 - (battle.turn_number / 3)); }

/// The dice that the enemy could bring against `piece` next turn, in quarters.
int threat(const Battle& battle, PieceId piece) {
  const Field& field = battle.field();
  const Place place = battle.at(piece);
  int quarters = 0;
  for (const PieceId enemy : battle.units(opponent(battle.side(piece)))) {
    const Troop& troop = battle.troop(enemy);
    const int march = field.march(battle.at(enemy), place);
    if (march <= troop.move + (troop.warband() ? 2 : 1) && !field.afloat(place)) {
      const int dice = troop.elephants() ? 4 : troop.dice;
      quarters += dice * (troop.swords ? 2 : 1) * (march == 1 ? 3 : 2) / 2;
    } else if (field.distance(battle.at(enemy), place) <= troop.range) {
      quarters += 2;
    }
  }
  return std::min(quarters, 24);
}

/// How far the unit is from where it would like to fight.
int distance_to_go(const Battle& battle, PieceId unit) {
  const Troop& troop = battle.troop(unit);
  const bool shoots = troop.range > 0 && !troop.swords;
  int least = far;
  for (const PieceId enemy : battle.units(opponent(battle.side(unit)))) {
    const Place from = battle.at(unit);
    const Place to = battle.at(enemy);
    least = std::min(least, shoots ? std::max(0, battle.field().distance(from, to) - troop.range)
                                   : battle.field().march(from, to) - 1);
  }
  return least == far ? 0 : least;
}

int leader_place_value(const Battle& battle, PieceId leader) {
  const int worth = loss_value(battle, leader, 1);
  const int danger = threat(battle, leader);
  if (!battle.paired(leader)) {
    int nearest = far;
    for (const PieceId unit : battle.units(battle.side(leader))) {
      nearest = std::min(nearest, battle.field().distance(battle.at(leader), battle.at(unit)));
    }
    return -(worth * danger / 40) - (nearest * step_value);
  }
  // He belongs with a strong unit that fights hand to hand, and leaves one that is about to break.
  const PieceId unit = battle[leader].partner;
  const Troop& troop = battle.troop(unit);
  const int blocks = battle[unit].blocks;
  const int use = troop.swords && !troop.elephants() ? (troop.dice * 8) + (blocks * 8) : 0;
  return led_value + use - (std::min(distance_to_go(battle, unit), 4) * step_value / 3) -
         (worth * danger / (40 * blocks * blocks * blocks));
}

int unit_place_value(const Battle& battle, PieceId unit) {
  const int blocks = battle[unit].blocks;
  const bool spent = blocks == 1 && battle.muster(unit).full_blocks > 2;
  const int eagerness = spent ? step_value / 4 : step_value;
  const int exposure = loss_value(battle, unit, blocks) / (blocks + 1) / (blocks + 1);
  const int friends =
      battle.field().adjacent(battle, unit, battle.stands(battle.side(unit))).size();
  const bool passenger = battle.field().afloat(battle.at(unit)) && battle.troop(unit).range == 0;
  return (std::min(friends, 2) * friend_value) - (distance_to_go(battle, unit) * eagerness) -
         (passenger ? 2 * eagerness : 0) -
         (threat(battle, unit) * exposure * caution(battle) / 400);
}

/// A unit's own place, its attack, and the leaders whom it may have joined.
int prospects(const Battle& battle, PieceId piece) {
  if (battle.is_leader(piece)) {
    return place_value(battle, piece);
  }
  int value = place_value(battle, piece);
  for (const PieceId leader : battle.leaders(battle.side(piece))) {
    value += place_value(battle, leader) / 2;
  }
  const bool fights = battle.phase != Phase::move_again && !battle.turn.winded.has(piece) &&
                      !battle.turn.fought.has(piece);
  return value + (fights ? best_attack(battle, piece) : 0);
}

int prospects_after(const Battle& battle, PieceId piece, const Route& route) {
  Battle trial = battle;
  step_along(trial, piece, route);
  const int marsh = route.risk * loss_value(trial, piece, 1) / 6;
  if (battle.in_reserve(piece)) {
    return std::max(2, arrival_value + (place_value(trial, piece) / 2));
  }
  return prospects(trial, piece) - marsh;
}

int prospects_staying(const Battle& battle, PieceId piece) {
  return battle.in_reserve(piece) ? 0 : prospects(battle, piece);
}

}  // namespace

int place_value(const Battle& battle, PieceId piece) {
  return battle.is_leader(piece) ? leader_place_value(battle, piece)
                                 : unit_place_value(battle, piece);
}

int best_attack(const Battle& battle, PieceId unit) {
  ActionList attacks;
  list_targets(battle, unit, attacks);
  int best = battle.turn.chargers.has(unit) && !attacks.empty() ? -victory_value : 0;
  for (const Action attack : attacks) {
    best = std::max(best, attack_value(battle, verb_of(attack), unit, attack.piece));
  }
  return battle.under(Card::hail) ? 2 * best : best;
}

int move_gain(const Battle& battle, PieceId piece, const Route& route) {
  return prospects_after(battle, piece, route) - prospects_staying(battle, piece);
}

int best_move_gain(const Battle& battle, PieceId piece) {
  if (mover_bar(battle, piece)) {
    return 0;
  }
  Routes routes;
  ordered_moves(battle, piece, routes);
  const int staying = prospects_staying(battle, piece);
  int best = 0;
  for (const Route& route : routes) {
    best = std::max(best, prospects_after(battle, piece, route) - staying);
  }
  return best;
}

int order_value(const Battle& battle, PieceId piece) {
  Battle trial = battle;
  give_order(trial, piece, nullptr);
  trial.phase = Phase::move;
  const bool fights = !trial.is_leader(piece) && trial.present.has(piece);
  return best_move_gain(trial, piece) + (fights ? best_attack(trial, piece) : 0);
}

}  // namespace acies::cards
