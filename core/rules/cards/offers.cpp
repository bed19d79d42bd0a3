// How a player asks for each legal action.
#include <fmt/format.h>

#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/prompts.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/targets.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

using Sense = Offer::Sense;
using Via = Offer::Via;

Offer button(Action action, std::string label, std::string_view standing = {}) {
  return {.action = action, .label = std::move(label), .standing = standing};
}

Offer on_card(Action action, Card card, std::string_view verb) {
  return {.action = action,
          .via = Via::card,
          .label = fmt::format("{} {}", verb, facts(card).title),
          .card = facts(card).id};
}

Offer on_place(Action action, Sense sense, std::string label, PieceId piece, Place place) {
  return {.action = action,
          .via = Via::place,
          .sense = sense,
          .label = std::move(label),
          .piece = piece,
          .place = place};
}

/// A reserve has no place to tap, and a tap on a leader's hex means his unit.
Offer on_piece(const Battle& battle, Action action, Sense sense, std::string_view verb) {
  const PieceId piece = action.piece;
  const std::string name = the(battle, piece);
  Offer offer = on_place(action, sense, fmt::format("{} {}", verb, name), piece, battle.at(piece));
  if (battle.in_reserve(piece)) {
    offer.via = Via::button;
    offer.label = fmt::format("{} {}", sense == Sense::order ? "Call up" : "Place", name);
  } else if (battle.is_leader(piece) && battle.paired(piece)) {
    offer.via = Via::button;
    offer.label += " alone";
  }
  return offer;
}

std::string flags_label(const Battle& battle, int ignored) {
  if (ignored == battle.task().count) {
    return "Hold";
  }
  return ignored == 0 ? "Fall back" : "Ignore " + counted(ignored, "flag");
}

std::string finish_label(const Battle& battle) {
  if (battle.step() == Step::advance || battle.step() == Step::extra_hex) {
    return "Stay";
  }
  if (battle.depth > 0) {
    return "Stop";
  }
  if (battle.phase == Phase::order || battle.phase == Phase::rally) {
    return battle.turn.ordered.empty() ? "End turn" : "Done ordering";
  }
  const bool more = battle.under(Card::shoot_and_run);
  if (battle.phase == Phase::move && (more || !fighters(battle).empty())) {
    return "Done moving";
  }
  return battle.phase == Phase::battle && more ? "Done shooting" : "End turn";
}

Offer::Forgoes forgone(const Battle& battle) {
  if (battle.step() == Step::advance || battle.step() == Step::extra_hex) {
    return Offer::Forgoes::nothing;
  }
  if (battle.depth > 0 || battle.phase == Phase::battle) {
    return Offer::Forgoes::attacks;
  }
  const bool used =
      !battle.turn.moved.empty() || (battle.phase == Phase::move && !fighters(battle).empty());
  return used ? Offer::Forgoes::nothing : Offer::Forgoes::orders;
}

Offer offer_for(const Battle& battle, Action action) {
  const PieceId subject = battle.subject();
  const auto attack = [&](std::string label) {
    return on_place(action, Sense::attack, std::move(label), action.piece, battle.at(action.piece));
  };
  switch (verb_of(action)) {
    case Verb::play:
      return on_card(action, card_of(action), "Play");
    case Verb::redraw:
      return button(action, "Change cards");
    case Verb::discard:
      return on_card(action, card_of(action), "Discard");
    case Verb::order:
      return on_piece(battle, action, Sense::order, "Order");
    case Verb::rally:
      return on_piece(battle, action, Sense::order, "Rally");
    case Verb::select:
      return on_piece(battle, action, Sense::select,
                      battle.phase == Phase::battle ? "Fight with" : "Move");
    case Verb::move:
      return on_place(action, Sense::move, "Move", subject, action.place);
    case Verb::attack:
      return attack("Attack");
    case Verb::fire:
      return attack("Shoot");
    case Verb::skirmish:
      return attack("Skirmish");
    case Verb::stand:
      return button(action, "Stand", "Always stand");
    case Verb::evade:
      return button(action, "Evade", "Always evade");
    case Verb::strike_first:
      return on_card(action, Card::strike_first, "Play");
    case Verb::ignore:
      return button(action, flags_label(battle, action.value),
                    action.value == ignorable_flags(battle) ? "Always hold" : "");
    case Verb::retreat:
      return action.place == nowhere
                 ? button(action, "Leave the field")
                 : on_place(action, Sense::retreat, "Fall back", subject, action.place);
    case Verb::advance: {
      Offer offer = on_place(action, Sense::move, "Advance", subject, battle.task().to);
      offer.also_button = true;
      return offer;
    }
    default:
      break;
  }
  return {.action = action,
          .sense = Sense::finish,
          .label = finish_label(battle),
          .forgoes = forgone(battle)};
}

}  // namespace

void add_offers(const Battle& battle, bool sees_hand, View& view) {
  ActionList actions;
  list_actions(battle, actions);
  for (const Action action : actions) {
    Offer offer = offer_for(battle, action);
    if (sees_hand || offer.via != Via::card) {
      view.offers.push_back(std::move(offer));
    }
  }
  // A player who could strike first is always asked.
  if (battle.step() == Step::flags && !actions.empty()) {
    view.question = "flags";
  } else if (actions.contains(make(Verb::evade)) &&
             !(sees_hand && actions.contains(make(Verb::strike_first)))) {
    view.question = "evade";
  }
}

}  // namespace acies::cards
