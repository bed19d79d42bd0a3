#include "core/rules/cards/orders.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/sections.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

/// A column has the class of its head (TR-17).
const Troop& kind_of(const Battle& battle, PieceId unit) {
  return battle.troop(battle.head_of(unit));
}

/// `units`, with each column counted in or out as its head is.
PieceSet by_heads(const Battle& battle, PieceSet units) {
  for (const Column& column : std::span(battle.columns).first(battle.setup().columns)) {
    units = units.has(column.units[0]) ? units | column.members() : units - column.members();
  }
  return units;
}

/// Drops the units that are not of the kind that `card` names, if it names one.
void sift_kind(const Battle& battle, Card card, Sieve& pieces) {
  const Setup& setup = battle.setup();
  const auto keep = [&](PieceSet units, std::string_view text) {
    pieces.keep(by_heads(battle, units) | setup.leaders, text, "CH-14");
  };
  switch (card) {
    case Card::light_troops:
    case Card::shoot_and_run:
      return keep(setup.classes[index(Face::light)], "This card orders only light troops.");
    case Card::medium_troops:
      return keep(setup.classes[index(Face::medium)], "This card orders only medium troops.");
    case Card::heavy_troops:
      return keep(setup.classes[index(Face::heavy)], "This card orders only heavy troops.");
    case Card::mounted_troops:
    case Card::charge:
      return keep(battle.present - setup.foot, "This card orders only mounted troops.");
    case Card::advance_line:
    case Card::at_the_run:
      return keep(setup.foot, "This card orders only foot.");
    case Card::hail:
      return keep(setup.shooters - battle.empty_handed,
                  "This card orders only troops that can shoot.");
    default:
      return;
  }
}

PieceSet of_kind(const Battle& battle, Card card, PieceSet units) {
  Sieve sieve(units);
  sift_kind(battle, card, sieve);
  return sieve.left();
}

/// The leaders whom this turn's leadership card may start from.
PieceSet named_leaders(const Battle& battle) {
  return battle.leaders(battle.active) & battle.in_sections(sections_of(battle.turn.effect));
}

