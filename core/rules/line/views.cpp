// What the player sees: the two lines, the chances, the prompt, the offers and the forecasts.
#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/line/choices.hpp"
#include "core/rules/line/clash.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/wording.hpp"

namespace acies::line {
namespace {

Fraction in_eight(int faces) { return {faces, die_faces}; }

/// The unit whose turn it is to attack or defend, if any.
PieceId acting(const Battle& battle) {
  const bool blows = battle.step == Step::attack || battle.step == Step::defence;
  return blows ? battle.at(front(battle.file)) : PieceId::none;
}

/// Against the target in hand, or else the one that it must take or the easier of two.
int next_blow(const Battle& battle, Space space) {
  const PieceId unit = battle.at(space);
  if (unit == acting(battle) && battle.target != PieceId::none) {
    return hitting_faces(battle, unit, battle.target);
  }
  if (!chooses_target(battle, space))
    return hitting_faces(battle, unit, forced_target(battle, space));
  return std::max(hitting_faces(battle, unit, battle.at(touching(space)[0])),
                  hitting_faces(battle, unit, battle.at(touching(space)[1])));
}

std::string situation(const Battle& battle, const Fighter& fighter, Space space) {
  if (fighter.dead) return fighter.roman ? "Destroyed." : "Broken.";
  if (!fighter.roman) return fighter.hits == 2 ? "Two hits break them." : "One hit breaks them.";
  if (space == Space::none) return battle.round > 0 ? "Held back." : "Not deployed.";
  if (!fighter.kill) return battle.round > 0 ? "Free to fill a gap." : "Deployed.";
  const int saving = die_faces - fighter.death->over;
  return fmt::format("They hit on {}, and {} a threat of {}{}.", needs(fighter.kill->over),
                     saving == die_faces ? "are safe from"
                     : saving == 0       ? "cannot survive"
                                         : "survive",
                     fighter.threat, saving % die_faces == 0 ? "" : " on " + needs(saving));
}

Fighter fighter_of(const Battle& battle, PieceId piece) {
  const Space space = battle.space_of(piece);
  const Values values = battle.values(piece);
  Fighter fighter{.id = piece,
                  .roman = !is_warband(piece),
                  .at = place_of(space),
                  .dead = battle.dead[index(piece)],
                  .name = name_of(battle, piece),
                  .legion = "",
                  .attack = values.attack,
                  .defence = values.defence,
                  .hits = battle.red[index(piece)] ? 2 : 1,
                  .selected = piece == acting(battle)};
  if (fighter.roman) {
    const Unit& unit = battle.terms.units[index(piece)];
    fighter.legion = legion_numerals[static_cast<std::size_t>(unit.legion)];
    fighter.rank = unit.rank;
    if (engaged(battle, space)) {
      fighter.kill = in_eight(next_blow(battle, space));
      fighter.death = in_eight(fatal_faces(battle, space));
      fighter.threat = threat_at(battle, space);
    }
  }
  fighter.summary = fmt::format("Attack {}, Defence {}. {}", fighter.attack, fighter.defence,
                                situation(battle, fighter, space));
  return fighter;
}

Aim aim_at(const Battle& battle, PieceId warband) {
  Aim aim{.target = warband, .hit = in_eight(hitting_faces(battle, acting(battle), warband))};
  for (const Space space : touching(battle.space_of(warband))) {
    if (!battle.holds(space)) continue;
    aim.reliefs.push_back({battle.at(space), in_eight(fatal_faces(battle, space)),
                           in_eight(fatal_faces(battle, space, warband))});
  }
  return aim;
}

LineView::Scene scene_of(const Terms& terms) {
  using enum LineView::Scene;
  if (terms.mons_graupius()) return mountain;
  return terms.cause == Cause::ambush ? forest : dale;
}

LineView line_of(const Battle& battle) {
  LineView line;
  line.scene = scene_of(battle.terms);
  line.title = title_of(battle.terms);
  line.terms = terms_text(battle.terms);
  line.round = battle.round;
  line.warbands = battle.strength;
  line.deploying = battle.step == Step::deploy;
  for (const Space space : all_spaces) {
    SpaceView& shown = line.spaces.emplace_back();
    shown.at = place_of(space);
    shown.name = name_of(space);
    shown.roman = is_roman(space);
    shown.contact = line.deploying && is_contact(battle, space);
    shown.hole = battle.round > 0 && !battle.over() && is_hole(battle, space);
    for (const Space other : touching(space)) shown.touches.push_back(place_of(other));
  }
  for (std::size_t at = 0; at < piece_count; ++at) {
    const auto piece = static_cast<PieceId>(at);
    if (battle.is_unit(piece) || is_warband(piece))
      line.fighters.push_back(fighter_of(battle, piece));
  }
  if (battle.step == Step::attack && to_act(battle) == Side::first) {
    for (const Space space : touching(front(battle.file))) {
      line.aims.push_back(aim_at(battle, battle.at(space)));
    }
  }
  return line;
}

Offer offer_of(const Battle& battle, Action action) {
  Offer offer{.action = action, .piece = action.piece, .place = action.place};
  switch (verb_of(action)) {
    case Verb::place:
    case Verb::fill:
      offer.via = Offer::Via::place;
      offer.sense = Offer::Sense::move;
      offer.label = verb_of(action) == Verb::place ? "Deploy here" : "Fill the gap";
      break;
    case Verb::withdraw:
      offer.label = "Hold back";
      break;
    case Verb::arrange:
      offer.label = "Deploy for me";
      break;
    case Verb::confirm:
      offer.sense = Offer::Sense::finish;
      offer.label = "Fight";
      if (battle.standing(roman_spaces) <
          std::min<int>(battle.terms.unit_count, roman_spaces.size())) {
        offer.warning =
            fmt::format("{} will take no part.",
                        counted(battle.terms.unit_count - battle.standing(roman_spaces), "unit"));
      }
      break;
    case Verb::attack:
    case Verb::send:
      offer.via = Offer::Via::place;
      offer.place = place_of(battle.space_of(action.piece));
      if (verb_of(action) == Verb::attack) offer.sense = Offer::Sense::attack;
      offer.label = verb_of(action) == Verb::attack   ? "Attack"
                    : battle.red[index(action.piece)] ? "The red warband"
                                                      : "The grey warband";
      offer.also_button = verb_of(action) == Verb::send;
      break;
  }
  return offer;
}

void ask_to_deploy(const Battle& battle, View& view) {
  const bool empty = battle.standing(roman_spaces) == 0;
  const Bar bar = deployment_bar(battle);
  view.question = "deploy";
  view.rule = "LN-18";
  if (empty) {
    view.prompt = fmt::format("Deploy your line against {}.", counted(battle.strength, "warband"));
  } else if (!bar && !contact_filled(battle) &&
             battle.standing(roman_spaces) < battle.terms.unit_count) {
    view.prompt = "Your front line still has gaps to fill.";
  } else {
    view.prompt = bar ? bar->text : "Change your line if you wish, then fight.";
  }
  view.detail =
      battle.standing(enemy_spaces) == 0
          ? "The Britons form up after you and strike first, so put high Defence in front."
          : "Each front unit faces the warbands that it touches. The back row fills gaps.";
}

void ask(const Battle& battle, View& view) {
  if (battle.step == Step::deploy) {
    ask_to_deploy(battle, view);
    return;
  }
  view.routine = "Choose for me";
  if (battle.step == Step::attack) {
    view.question = "target";
    view.rule = "LN-21";
    view.prompt = fmt::format("Pick a target for {}.", the(battle, acting(battle)));
    view.detail =
        "A warband threatens both units that it touches, so breaking it helps a neighbour too.";
  } else if (battle.step == Step::roman_holes) {
    view.question = "hole";
    view.rule = "LN-26";
    view.prompt = "Move a free unit into a gap in your line.";
    view.detail = "A unit that touches no enemy is free. High Defence stands the best chance.";
  } else {
    view.question = "face";
    view.rule = "LN-27";
    view.prompt = "Two warbands tie to fill their gap. Pick the one that does.";
    view.detail = "A grey warband breaks at one hit, and a red one at two.";
  }
}

/// For whoever supplies real dice.
void announce_chance(const Battle& battle, View& view) {
  if (battle.step == Step::formation) {
    view.prompt = "Roll for the enemy's strength.";
    view.rule = "LN-14";
  } else if (battle.step == Step::draw) {
    view.prompt = "Draw a warband.";
    view.rule = "LN-17";
  } else {
    const bool attack = battle.step == Step::attack;
    view.prompt = fmt::format("Roll for {} to {}.", the(battle, acting(battle)),
                              attack ? "attack" : "defend");
    view.rule = attack ? "LN-22" : "LN-23";
  }
}

}  // namespace

View view(const Battle& battle) {
  View view;
  view.active = Side::first;
  view.to_act = to_act(battle);
  view.line = line_of(battle);
  if (view.to_act == Side::first) {
    ask(battle, view);
  } else if (view.to_act == Side::chance) {
    announce_chance(battle, view);
  } else {
    view.prompt = ending(battle).text;
    view.rule = "LN-29";
  }
  ActionList listed;
  ActionList all;
  legal(battle, listed);
  every_action(battle, all);
  for (const Action action : all) {
    Offer& offer = view.offers.emplace_back(offer_of(battle, action));
    offer.listed = listed.contains(action);
    offer.rule = view.rule;
  }
  return view;
}

std::optional<Forecast> forecast(const Battle& battle, Action action) {
  if (verb_of(action) != Verb::attack) return std::nullopt;
  const Aim aim = aim_at(battle, action.piece);
  const bool red = battle.red[index(action.piece)];
  Forecast forecast;
  forecast.target = the(battle, action.piece);
  forecast.own = the(battle, acting(battle));
  forecast.title = fmt::format("Attack {}: hits on {}", forecast.target, needs(aim.hit.over));
  forecast.reasons = attack_reasons(battle, action.piece, true);
  forecast.hits.assign(face_names.end() - aim.hit.over, face_names.end());
  for (const Aim::Relief& relief : aim.reliefs) {
    if (relief.after.over == relief.before.over) continue;
    forecast.reply_reasons.push_back(
        {fmt::format("{}: from {} in {} to {}", capital(the(battle, relief.unit)),
                     relief.before.over, die_faces,
                     relief.after.over == 0
                         ? "none"
                         : fmt::format("{} in {}", relief.after.over, die_faces)),
         "LN-23"});
  }
  if (!forecast.reply_reasons.empty()) {
    forecast.reply = red ? "Once a second hit breaks them, the risk of death falls"
                         : "If they break, the risk of death falls";
  }
  forecast.fates = {"missed", "", "turned grey", "broken"};
  forecast.stances = {
      {action, "With one die",
       fmt::format("{} The Britons strike once all your units have.",
                   red ? "They are red, so a hit only turns them grey." : "A hit breaks them.")}};
  return forecast;
}

bool settling(const Battle& battle) { return battle.blow == Blow::awaited; }

Upshot upshot(const Battle& before, Action action, const Battle& after) {
  Upshot upshot;
  if (verb_of(action) == Verb::attack && after.blow == Blow::hit) {
    upshot.target.disordered = before.red[index(action.piece)];
    upshot.target.harm = upshot.target.disordered ? Fate::Harm::hurt : Fate::Harm::destroyed;
  }
  return upshot;
}

}  // namespace acies::line
