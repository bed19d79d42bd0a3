#include "core/rules/cards/rolls.hpp"

#include <fmt/format.h>

#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/orders.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

RuleId rule_of(Purpose purpose) {
  switch (purpose) {
    case Purpose::battle_back:
      return "CH-31";
    case Purpose::first_strike:
      return "CH-19";
    case Purpose::at_evader:
      return "CH-29";
    case Purpose::fire:
      return "CH-26";
    case Purpose::skirmish:
      return "BR-23";
    case Purpose::rampage:
      return "CH-47";
    case Purpose::marsh:
      return "CH-51";
    case Purpose::leader_check:
      return "CH-39";
    case Purpose::escape:
      return "CH-42";
    case Purpose::orders:
      return "CH-16";
    case Purpose::rally:
      return "CH-17";
    case Purpose::pilum:
      return "TR-29";
    case Purpose::panic:
      return "TR-44";
    default:
      return "CH-28";
  }
}

int count_dice(const Battle& battle, Purpose purpose, PieceId roller, PieceId target,
               Reasons* why) {
  switch (purpose) {
    case Purpose::rampage:
      return rampage_dice;
    case Purpose::marsh:
      return 1;
    case Purpose::leader_check:
      return battle.paired(target) ? 2 : 1;
    case Purpose::escape:
      return escape_dice(battle, roller, why);
    case Purpose::pilum:
      return pilum_dice(battle, target, why);
    default:
      return dice_for(battle, purpose, roller, target, why);
  }
}

std::string announcement(const Battle& battle, const Roll& roll) {
  const std::string target = the(battle, roll.target);
  switch (roll.purpose) {
    case Purpose::battle_back:
      return does(battle, roll.roller, "fight") + " back.";
    case Purpose::first_strike:
      return does(battle, roll.roller, "strike") + " first.";
    case Purpose::at_evader:
      return fmt::format("{} at them as they go: only {} hits.",
                         does(battle, roll.roller, "strike"), face_names[index(roll.symbol)]);
    case Purpose::fire:
      return fmt::format("{} at {}.", does(battle, roll.roller, "shoot"), target);
    case Purpose::skirmish:
      return fmt::format("{} against {}.", does(battle, roll.roller, "skirmish"), target);
    case Purpose::rampage:
      return fmt::format("{} into {}.", does(battle, roll.roller, "rampage"), target);
    case Purpose::marsh:
      return does(battle, roll.target, "flounder") + " in the marsh.";
    case Purpose::leader_check:
      return fmt::format("{} is in danger: {} would kill him.", capital(target),
                         roll.dice == 1 ? "a helmet" : "two helmets");
    case Purpose::escape:
      return fmt::format("{} must slip past {}.", capital(target), the(battle, roll.roller));
    case Purpose::pilum:
      return fmt::format("{} their pila at {}: each sword {}.", does(battle, roll.roller, "throw"),
                         target,
                         roll.roller == battle.fight.attacker ? "adds a die to their attack"
                                                              : "takes a die from the attack");
    case Purpose::panic:
      return does(battle, roll.target, "waver") + ": a flag would send them on the rampage.";
    default:
      return fmt::format("{} {}{}.", does(battle, roll.roller, "attack"), target,
                         aspect_words(battle.fight.aspect));
  }
}

void announce(const Battle& battle, Reasons reasons, Events& events) {
  const Roll& roll = battle.roll;
  const bool has_roller = roll.roller != PieceId::none;
  Event event{.kind = Event::Kind::attack,
              .side = battle.side(has_roller ? roll.roller : roll.target),
              .piece = roll.roller,
              .other = roll.target,
              .rules = {rule_of(roll.purpose)}};
  if (has_roller && roll.purpose != Purpose::escape) {
    const bool missiles = roll.purpose == Purpose::fire || roll.purpose == Purpose::skirmish ||
                          roll.purpose == Purpose::pilum;
    event.kind = missiles ? Event::Kind::fire : Event::Kind::attack;
    events.push_back(event);
  }
  event.kind = Event::Kind::roll;
  event.amount = roll.dice;
  event.text = announcement(battle, roll);
  event = with_reasons(std::move(event), std::move(reasons));
  event.rules.emplace_back("CH-24");
  events.push_back(std::move(event));
}

void apply_to_leader(Battle& battle, const Roll& roll, Events* events) {
  if (roll.hits == roll.enough) {
    kill_leader(battle, roll.target, rule_of(roll.purpose), events);
    return;
  }
  const bool singled_out = roll.purpose != Purpose::marsh && roll.purpose != Purpose::escape;
  tell(events, [&] {
    const bool alone = singled_out && roll.purpose != Purpose::leader_check;
    return note(battle.side(roll.target), capital(the(battle, roll.target)) + " is unhurt.",
                alone ? "CH-32" : rule_of(roll.purpose));
  });
  if (singled_out && !battle.paired(roll.target)) {
    put_to_flight(battle, roll.target);
  }
}

void apply_to_unit(Battle& battle, const Roll& roll, Events* events) {
  if (roll.flags > 0) {
    battle.push({.step = Step::flags,
                 .piece = roll.target,
                 .other = roll.roller,
                 .purpose = roll.purpose,
                 .count = roll.flags});
  }
  if (roll.hits > 0) {
    wound(battle, roll.target, roll.hits, {"", "CH-25"}, events);
  } else if (roll.flags == 0) {
    tell(events, [&] { return note(battle.side(roll.target), "No harm done.", "CH-24"); });
  }
}