/// Whether `piece` is one of them, or its body carries one.
bool leads(const Battle& battle, PieceId piece) {
  const PieceSet body = body_of(battle, piece);
  for (const PieceId leader : named_leaders(battle)) {
    if (body.has(leader) || body.has(battle[leader].partner)) {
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
  const PieceSet units = battle.units(battle.active);
  return !units.empty() &&
         (is_leadership(card) ? named_leaders(battle) : of_kind(battle, card, units)).empty();
}

void sift_leaders(const Battle& battle, Sieve& pieces) {
  const Card card = battle.turn.effect;
  const PieceSet leaders = battle.setup().leaders;
  if (is_section_card(card) || battle.under(Card::mounted_troops) || card == Card::seize) {
    return;
  }
  if (!is_leadership(card)) {
    pieces.drop(leaders, "This card cannot order a leader on his own.", "CH-14");
    return;
  }
  pieces.drop(leaders & battle.chart().paired, "Under this card a leader stays with his unit.",
              "CH-15");
  if (battle.turn.ordered.empty()) {
    pieces.drop(leaders - named_leaders(battle), "This leader is not in the card's section.",
                "CH-15");
  }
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

/// Those of `among` whose order would cover a piece next to one that has its order.
PieceSet joining_group(const Battle& battle, PieceSet among) {
  const PieceSet waiting = battle.army(battle.active) - battle.turn.ordered;
  PieceSet next;
  for (const PieceId member : battle.turn.ordered) {
    next = next | battle.field().adjacent(battle, member, waiting - next);
  }
  const auto brings_one = [&](PieceId piece) {
    return !(command_of(battle, piece) & next).empty() && !(covered(battle, piece) & next).empty();
  };
  return battle.setup().commands.empty() ? next : next | those(among - next, brings_one);
}

/// Whether it takes more than `most` turns of `share` to use up `pieces`.
bool outlast(const Battle& battle, PieceSet pieces, int most,
             PieceSet (*share)(const Battle&, PieceId)) {
  for (; most > 0 && !pieces.empty(); --most) {
    pieces = pieces - share(battle, pieces.front());
  }
  return !pieces.empty();
}

/// Whether `pieces` need more than `most` orders. Commands are quicker to count than bodies.
bool need_more_orders(const Battle& battle, PieceSet pieces, int most) {
  return pieces.size() > most &&
         (battle.setup().commands.empty() || outlast(battle, pieces, most, command_of) ||
          outlast(battle, pieces, most, covered));
}

void sift_by_card(const Battle& battle, Sieve& pieces) {
  const Card card = battle.turn.effect;
  if (is_section_card(card)) {
    sift_sections(battle, pieces);
    return;
  }
  if (card == Card::seize) {
    pieces.drop_if([&](PieceId piece) { return battle.turn.gains[paying_die(battle, piece)] == 0; },
                   "No die that is left can order that piece.", "CH-16");
  }
  if (card == Card::press) {
    pieces.drop_if([&](PieceId piece) { return !engaged(battle, piece); },
                   battle.phrases().out_of_reach, "CH-14");
  }
  sift_kind(battle, card, pieces);
  if (orders_group(battle) && !battle.turn.ordered.empty()) {
    pieces.keep(joining_group(battle, pieces.left()),
                "It must stand next to a unit that already has this order.", "CH-14");
  }
}

int orders_left(const Battle& battle) { return order_limit(battle) - battle.turn.orders.size(); }

void sift_orders(const Battle& battle, Sieve& pieces) {
  pieces.keep(battle.setup().army[index(battle.active)], "Orders go to your own troops.", "CH-11");
  pieces.drop(battle.turn.ordered,
              "That piece has its order. It moves once all the orders are given.", "CH-12");
  if (orders_left(battle) <= 0) {
    pieces.drop_all("The card has no more orders to give.", "CH-12");
    return;
  }
  pieces.keep(battle.present | battle.reserves(battle.active), "That piece has left the battle.",
              "CH-5");
  sift_reserves(battle, pieces);
  sift_leaders(battle, pieces);
  if (!battle.turn.one_unit) {
    sift_by_card(battle, pieces);
  }
}

/// Adds to `orders` until none is left, and says whether that passes nobody over: a piece that was
/// on offer and ends without an order, or that touches a group that could have grown towards it.
bool try_ordering_all(Battle& trial, PieceSet open, PieceList& orders) {
  PieceSet offered;
  bool forked = false;
  for (; !open.empty(); open = orderable(trial)) {
    offered = offered | open;
    orders.push_back(open.front());
    give_order(trial, open.front(), nullptr);
    forked = forked || !(open - trial.turn.ordered).empty();
  }
  if (forked && orders_group(trial)) {
    const bool leaders_too = is_leadership(trial.turn.effect);
    Sieve others((leaders_too ? trial.stands(trial.active) : trial.units(trial.active)) -
                 trial.turn.ordered);
    sift_by_card(trial, others);
    offered = offered | others.left();
  }
  // Which die orders which part of a body decides who shares a battle (TR-17).
  const bool shares_dice =
      forked && trial.under(Card::seize) && trial.turn.orders != trial.turn.ordered;
  return !shares_dice && (offered - trial.turn.ordered).empty();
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
  Bar bar;
  Sieve one(only(piece), &bar);
  sift_orders(battle, one);
  return bar;
}

PieceSet orderable(const Battle& battle) {
  Sieve pieces(battle.setup().army[index(battle.active)]);
  sift_orders(battle, pieces);
  return pieces.left();
}

PieceSet covered(const Battle& battle, PieceId piece) {
  const PieceSet body = body_of(battle, piece) - battle.turn.ordered;
  if (!several(body) || battle.turn.one_unit) {
    return body | only(piece);
  }
  const Card card = battle.turn.effect;
  const bool one_class = card == Card::seize && paying_die(battle, piece) != any_class;
  return only(piece) | those(of_kind(battle, card, body), [&](PieceId unit) {
           return (card != Card::press || engaged(battle, unit)) &&
                  (!one_class || kind_of(battle, unit).symbol == kind_of(battle, piece).symbol);
         });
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

bool give_plain_orders(Battle& battle, Events* events) {
  const PieceSet open = orderable(battle);
  if (open.empty()) {
    return true;
  }
  if (need_more_orders(battle, open, orders_left(battle))) {
    return false;
  }
  // On a card for several sections, each other order narrows where a reserve may enter (BR-28).
  if (!((open | battle.turn.ordered) & battle.reserves(battle.active)).empty() &&
      !std::has_single_bit(sections_of(battle.turn.effect))) {
    return false;
  }
  // The orders are tried in place and taken back, which is quicker than copying the battle.
  const Turn turn = battle.turn;
  PieceList orders;
  const bool plain = try_ordering_all(battle, open, orders);
  if (plain && events == nullptr) {
    return true;
  }
  for (const PieceId piece : battle.turn.ordered - turn.ordered) {
    battle[piece].sections = 0;
    battle[piece].order = PieceId::none;
  }
  battle.turn = turn;
  if (!plain) {
    return false;
  }
  for (const PieceId piece : orders) {
    give_order(battle, piece, events);
  }
  return true;
}

PieceSet reach_of(const Battle& battle, Card card) {
  Battle trial = battle;
  take_effect(trial, card);
  trial.turn.gains[any_class] = 1;
  return trial.phase == Phase::rally ? ralliable(trial) : orderable(trial);
}

}  // namespace acies::cards
