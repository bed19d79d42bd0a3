#include "core/rules/cards/tactics/position.hpp"

#include <algorithm>

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/planning.hpp"
#include "core/rules/cards/table/slide.hpp"
#include "core/rules/cards/tactics/exchange.hpp"
#include "core/rules/cards/tactics/line.hpp"
#include "core/rules/cards/targets.hpp"

namespace acies::cards {
namespace {

constexpr int step_value = 15;     ///< For each hex nearer the enemy.
constexpr int friend_value = 12;   ///< For each of two friends alongside.
constexpr int led_value = 40;      ///< For a leader who is with a unit.
constexpr int arrival_value = 55;  ///< For a reserve that reaches the board.
constexpr int far = 99;            ///< In hexes, as are the other distances here.

/// How much a general minds danger.
struct Temper {
  int caution;
  int turns;   ///< That it takes for a point of caution to wear off.
  int threat;  ///< The most that he counts, in quarters of a die.
};

/// He is warier on the table, where flanks count and more enemies can come at one unit.
Temper temper(const Battle& battle) {
  return battle.setup().table ? Temper{70, 2, 36} : Temper{35, 3, 24};
}

/// Caution wears off as a battle drags on, so that two careful generals still fight.
int caution(const Battle& battle) {
  return std::max(8, temper(battle).caution - (battle.turn_number / temper(battle).turns));
}

/// Between the centres of two units that are at grips.
int arms_length(const Field& field) { return (field.span(1) + 1) / 2; }

/// Whether two places are sure to be more than `length` apart. It spares a measurement.
bool beyond(const Battle& battle, Place from, Place to, int length) {
  return battle.setup().table ? squared_distance(from, to) >= squared(length + 1)
                              : distance(from, to) > length;
}

/// The dice that the enemy could bring against `piece` next turn, in quarters.
int threat(const Battle& battle, PieceId piece) {
  const Field& field = battle.field();
  const Place place = battle.at(piece);
  const int grip = arms_length(field);
  const bool afloat = field.afloat(place);
  const int most = temper(battle).threat;
  int quarters = 0;
  for (const PieceId enemy : battle.units(opponent(battle.side(piece)))) {
    const Troop& troop = battle.troop(enemy);
    const int reach = troop.move + ((troop.warband() ? 2 : 1) * grip);
    if (beyond(battle, battle.at(enemy), place, std::max(reach, troop.range))) continue;
    const int march = field.march(battle.at(enemy), place);
    if (march <= reach && !afloat) {
      const int dice = troop.elephants() ? 4 : troop.dice;
      const Aspect aspect = battle.is_leader(piece)
                                ? Aspect::front
                                : field.zone(battle, piece, battle.pose(piece), battle.at(enemy));
      quarters +=
          dice * (troop.swords ? 2 : 1) * ((march <= grip ? 3 : 2) + static_cast<int>(aspect)) / 2;
    } else if (battle.can_shoot(enemy) && !beyond(battle, battle.at(enemy), place, troop.range)) {
      quarters += 2;
    }
    if (quarters >= most) return most;
  }
  return quarters;
}

/// How far the unit is from where it would like to fight.
int distance_to_go(const Battle& battle, PieceId unit) {
  const Troop& troop = battle.troop(unit);
  const Field& field = battle.field();
  const bool shoots = battle.can_shoot(unit) && (!troop.swords || screens(battle, unit));
  const int near = shoots ? troop.range : arms_length(field);
  const int nowhere_near = (far * field.span(1)) + near;
  const Place from = battle.at(unit);
  int least = nowhere_near;
  for (const PieceId enemy : battle.units(opponent(battle.side(unit)))) {
    const Place to = battle.at(enemy);
    if (beyond(battle, from, to, least - 1)) continue;
    least = std::min(least, shoots ? field.distance(from, to) : field.march(from, to));
  }
  return least == nowhere_near ? 0 : std::max(0, least - near);
}

int leader_place_value(const Battle& battle, PieceId leader) {
  const int worth = loss_value(battle, leader, 1);
  const int danger = threat(battle, leader);
  const int hex = battle.field().span(1);
  if (!battle.paired(leader)) {
    int nearest = far * hex;
    for (const PieceId unit : battle.units(battle.side(leader))) {
      if (beyond(battle, battle.at(leader), battle.at(unit), nearest - 1)) continue;
      nearest = std::min(nearest, battle.field().distance(battle.at(leader), battle.at(unit)));
    }
    return -(worth * danger / 40) - (nearest * step_value / hex);
  }
  // He belongs with a strong unit that fights hand to hand, and leaves one that is about to break.
  const PieceId unit = battle[leader].partner;
  const Troop& troop = battle.troop(unit);
  const int blocks = battle[unit].blocks;
  const int use = troop.swords && !troop.elephants() ? (troop.dice * 8) + (blocks * 8) : 0;
  return led_value + use -
         (std::min(distance_to_go(battle, unit), 4 * hex) * step_value / (3 * hex)) -
         (worth * danger / (40 * blocks * blocks * blocks));
}

int unit_place_value(const Battle& battle, PieceId unit) {
  const int blocks = battle[unit].blocks;
  const bool disarmed = battle.empty_handed.has(unit) && !battle.troop(unit).swords;
  const bool spent = disarmed || (blocks == 1 && battle.muster(unit).full_blocks > 2);
  // A column brings up its other lines with it.
  const int eagerness = (spent ? step_value / 4 : step_value) * battle.file_of(unit).size();
  const int exposure = loss_value(battle, unit, blocks) / (blocks + 1) / (blocks + 1);
  const PieceSet friends = battle.field().adjacent(battle, unit, battle.stands(battle.side(unit))) |
                           followers(battle, unit);
  const bool passenger = battle.field().afloat(battle.at(unit)) && battle.troop(unit).range == 0;
  return (std::min(friends.size(), 2) * friend_value) + posture_value(battle, unit, friends) -
         (distance_to_go(battle, unit) * eagerness / battle.field().span(1)) -
         (passenger ? 2 * eagerness : 0) -
         (threat(battle, unit) * exposure * caution(battle) / 400);
}

/// A unit's own place, its attack, and the leaders whom it may have joined.
Use prospects(const Battle& battle, PieceId piece) {
  Use use{.march = place_value(battle, piece)};
  if (battle.is_leader(piece)) {
    return use;
  }
  for (const PieceId leader : battle.leaders(battle.side(piece))) {
    if (!battle.paired(leader) || battle[leader].partner == piece) {
      use.march += place_value(battle, leader) / 2;
    }
  }
  const bool fights = battle.phase != Phase::move_again && !battle.turn.winded.has(piece) &&
                      !battle.turn.fought.has(piece);
  use.fight = fights ? best_attack(battle, piece) : 0;
  return use;
}

Use prospects_after(const Battle& battle, PieceId piece, const Route& route) {
  Battle trial = battle;
  step_along(trial, piece, route);
  if (battle.in_reserve(piece)) {
    return {.march = std::max(2, arrival_value + (place_value(trial, piece) / 2))};
  }
  Use use = prospects(trial, piece);
  use.march -= route.risk * loss_value(trial, piece, 1) / 6;  // A marsh.
  return use;
}

Use prospects_staying(const Battle& battle, PieceId piece) {
  return battle.in_reserve(piece) ? Use{} : prospects(battle, piece);
}

/// A fight for which no battle is left may still come off in a later turn.
int total(Use use, bool has_battle) { return use.march + (has_battle ? use.fight : use.fight / 4); }

/// The moves that are weighed in choosing a card, an order or the next piece.
void likely_moves(const Battle& battle, PieceId piece, Routes& routes) {
  if (mover_bar(battle, piece)) {
    return;
  }
  if (!battle.customs().free_moves || battle.is_leader(piece)) {
    ordered_moves(battle, piece, routes);
    return;
  }
  ActionList actions;
  chief_moves(battle, piece, actions);
  for (const Action action : actions) {
    routes.push_back(route_of(battle, piece, stride_of(action)));
  }
}

}  // namespace

int place_value(const Battle& battle, PieceId piece) {
  return battle.is_leader(piece) ? leader_place_value(battle, piece)
                                 : unit_place_value(battle, piece);
}

int fight_value(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  const int value = attack_value(battle, verb, unit, target);
  return value > 0 ? value + ganging_value(battle, unit, target) : value;
}

int best_attack(const Battle& battle, PieceId unit) {
  ActionList attacks;
  list_targets(battle, unit, attacks);
  int best = battle.turn.chargers.has(unit) && !attacks.empty() ? -victory_value : 0;
  for (const Action attack : attacks) {
    best = std::max(best, fight_value(battle, verb_of(attack), unit, attack.piece));
  }
  return battle.under(Card::hail) ? 2 * best : best;
}

Mover::Mover(const Battle& battle, PieceId piece)
    : battle_(&battle),
      piece_(piece),
      has_battle_(has_battle_to_spare(battle, piece)),
      staying_(total(prospects_staying(battle, piece), has_battle_)) {}

int Mover::gain(const Route& route) const {
  return total(prospects_after(*battle_, piece_, route), has_battle_) - staying_;
}

int best_move_gain(const Battle& battle, PieceId piece) {
  Routes routes;
  likely_moves(battle, piece, routes);
  if (routes.empty()) {
    return 0;
  }
  const Mover mover(battle, piece);
  int best = 0;
  for (const Route& route : routes) {
    best = std::max(best, mover.gain(route));
  }
  return best;
}

Use use_of(const Battle& battle, PieceId piece) {
  Routes routes;
  likely_moves(battle, piece, routes);
  const Use staying = prospects_staying(battle, piece);
  int quiet = staying.march;
  int fighting = staying.march + staying.fight;
  for (const Route& route : routes) {
    const Use after = prospects_after(battle, piece, route);
    quiet = std::max(quiet, after.march);
    fighting = std::max(fighting, after.march + after.fight);
  }
  return {.march = quiet - staying.march, .fight = fighting - quiet};
}

}  // namespace acies::cards
