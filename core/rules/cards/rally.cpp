// The dice of Rally and of Seize the moment, and the blocks that a rally restores (CH-16, CH-17).
#include <algorithm>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

std::size_t healing_die(const Battle& battle, PieceId unit) {
  return die_for(battle.turn.gains, battle.troop(unit).symbol);
}

int rally_limit(const Battle& battle, PieceId unit) {
  const int limit = battle.switches().rally_limits[index(battle.side(unit))];  // BR-6
  const int full = battle.muster(unit).full_blocks;
  return limit > 0 ? std::min(limit, full) : full;
}

}  // namespace

Bar rally_bar(const Battle& battle, PieceId unit) {
  if (!battle.units(battle.active).has(unit)) {
    return Refusal{"Only your own units can rally.", "CH-17"};
  }
  const Troop& troop = battle.troop(unit);
  if (troop.elephants() || troop.arm == Arm::chariots) {
    return Refusal{"Elephants and chariots never rally.", "CH-17"};
  }
  if (!battle.paired(unit) &&
      battle.field().adjacent(battle, unit, battle.leaders(battle.active)).empty()) {
    return Refusal{"A unit rallies only with a leader or next to one.", "CH-17"};
  }
  if (battle[unit].blocks >= battle.muster(unit).full_blocks) {
    return Refusal{"That unit is at full strength.", "CH-17"};
  }
  if (battle[unit].blocks >= rally_limit(battle, unit)) {
    return Refusal{"A rally cannot raise that unit any higher.", "BR-6"};
  }
  if (battle.turn.gains[healing_die(battle, unit)] == 0) {
    return Refusal{"No die that is left matches that unit.", "CH-17"};
  }
  return std::nullopt;
}

PieceSet ralliable(const Battle& battle) {
  return those(battle.units(battle.active), [&](PieceId unit) { return !rally_bar(battle, unit); });
}

void rally(Battle& battle, PieceId unit, Events* events) {
  --battle.turn.gains[healing_die(battle, unit)];
  ++battle[unit].blocks;
  battle.turn.orders.add(unit);
  const PieceSet others = body_of(battle, unit) - battle.turn.ordered - only(unit);  // TR-17
  battle.turn.ordered = battle.turn.ordered | others | only(unit);
  tell_orders(battle, others, events);
  tell(events, [&] {
    return Event{.kind = Event::Kind::gain,
                 .side = battle.active,
                 .piece = unit,
                 .amount = 1,
                 .text = does(battle, unit, "regain") + " 1 block.",
                 .rules = {"CH-17"}};
  });
}

void rally_plainly(Battle& battle, Events* events) {
  const PieceSet offered = ralliable(battle);
  Battle trial = battle;
  for (PieceSet open = offered; !open.empty(); open = ralliable(trial)) {
    rally(trial, open.front(), nullptr);
  }
  // There is a choice only if one unit goes short while another takes a wild die.
  const bool took_wild = trial.turn.gains[any_class] != battle.turn.gains[any_class];
  for (const PieceId unit : offered) {
    for (const PieceId rival : offered) {
      const bool competes = took_wild || battle.troop(rival).symbol == battle.troop(unit).symbol;
      if (rival != unit && competes && trial[unit].blocks < rally_limit(battle, unit)) {
        return;
      }
    }
  }
  for (PieceSet open = offered; !open.empty(); open = ralliable(battle)) {
    rally(battle, open.front(), events);
  }
}

Die::Effect count_gain(Battle& battle, Face face) {
  --battle.roll.dice;
  const bool wild = face == Face::helmet ||
                    (face == Face::sword &&  // BR-7
                     battle.roll.purpose == Purpose::rally && battle.switches().rally_swords);
  if (!wild && face > Face::heavy) {
    return Die::Effect::miss;
  }
  ++battle.turn.gains[wild ? any_class : index(face)];
  return Die::Effect::gain;
}

}  // namespace acies::cards
