#include "core/rules/cards/orders.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/sections.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

constexpr Refusal no_orders_left{"The card has no more orders to give.", "CH-12"};

/// A column has the class of its head (TR-17).
const Troop& kind_of(const Battle& battle, PieceId unit) {
  return battle.troop(battle.head_of(unit));
}

/// Why a card that names a kind of unit does not order this one.
Bar kind_bar(const Battle& battle, Card card, PieceId unit) {
  const Troop& troop = kind_of(battle, unit);
  const auto unless = [](bool fits, std::string_view text) {
    return fits ? Bar{} : Refusal{text, "CH-14"};
  };
  switch (card) {
    case Card::light_troops:
    case Card::shoot_and_run:
      return unless(troop.symbol == Face::light, "This card orders only light troops.");
    case Card::medium_troops:
      return unless(troop.symbol == Face::medium, "This card orders only medium troops.");
    case Card::heavy_troops:
      return unless(troop.symbol == Face::heavy, "This card orders only heavy troops.");
    case Card::mounted_troops:
    case Card::charge:
      return unless(!troop.foot(), "This card orders only mounted troops.");
    case Card::advance_line:
    case Card::at_the_run:
      return unless(troop.foot(), "This card orders only foot.");
    case Card::hail:
      return unless(battle.can_shoot(battle.head_of(unit)),
                    "This card orders only troops that can shoot.");
    default:
      return std::nullopt;
  }
}

/// Whether `piece` is, or its body carries, a leader whom this turn's leadership card may start
/// from.
bool leads(const Battle& battle, PieceId piece) {
  for (const PieceId each : body_of(battle, piece)) {
    const PieceId leader = battle.is_leader(each) ? each : battle[each].partner;
    if (leader != PieceId::none &&
        (sections_of(battle, leader) & sections_of(battle.turn.effect)) != 0) {
      return true;
    }
  }
  return false;
}

/// The card's own effect has nobody to work on (CH-14, CH-15, CH-17).
bool falls_back_to_one_unit(const Battle& battle, Card card) {
  if (card == Card::rally) {
    return battle.leaders(battle.active).empty();
  }
  for (const PieceId piece : battle.stands(battle.active)) {
    if (is_leadership(card) ? leads(battle, piece)
                            : !battle.is_leader(piece) && !kind_bar(battle, card, piece)) {
      return false;
    }
  }
  return !battle.units(battle.active).empty();
}

Bar leader_bar(const Battle& battle, PieceId leader) {
  const Card card = battle.turn.effect;
  if (is_section_card(card) || battle.under(Card::mounted_troops) || card == Card::seize) {
    return std::nullopt;
  }
  if (!is_leadership(card)) {
    return Refusal{"This card cannot order a leader on his own.", "CH-14"};
  }
  if (battle.paired(leader)) {
    return Refusal{"Under this card a leader stays with his unit.", "CH-15"};
  }
  if (battle.turn.ordered.empty() && !leads(battle, leader)) {
    return Refusal{"This leader is not in the card's section.", "CH-15"};
  }
  return std::nullopt;
}

std::size_t paying_die(const Battle& battle, PieceId piece) {
  if (battle.is_leader(piece)) {
    return any_class;
  }
  return die_for(battle.turn.gains, kind_of(battle, piece).symbol);
}

bool engaged(const Battle& battle, PieceId unit) {
  for (const PieceId each : battle.file_of(unit)) {
    if (!battle.field().within_reach(battle, each, battle.pose(each)).empty()) {
      return true;
    }
  }
  return false;
}

bool joins_group(const Battle& battle, PieceId piece) {
  for (const PieceId each : covered(battle, piece)) {
    if (!battle.field().adjacent(battle, each, battle.turn.ordered).empty()) {
      return true;
    }
  }
  return false;
}

int count_orders(const Battle& battle, PieceSet pieces) {
  int orders = 0;
  for (; !pieces.empty(); ++orders) {
    pieces = pieces - covered(battle, pieces.front());
  }
  return orders;
}

Bar card_bar(const Battle& battle, PieceId piece) {
  const Card card = battle.turn.effect;
  if (is_section_card(card)) {
    return section_bar(battle, piece);
  }
  if (card == Card::seize && battle.turn.gains[paying_die(battle, piece)] == 0) {
    return Refusal{"No die that is left can order that piece.", "CH-16"};
  }
  if (card == Card::press && !engaged(battle, piece)) {
    return Refusal{battle.phrases().out_of_reach, "CH-14"};
  }
  if (const Bar bar = battle.is_leader(piece) ? Bar{} : kind_bar(battle, card, piece)) {
    return bar;
  }
  if (orders_group(battle) && !battle.turn.ordered.empty() && !joins_group(battle, piece)) {
    return Refusal{"It must stand next to a unit that already has this order.", "CH-14"};
  }
  return std::nullopt;
}

}  // namespace

Card effect_of(const Battle& battle, Card card) {
  if (card == Card::answer) {
    return mirrored(battle.last_card);
  }
  return card == Card::strike_first ? Card::none : card;
}

void take_effect(Battle& battle, Card card) {
  battle.turn.played = card;
  battle.turn.effect = effect_of(battle, card);
  battle.turn.one_unit = falls_back_to_one_unit(battle, battle.turn.effect);
  battle.phase = battle.under(Card::rally) ? Phase::rally : Phase::order;
}

