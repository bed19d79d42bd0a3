#include "core/rules/cards/forecasts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/rules/cards/columns.hpp"
#include "core/rules/cards/combat.hpp"
#include "core/rules/cards/dice.hpp"
#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/tactics/judgement.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

std::string_view title_verb(Verb verb) {
  if (verb == Verb::fire) {
    return "Shoot at";
  }
  return verb == Verb::skirmish ? "Skirmish against" : "Attack";
}

/// The choices of the table's own rules that a forecast takes for granted.
std::string table_assumptions(const Battle& battle, Verb verb, PieceId unit, PieceId target) {
  std::string text;
  const bool melee = verb == Verb::attack;
  const bool own = melee && battle.loaded.has(unit);
  const bool theirs =
      melee && battle.loaded.has(target) && aspect_of(battle, unit, target) == Aspect::front;
  if (own || theirs) {
    text += own && theirs
                ? " Both throw their pila."
                : fmt::format(" {} their pila.", does(battle, own ? unit : target, "throw"));
  }
  if (melee && (battle.muster(unit).veteran || battle.muster(target).veteran)) {
    text += " Veterans ignore a sword before a flag.";
  }
  if (may_be_relieved(battle, purpose_of(verb), unit, target) ||
      (melee && may_be_relieved(battle, Purpose::battle_back, target, unit))) {
    text += " A column relieves its front line, which counts as driven back.";
  }
  return text;
}

void add_answers(const Battle& battle, PieceId unit, PieceId target, Forecast& forecast) {
  const int dice = dice_for(battle, Purpose::battle_back, target, unit, &forecast.reply_reasons);
  if (aspect_of(battle, unit, target) != Aspect::front) {
    forecast.reply_reasons.push_back({"their swords and helmets miss", "TR-28"});
  }
  forecast.reply = dice > 0 ? "If they hold, they fight back with " + counted(dice, "die")
                            : "They have no dice to fight back with";
  forecast.stances.push_back(
      {make(Verb::stand), "If they stand",
       "Assumes that they play no card, and hold their ground if they can."});
  if (!evade_bar(battle, target, unit)) {
    forecast.stances.push_back(
        {make(Verb::evade), "If they evade",
         battle.troop(target).machines()
             ? "Assumes that they evade: if they survive, they leave the field and give no banner."
             : "Assumes that they evade: only their own symbol hits."});
  }
}

std::vector<std::string_view> hitting_faces(const Roll& roll) {
  std::vector<std::string_view> faces;
  for (std::size_t face = 0; face < face_names.size(); ++face) {
    // The first of a face may be ignored, so try a whole roll of it.
    Roll trial = roll;
    for (int die = 0; die < roll.dice; ++die) {
      count_die(trial, static_cast<Face>(face));
    }
    if (trial.hits > 0) {
      faces.push_back(face_names[face]);
    }
  }
  return faces;
}

Forecast attack_forecast(const Battle& battle, Verb verb, PieceId target) {
  const PieceId unit = battle.subject();
  Forecast forecast;
  const int dice = dice_for(battle, purpose_of(verb), unit, target, &forecast.reasons);
  forecast.hits =
      hitting_faces(prepare_roll(battle, purpose_of(verb), unit, target, dice, &forecast.reasons));
  forecast.target = the(battle, target);
  forecast.own = the(battle, unit);
  const Aspect aspect = verb == Verb::attack && !battle.is_leader(target)
                            ? aspect_of(battle, unit, target)
                            : Aspect::front;
  forecast.title = fmt::format("{} {}{}: {}", title_verb(verb), forecast.target,
                               aspect_words(aspect), counted(dice, "die"));
  if (battle.is_leader(target)) {
    forecast.stances.push_back(
        {make(Verb::stand), "If he stands", "One helmet kills him; otherwise he must evade."});
  } else if (verb == Verb::attack) {
    add_answers(battle, unit, target, forecast);
  } else {
    forecast.stances.push_back(
        {make(Verb::stand), "If they stand", "Assumes that they hold their ground if they can."});
  }
  if (!battle.is_leader(target)) {
    forecast.stances.front().assumption += table_assumptions(battle, verb, unit, target);
  }
  return forecast;
}