void apply_pila(Battle& battle, const Roll& roll, Events* events) {
  const bool attacking = roll.roller == battle.fight.attacker;
  (attacking ? battle.fight.pila_for : battle.fight.pila_against) = roll.hits;
  tell(events, [&] {
    return note(battle.side(roll.roller),
                roll.hits == 0 ? "The pila do no harm."
                               : fmt::format("The attack {} {}.", attacking ? "gains" : "loses",
                                             counted(roll.hits, "die")),
                "TR-29");
  });
}

void spend_missiles(Battle& battle, const Roll& roll, Events* events) {
  battle.empty_handed.add(roll.roller);
  tell(events, [&] {
    return note(battle.side(roll.roller),
                capital(the(battle, roll.roller)) + " are out of ammunition for good.",
                roll.last_shot ? "TR-26" : "TR-49");
  });
}

void shrug_off_sword(Battle& battle, Events* events) {
  Roll& roll = battle.roll;
  --roll.hits;
  roll.waiting -= roll.swords_again ? 1 : 0;
  roll.veteran = false;
  battle.fight.sword_ignored = true;
  tell(events, [&] {
    return note(battle.side(roll.target),
                capital(the(battle, roll.target)) + " are veterans, and ignore a sword.", "TR-12");
  });
}

/// Lets a veteran choose, and then rolls the dice that waited for it. Says whether the roll goes
/// on.
bool wait_for_veteran(Battle& battle, Events* events) {
  Roll& roll = battle.roll;
  if (std::exchange(roll.sword_hit, false) && roll.hits <= roll.enough) {
    if (roll.flags > 0 || roll.waiting > 0) {
      battle.push({.step = Step::veteran, .piece = roll.target});
      return true;
    }
    shrug_off_sword(battle, events);
  }
  roll.dice = std::exchange(roll.waiting, 0);
  if (roll.dice > 0) {
    tell(events, [&] {
      return Event{.kind = Event::Kind::roll,
                   .side = battle.side(roll.roller),
                   .piece = roll.roller,
                   .other = roll.target,
                   .amount = roll.dice,
                   .text = does(battle, roll.roller, "roll") + " their swords again.",
                   .rules = {"CH-45", "TR-12"}};
    });
  }
  return roll.dice > 0;
}

}  // namespace

void start_panic_roll(Battle& battle, PieceId elephants, int flags, Events* events) {
  battle.roll = prepare_roll(battle, Purpose::panic, PieceId::none, elephants, flags, nullptr);
  if (events != nullptr) {
    announce(battle, {{"1 for each flag", "TR-44"}}, *events);
  }
}

void start_roll(Battle& battle, Purpose purpose, PieceId roller, PieceId target, Events* events) {
  Reasons reasons;
  Reasons* const why = events != nullptr ? &reasons : nullptr;
  const int dice = count_dice(battle, purpose, roller, target, why);
  battle.roll = prepare_roll(battle, purpose, roller, target, dice, why);
  if (purpose <= Purpose::skirmish) {
    battle.turn.checked = {};  // CH-40
    battle.fight.sword_ignored = false;
  }
  if (events != nullptr) {
    announce(battle, std::move(reasons), *events);
  }
}

void start_card_roll(Battle& battle, Purpose purpose, Events* events) {
  const int dice = battle.command(battle.active);
  battle.roll = {.purpose = purpose, .dice = static_cast<std::uint8_t>(dice)};
  tell(events, [&] {
    Reasons reasons{{fmt::format("{} for their Command", dice), "CH-10"}};
    if (purpose == Purpose::rally && battle.switches().rally_swords) {
      reasons.push_back({"swords count as helmets", "BR-7"});
    }
    return with_reasons(
        {.kind = Event::Kind::roll,
         .side = battle.active,
         .amount = dice,
         .text = the(battle, battle.active) +
                 (purpose == Purpose::rally ? " roll to rally." : " roll for orders."),
         .rules = {rule_of(purpose)}},
        std::move(reasons));
  });
}

void roll_die(Battle& battle, Face face, Events* events) {
  const Die::Effect effect =
      battle.roll.target == PieceId::none ? count_gain(battle, face) : count_die(battle.roll, face);
  if (events == nullptr) {
    return;
  }
  if (events->empty() || events->back().kind != Event::Kind::roll) {
    events->push_back({.kind = Event::Kind::roll,
                       .piece = battle.roll.roller,
                       .other = battle.roll.target,
                       .rules = {rule_of(battle.roll.purpose)}});
  }
  events->back().dice.push_back({face_names[index(face)], effect});
}

void ignore_sword(Battle& battle, Events* events) {
  battle.pop();
  shrug_off_sword(battle, events);
}

void finish_roll(Battle& battle, Events* events) {
  if (wait_for_veteran(battle, events)) {
    return;
  }
  const Roll roll = std::exchange(battle.roll, Roll{});
  if (roll.target == PieceId::none) {
    return;
  }
  if (roll.last_shot || roll.doubled) {
    spend_missiles(battle, roll, events);
  }
  if (roll.purpose == Purpose::pilum) {
    apply_pila(battle, roll, events);
  } else if (roll.purpose == Purpose::panic) {
    settle_panic(battle, roll.target, roll.flags > 0, events);
  } else if (battle.is_leader(roll.target)) {
    apply_to_leader(battle, roll, events);
  } else {
    apply_to_unit(battle, roll, events);
  }
}

}  // namespace acies::cards
