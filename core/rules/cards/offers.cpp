// How a player asks for each legal action.
#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "core/rules/cards/morale.hpp"
#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/orders.hpp"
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

/// An order to a body, or to all the chain that it would bring in.
Offer on_body(const Battle& battle, Action action) {
  Offer offer = on_piece(battle, action, Sense::order, "Order");
  const int command = battle.muster(action.piece).command;
  if (command < 0) {
    return offer;
  }
  Battle trial = battle;
  give_order(trial, action.piece, nullptr);
  const bool chain = order_limit(trial) == no_limit;
  if (chain) {
    give_plain_orders(trial, nullptr);
  }
  if (const PieceSet group = trial.turn.ordered - battle.turn.ordered; group.size() > 1) {
    offer.group = group;
    offer.label =
        "Order " + (chain ? "the whole line"
                          : battle.setup().commands[static_cast<std::size_t>(command)].name);
  }
  return offer;
}

std::string stride_label(const Battle& battle, Stride stride) {
  const std::string length = battle.field().length_words(stride.distance);
  if (stride.wheel == 0) {
    return (stride.gait == Verb::back ? "Step back " : "Forward ") + length;
  }
  return fmt::format("Wheel {}° {}{}", std::abs(stride.wheel) * 15,
                     stride.wheel < 0 ? "left" : "right",
                     stride.distance == 0 ? "" : ", then " + length);
}

Offer on_stride(const Battle& battle, Action action) {
  const PieceId unit = battle.subject();
  const Route route = *ordered_move(battle, unit, action);
  Offer offer = on_place(action, Sense::move, stride_label(battle, *route.stride), unit, route.to);
  offer.heading = route.heading;
  offer.via = route.length() == 0 ? Via::heading : Via::place;
  return offer;
}

Offer on_fall_back(const Battle& battle, Action action) {
  Routes routes;
  fall_back_routes(battle, routes);
  const Route& route = *std::ranges::find(routes, std::optional(stride_of(action)), &Route::stride);
  constexpr std::array<std::string_view, 3> labels{"Back left", "Straight back", "Back right"};
  const int lean = route.stride->wheel + 1;
  Offer offer =
      on_place(action, Sense::retreat, std::string(labels[static_cast<std::size_t>(lean)]),
               battle.subject(), route.to);
  if (route.length() == 0) {
    offer.label = "Stay put";
  }
  offer.heading = route.heading;
  offer.standing = route.stride->wheel == 0 ? "Always straight back" : "";
  return offer;
}

std::string flags_label(const Battle& battle, int ignored) {
  if (ignored == battle.task().count) {
    return "Hold";
  }
  const bool falls_back =
      battle.customs().elephants_retreat || !battle.troop(battle.task().piece).elephants();
  return ignored == 0 && falls_back ? "Fall back" : "Ignore " + counted(ignored, "flag");
}

std::string finish_label(const Battle& battle) {
  if (battle.step() == Step::advance || battle.step() == Step::extra_hex) {
    return "Stay";
  }
  if (battle.step() == Step::pilum) {
    return "Keep them";
  }
  if (battle.step() == Step::veteran) {
    return "Take the hit";
  }
  if (battle.step() == Step::relief) {
    return "Retreat";
  }
  if (battle.depth > 0 || battle.turn.legs > 0) {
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
  if (battle.step() <= Step::extra_hex) {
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
      return on_body(battle, action);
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
      offer.heading = battle[subject].heading;
      return offer;
    }
    case Verb::forward:
    case Verb::weave:
    case Verb::back:
      return on_stride(battle, action);
    case Verb::fall_back:
      return on_fall_back(battle, action);
    case Verb::disband:
      return button(action, "Break up the column");
    case Verb::throw_pila:
      return button(action, "Throw", "Always throw");
    case Verb::ignore_sword:
      return button(action, "Ignore a sword", "Always ignore a sword");
    case Verb::relieve:
      return action.value == 1 ? button(action, "Relieve them", "Always relieve")
                               : button(action, "Send to the rear");
    case Verb::done:
      break;
  }
  return {.action = action,
          .sense = Sense::finish,
          .label = finish_label(battle),
          .forgoes = forgone(battle)};
}

std::string_view question_of(const Battle& battle, const ActionList& actions, bool sees_hand) {
  switch (actions.empty() ? Step::none : battle.step()) {
    case Step::flags:
      return "flags";
    case Step::pilum:
      return "pilum";
    case Step::veteran:
      return "veteran";
    case Step::relief:
      return "relief";
    case Step::answer:  // A player who could strike first is always asked.
      return actions.contains(make(Verb::evade)) &&
                     !(sees_hand && actions.contains(make(Verb::strike_first)))
                 ? "evade"
                 : "";
    default:
      return actions.contains(make(Stride{Verb::fall_back, 0, 0})) ? "retreat" : "";
  }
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
  view.question = question_of(battle, actions, sees_hand);
  // Among forty small bases, one press saves a tap for each order.
  if (battle.setup().table && battle.phase == Phase::order && is_player(view.to_act)) {
    view.question = "orders";
    view.routine = "Order for me";
  }
  if (battle.phase == Phase::battle && is_player(view.to_act) &&
      (battle.depth == 0 || battle.step() == Step::second_shot)) {
    view.question = "attacks";
    view.routine = "Fight for me";
  }
}

}  // namespace acies::cards