Fate fate_of(const Battle& before, const Battle& after, PieceId piece, bool may_be_driven) {
  const PieceId leader = before.is_leader(piece) ? piece : before[piece].partner;
  const bool destroyed = after[piece].status == Status::lost;
  Fate fate;
  fate.departed = after[piece].status == Status::departed;
  if (!fate.departed) {
    fate.losses = before[piece].blocks - after[piece].blocks;
  }
  fate.driven_back = may_be_driven && !destroyed && after.at(piece) != before.at(piece);
  fate.leader_lost =
      leader != piece && leader != PieceId::none && after[leader].status == Status::lost;
  if (destroyed) {
    fate.harm = Fate::Harm::destroyed;
  } else if (fate.losses > 0) {
    fate.harm = Fate::Harm::hurt;
  } else if (fate.driven_back) {
    fate.harm = Fate::Harm::driven_back;
  }
  return fate;
}

/// Whether every way back costs the unit the same and strands no leader, so that none is worth
/// weighing against another.
bool end_alike(const Battle& battle, const Routes& routes) {
  const PieceId unit = battle.subject();
  const Troop& troop = battle.troop(unit);
  const int toll = battle.field().toll(troop, routes[0].shortfall);
  const bool strands = battle.paired(unit) && toll >= battle[unit].blocks;
  return (toll == 0 || !(strands || troop.elephants())) &&
         std::ranges::all_of(routes, [&](const Route& route) {
           return route.length() > 0 && route.risk == 0 &&
                  battle.field().toll(troop, route.shortfall) == toll;
         });
}

}  // namespace

std::optional<Forecast> forecast_of(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  if (is_attack(verb)) {
    return attack_forecast(battle, verb, action.piece);
  }
  const Place to = verb == Verb::advance ? battle.task().to : action.place;
  if ((verb != Verb::move && verb != Verb::advance) || !battle.field().treacherous(to)) {
    return std::nullopt;
  }
  Forecast forecast;
  forecast.title = "Enter the marsh: 1 die";
  forecast.reasons = {{"1 for each hex of marsh", "CH-51"}};
  forecast.own = the(battle, battle.subject());
  forecast.stances = {{make(Verb::stand), "In the marsh", "Only the marsh is counted."}};
  return forecast;
}

bool is_settling(const Battle& battle) {
  return battle.roll.target != PieceId::none || battle.step() < Step::advance;
}

Action assumed_choice(const Battle& battle, const Stance& stance) {
  if (battle.step() == Step::retreat || battle.step() == Step::evade) {
    Routes routes;
    fall_back_routes(battle, routes);
    if (routes.size() == 1 || end_alike(battle, routes)) {
      return routes[0].action(Verb::retreat);
    }
    if (routes[0].by(Verb::fall_back)) {
      const auto score = [&](const Route& route) { return fall_back_score(battle, route); };
      return std::ranges::max_element(routes, {}, score)->action(Verb::retreat);
    }
  }
  ActionList actions;
  list_actions(battle, actions);
  if (battle.step() == Step::answer) {
    return actions.contains(stance.answer) ? stance.answer : make(Verb::stand);
  }
  if (battle.step() == Step::pilum || battle.step() == Step::veteran ||
      battle.step() == Step::relief) {
    return actions[0];
  }
  if (battle.step() == Step::flags) {
    return *std::ranges::max_element(actions, {}, &Action::value);
  }
  return *std::ranges::max_element(actions, {},
                                   [&](Action action) { return score_of(battle, action); });
}

bool rolls_at_bystander(const Battle& before, Action action, const Battle& after) {
  const auto concerns = [&](PieceId party) {
    return party != PieceId::none &&
           (after.roll.target == party || after.roll.target == before[party].partner);
  };
  return !concerns(before.subject()) && !concerns(action.piece);
}

Upshot upshot_of(const Battle& before, Action action, const Battle& after) {
  const bool attack = is_attack(verb_of(action));
  return {.target = attack ? fate_of(before, after, action.piece, true) : Fate{},
          .own = fate_of(before, after, before.subject(), attack)};
}

}  // namespace acies::cards