int order_limit(const Battle& battle) {
  const Card card = battle.turn.effect;
  if (card == Card::none) {
    return 0;
  }
  if (battle.turn.one_unit) {
    return 1;
  }
  if (is_section_card(card)) {
    return std::accumulate(facts(card).sections.begin(), facts(card).sections.end(), 0);
  }
  if (is_leadership(card)) {
    return card == Card::lead_any ? 4 : 5;
  }
  if (card == Card::at_the_run || (card == Card::advance_line && battle.switches().short_line)) {
    return 4;  // BR-8
  }
  if (card == Card::advance_line || card == Card::hail || card == Card::press) {
    return no_limit;
  }
  return battle.command(battle.active);
}

bool orders_group(const Battle& battle) {
  return !battle.turn.one_unit &&
         (is_leadership(battle.turn.effect) || battle.under(Card::advance_line) ||
          battle.under(Card::at_the_run));
}

Bar order_bar(const Battle& battle, PieceId piece) {
  if (battle.side(piece) != battle.active) {
    return Refusal{"Orders go to your own troops.", "CH-11"};
  }
  if (battle.turn.ordered.has(piece)) {
    return Refusal{"That piece has its order. It moves once all the orders are given.", "CH-12"};
  }
  if (battle.turn.orders.size() >= order_limit(battle)) {
    return no_orders_left;
  }
  if (!battle.present.has(piece)) {
    return battle.in_reserve(piece) ? reserve_bar(battle, piece)
                                    : Refusal{"That piece has left the battle.", "CH-5"};
  }
  if (const Bar bar = battle.is_leader(piece) ? leader_bar(battle, piece) : Bar{}) {
    return bar;
  }
  return battle.turn.one_unit ? Bar{} : card_bar(battle, piece);
}

PieceSet orderable(const Battle& battle) {
  if (battle.turn.orders.size() >= order_limit(battle)) {
    return {};
  }
  return unbarred(battle, battle.army(battle.active) | battle.reserves(battle.active), order_bar);
}

PieceSet covered(const Battle& battle, PieceId piece) {
  PieceSet found = body_of(battle, piece) - battle.turn.ordered;
  if (found.size() <= 1 || battle.turn.one_unit) {
    return found | only(piece);
  }
  const Card card = battle.turn.effect;
  const bool one_class = card == Card::seize && paying_die(battle, piece) != any_class;
  for (const PieceId unit : found) {
    if (kind_bar(battle, card, unit) || (card == Card::press && !engaged(battle, unit)) ||
        (one_class && kind_of(battle, unit).symbol != kind_of(battle, piece).symbol)) {
      found.remove(unit);
    }
  }
  return found | only(piece);
}

void tell_orders(const Battle& battle, PieceSet pieces, Events* events) {
  for (const PieceId piece : events == nullptr ? PieceSet{} : pieces) {
    events->push_back({.kind = Event::Kind::order,
                       .side = battle.active,
                       .piece = piece,
                       .rules = {facts(battle.turn.effect).rule, "CH-12"}});
  }
}

void give_order(Battle& battle, PieceId piece, Events* events) {
  const PieceSet pieces = covered(battle, piece);
  if (is_leadership(battle.turn.effect) && battle.turn.ordered.empty() && !leads(battle, piece)) {
    battle.turn.one_unit = true;  // CH-15
  }
  if (battle.under(Card::seize)) {
    --battle.turn.gains[paying_die(battle, piece)];
  }
  const PieceId first = pieces.front();
  battle[first].sections = sections_of(battle, piece);
  battle.turn.orders.add(first);
  battle.turn.ordered = battle.turn.ordered | pieces;
  for (const PieceId each : pieces) {
    battle[each].order = first;
  }
  tell_orders(battle, pieces, events);
}

void give_plain_orders(Battle& battle, Events* events) {
  const PieceSet first = orderable(battle);
  if (first.empty() ||
      count_orders(battle, first) > order_limit(battle) - battle.turn.orders.size()) {
    return;
  }
  // On a card for several sections, each other order narrows where a reserve may enter (BR-28).
  if (!((first | battle.turn.ordered) & battle.reserves(battle.active)).empty() &&
      !std::has_single_bit(sections_of(battle.turn.effect))) {
    return;
  }
  // Try ordering everyone. A piece is passed over if it was on offer and ends without an order, or
  // if it touches a group that could have grown towards it sooner.
  Battle trial = battle;
  PieceSet offered;
  bool forked = false;
  for (PieceSet open = orderable(trial); !open.empty(); open = orderable(trial)) {
    offered = offered | open;
    forked = forked || count_orders(trial, open) > 1;
    give_order(trial, open.front(), nullptr);
  }
  if (forked && orders_group(trial)) {
    const bool leaders_too = is_leadership(trial.turn.effect);
    offered = offered |
              unbarred(trial, leaders_too ? trial.stands(trial.active) : trial.units(trial.active),
                       card_bar);
  }
  // Which die orders which part of a body decides who shares a battle (TR-17).
  const bool shares_dice =
      forked && trial.under(Card::seize) && trial.turn.orders != trial.turn.ordered;
  if (shares_dice || !(offered - trial.turn.ordered).empty()) {
    return;
  }
  for (PieceSet open = orderable(battle); !open.empty(); open = orderable(battle)) {
    give_order(battle, open.front(), events);
  }
}

PieceSet reach_of(const Battle& battle, Card card) {
  Battle trial = battle;
  take_effect(trial, card);
  trial.turn.gains[any_class] = 1;
  return trial.phase == Phase::rally ? ralliable(trial) : orderable(trial);
}

}  // namespace acies::cards
