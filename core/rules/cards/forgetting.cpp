#include "core/rules/cards/forgetting.hpp"

#include "core/game/forgetful.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/table/rides.hpp"

namespace acies::cards {
namespace {

/// Whether one roll of a rampage could remove the piece.
bool frail(const Battle& battle, PieceId piece) { return battle[piece].blocks <= rampage_dice; }

bool may_be_fresh(const Battle& battle, PieceId unit) {
  return battle.troop(unit).fresh_blocks() > 0;
}

/// The units that a leader could flee to once the elephants are gone.
PieceSet hosts_for(Battle battle, PieceId leader) {
  battle.lift(battle.roll.roller, Status::lost);
  Routes routes;
  battle.field().flights(battle, leader, routes);
  PieceSet hosts;
  for (const Route& route : routes) {
    hosts = hosts | only_if_any(battle.field().companion(battle, leader, route.end()));
  }
  return hosts;
}

/// Whether a unit has no leader, or one who would get away from where it stands.
bool risks_no_flight(const Battle& battle, PieceId unit) {
  return !battle.paired(unit) || flees_safely(battle, battle[unit].partner, {});
}

/// For elephants that are lost after their rampage (TR-46). A bystander then matters only if his
/// death could move `party` in their column, or if the party's leader must flee past or to him. The
/// rolls that decide this go first: their order matters only within a column.
void narrow_rampage(const Battle& before, PieceId party, Battle& battle) {
  const PieceId elephants = battle.roll.roller;
  const PieceId leader = before[party].partner;
  PieceSet victims = battle.turn.menaced | only(battle.roll.target);
  for (const PieceId unit : battle.units(battle.side(elephants)) - victims) {
    if (!may_be_fresh(battle, unit)) battle[unit].blocks = before[unit].blocks;
  }
  PieceSet first;
  if (battle.turn.fleeing.has(leader) && flees_safely(battle, leader, only(elephants))) {
    battle.turn.fleeing = victims = {};
  } else if (battle.turn.fleeing.has(leader)) {
    for (const PieceId piece : victims) {
      if (frail(battle, piece) || battle.paired(piece) || may_be_fresh(battle, piece)) {
        first = first | battle.file_of(piece);
      }
    }
    if (first.empty() && !several(battle.turn.fleeing)) {
      victims = victims & hosts_for(battle, leader);
    }
  } else if (victims.has(party) && frail(battle, party) && battle.paired(party)) {
    first = battle.file_of(party);
  } else {
    victims = victims & those(battle.file_of(party),
                              [&](PieceId unit) { return unit == party || frail(battle, unit); });
  }
  battle.turn.menaced = victims;
  // A column that closes up may take a lone leader in, so he keeps his turn.
  const auto in_column = [&](PieceId unit) { return battle.column_of(unit) != nullptr; };
  const bool closes_up = !those(first, in_column).empty();
  if (first.empty() || (closes_up && !(victims & battle.setup().leaders).empty())) first = victims;
  if (!first.has(battle.roll.target)) {
    const PieceList next = battle.field().rampage_victims(battle, elephants, victims & first);
    if (next.empty()) {
      battle.turn.menaced = victims - first;
      battle.roll = {};
      settle_tasks(battle, nullptr);
      return;
    }
    start_roll(battle, Purpose::rampage, elephants, next[0], nullptr);
  }
  battle.turn.menaced.remove(battle.roll.target);
}

/// On the table, nothing but flights is rolled after a flight.
void skip_flights(const Battle& before, Action action, Battle& battle) {
  const PieceId leader = battle.subject();
  const PieceSet followed = only(action.piece) | only_if_any(before[action.piece].partner) |
                            only_if_any(before[before.subject()].partner);
  if ((battle.turn.fleeing & followed).empty() &&
      (!followed.has(leader) || (leader != action.piece && flees_safely(battle, leader, {})))) {
    battle.turn.fleeing = {};
    battle.pop();
    settle_tasks(battle, nullptr);
  }
}

/// As a forecast assumes. It stops short of seeking the ways back, which is dear on the table, so
/// that rolls that owe the same retreat are merged first.
void ignore_flags(Battle& battle) {
  take_flags(battle, ignorable_flags(battle), nullptr);
  if (battle.step() != Step::retreat) settle_tasks(battle, nullptr);
}

/// A target that battles back has only a rampage left to fear, and its blocks sway nothing else.
int restore_target(const Battle& before, PieceId target, Battle& battle) {
  const PieceId attacker = battle.fight.attacker;
  const bool threatened =
      battle.troop(attacker).elephants() &&
      (battle.customs().elephants_retreat || battle.paired(attacker) || frail(battle, target));
  const bool counts_fresh = target != battle.fight.defender && may_be_fresh(battle, target);
  const std::uint8_t blocks = before[target].blocks;
  if (threatened || counts_fresh || !battle.present.has(target) || blocks > Forgetful::loss_limit) {
    return 0;
  }
  return blocks - std::exchange(battle[target].blocks, blocks);
}

}  // namespace

void forget_dice(Roll& roll) {
  const bool finished = roll.enough > 0 && roll.hits == roll.enough + (roll.veteran ? 1 : 0);
  if (finished && !roll.last_shot && !roll.wary_of_doubles) {
    roll.dice = roll.flags = roll.waiting = 0;
    roll.sword_hit = false;
  }
  if (roll.purpose == Purpose::panic && roll.flags > 0) {
    roll.dice = 0;
  }
  if (roll.dice == 0 && roll.waiting == 0) {
    roll.helmets = roll.swords_ignored = roll.symbols_ignored = roll.shown = 0;
  }
}

int forget_details(const Battle& before, Action action, Battle& battle) {
  const bool on_table = battle.setup().table.has_value();
  if (on_table && battle.step() == Step::flags && battle.roll.dice == 0) ignore_flags(battle);
  const Purpose purpose = battle.roll.purpose;
  if (battle.step() == Step::retreat || battle.step() == Step::flee) {
    battle.fight.sword_ignored = false;  // The flags are settled.
  }
  if (purpose == Purpose::attack) {
    battle.fight.pila_for = battle.fight.pila_against = 0;
  } else if (purpose == Purpose::rampage && on_table &&
             risks_no_flight(battle, battle.roll.roller)) {
    narrow_rampage(before, battle.roll.roller == action.piece ? before.subject() : action.piece,
                   battle);
  } else if (battle.step() == Step::flee && on_table) {
    skip_flights(before, action, battle);
  }
  return purpose == Purpose::battle_back ? restore_target(before, action.piece, battle) : 0;
}

}  // namespace acies::cards
