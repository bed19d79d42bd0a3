#include "core/rules/line/choices.hpp"

#include "core/rules/line/clash.hpp"
#include "core/rules/line/line.hpp"
#include "core/rules/line/tactics/tactics.hpp"

namespace acies::line {
namespace {

constexpr Refusal own_rows{"Your units deploy in the two rows nearest to you.", "LN-18"};
constexpr Refusal out_of_reach{"A unit attacks one of the two warbands that it touches.", "LN-21"};
constexpr Refusal cannot_leave{"A unit that touches the enemy cannot move.", "LN-26"};
constexpr Refusal no_hole{"Move a free unit into a gap that faces the enemy.", "LN-26"};
constexpr Refusal not_tied{"Choose one of the two warbands that tie for the gap.", "LN-27"};

/// Why nothing but the business of this step can be done.
Refusal not_now(const Battle& battle) {
  if (battle.over()) return {"The battle is over.", "LN-29"};
  if (to_act(battle) == Side::chance) return {"A die or a draw comes first.", "LN-1"};
  if (battle.step == Step::deploy) return {"Deploy your units first.", "LN-18"};
  if (battle.step == Step::attack) return {"Choose a target first.", "LN-21"};
  return battle.step == Step::roman_holes ? no_hole : not_tied;
}

Step step_of(Verb verb) {
  if (verb <= Verb::confirm) return Step::deploy;
  if (verb == Verb::attack) return Step::attack;
  return verb == Verb::fill ? Step::roman_holes : Step::enemy_holes;
}

bool well_formed(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  const Space space = space_at(action.place);
  const bool bare = verb == Verb::arrange || verb == Verb::confirm;
  const bool moves = verb == Verb::place || verb == Verb::fill;
  return verb <= Verb::send && action == make(verb, action.piece, space) &&
         moves == (space != Space::none) &&
         (bare ? action.piece == PieceId::none
               : battle.is_unit(action.piece) || is_warband(action.piece));
}

Bar unless(bool allowed, Refusal refusal) { return allowed ? std::nullopt : Bar(refusal); }

Bar target_bar(const Battle& battle, Space space) {
  const Spaces reach = touching(front(battle.file));
  return unless(std::ranges::find(reach, space) != reach.end(), out_of_reach);
}

/// Only additions are listed, so that no computer player can cycle.
void list_deployment(const Battle& battle, ActionList& actions) {
  const SpaceSet gaps = contact_spaces(battle) - battle.held();
  ShortList<Place, roman_spaces.size()> open;
  for (const Space space : gaps.empty() ? roman_side - battle.held() : gaps) {
    open.push_back(place_of(space));
  }
  for (const PieceId unit : undeployed(battle)) {
    Action action = make(Verb::place, unit);
    for (const Place place : open) {
      action.place = place;
      actions.push_back(action);
    }
  }
  actions.push_back(make(deployment_bar(battle) ? Verb::arrange : Verb::confirm));
}

}  // namespace

Bar deployment_bar(const Battle& battle) {
  const SpaceSet manned = battle.held() & roman_side;
  if (manned.empty()) return Refusal{"Deploy at least one unit.", "LN-18"};
  return unless((manned - contact_spaces(battle)).empty() || contact_filled(battle),
                {"Fill the marked spaces of the front line before you use any other.", "LN-18"});
}

Side to_act(const Battle& battle) {
  if (!battle.fighting()) return Side::nobody;
  const bool rolls = battle.step == Step::formation || battle.step == Step::draw ||
                     battle.step == Step::defence || battle.target != PieceId::none;
  return rolls ? Side::chance : Side::first;
}

void legal(const Battle& battle, ActionList& actions) {
  actions.clear();
  if (to_act(battle) != Side::first) return;
  if (battle.step == Step::deploy) {
    list_deployment(battle, actions);
  } else if (battle.step == Step::attack) {
    for (const Space space : touching(front(battle.file))) {
      actions.push_back(make(Verb::attack, battle.at(space)));
    }
  } else if (battle.step == Step::roman_holes) {
    const Contact contact = contact_of(battle);
    for (const Space hole : contact.holes& roman_side) {
      for (const Space from : contact.unengaged& roman_side) {
        actions.push_back(make(Verb::fill, battle.at(from), hole));
      }
    }
  } else {
    for (const PieceId warband : next_reserves(battle))
      actions.push_back(make(Verb::send, warband));
  }
}

void every_action(const Battle& battle, ActionList& actions) {
  if (battle.step != Step::deploy) {
    legal(battle, actions);
    return;
  }
  actions.clear();
  for (std::size_t at = 0; at < battle.terms.unit_count; ++at) {
    for (const Space space : roman_spaces)
      actions.push_back(make(Verb::place, unit_piece(at), space));
    actions.push_back(make(Verb::withdraw, unit_piece(at)));
  }
  actions.push_back(make(Verb::arrange));
  actions.push_back(make(Verb::confirm));
  actions.keep_if([&](Action action) { return !refusal(battle, action); });
}

Bar refusal(const Battle& battle, Action action) {
  if (!well_formed(battle, action)) return Refusal{"There is no such action in a battle.", "LN-11"};
  const Verb verb = verb_of(action);
  if (to_act(battle) != Side::first || battle.step != step_of(verb)) return not_now(battle);
  const Space from = battle.space_of(action.piece);
  const Space to = space_at(action.place);
  if (is_warband(action.piece) && verb != Verb::attack && verb != Verb::send) {
    return Refusal{"You command only the Romans.", "LN-1"};
  }
  switch (verb) {
    case Verb::place:
      if (!is_roman(to)) return own_rows;
      return unless(from != to, {"That unit is already there.", "LN-18"});
    case Verb::withdraw:
      return unless(from != Space::none, {"That unit is already held back.", "LN-18"});
    case Verb::arrange:
      return unless(sensible_deployment(battle) != battle.spaces,
                    {"Your units already stand that way.", "LN-18"});
    case Verb::confirm:
      return deployment_bar(battle);
    case Verb::attack:
      return target_bar(battle, from);
    case Verb::fill:
      if (from == Space::none) return Refusal{"That unit is not in the battle.", "LN-26"};
      if (engaged(battle, from)) return cannot_leave;
      return unless(is_roman(to) && is_hole(battle, to), no_hole);
    case Verb::send:
      break;
  }
  return unless(next_reserves(battle).contains(action.piece), not_tied);
}

Bar refusal_at(const Battle& battle, Place place) {
  const Space space = space_at(place);
  if (to_act(battle) != Side::first) return not_now(battle);
  if (battle.step == Step::deploy) return unless(is_roman(space), own_rows);
  if (battle.step == Step::attack) return target_bar(battle, space);
  if (battle.step == Step::enemy_holes) {
    return unless(next_reserves(battle).contains(battle.at(space)), not_tied);
  }
  if (!is_roman(space)) return no_hole;
  if (engaged(battle, space)) return cannot_leave;
  return unless(battle.holds(space) || is_hole(battle, space), no_hole);
}

std::optional<std::string> flaw(const Battle& battle) {
  for (const Space space : all_spaces) {
    const PieceId piece = battle.at(space);
    if (piece == PieceId::none) continue;
    if (is_roman(space) ? !battle.is_unit(piece) : !is_warband(piece)) {
      return name_of(space) + " holds a piece that is not of its side";
    }
    if (battle.space_of(piece) != space) return "the piece in " + name_of(space) + " stands twice";
    if (battle.dead[index(piece)]) return "the piece in " + name_of(space) + " is dead";
  }
  const int warbands = battle.standing(enemy_spaces);
  const int drawn = warbands + battle.broken();
  if (drawn > battle.strength || (battle.round > 0 && drawn < battle.strength)) {
    return "the warbands do not add up to the enemy's strength";
  }
  const bool ended = warbands == 0 || battle.standing(roman_spaces) == 0;
  if (battle.round > 0 && ended && !battle.over()) return "the battle goes on with one side gone";
  return std::nullopt;
}

}  // namespace acies::line
